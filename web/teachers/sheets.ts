import "./sheets.css";
import { bundleOf, entriesOf, only } from "../catalog/catalog";
import { parText } from "../catalog/library";
import { drawPicture } from "../catalog/pictures";
import { call } from "../engine/engine";
import type { Catalog, Entry } from "../engine/types.gen";
import { addressOf } from "../routing/address";
import type { App, Screen } from "../routing/app";
import { bar } from "../shell/bar";
import { button, linkButton } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { storedAssignments } from "./assignments";
import { Status } from "./fields";
import { allTheLevels, loadPlan, prepare } from "./plan";

/** A level suits paper only if its game can say all that a solver must know. The others are played by exploring, or against a clock. */
export const suitsPaper = (app: App, { game }: Entry): boolean => app.game(game)?.givens !== undefined;

interface Printed {
  title: string;
  levels: Catalog;
}

/**
 * `#/teachers/sheets` and `#/teachers/answers`: the work that is being set, laid out for paper. After either may come the
 * id of the record that it adds to. Nothing is stored.
 */
export const sheetsScreen: Screen = ({ app, parts: [kind, id], show, signal }) => {
  if (kind !== "sheets" && kind !== "answers") return false;
  const [title, other, otherTitle] =
    kind === "sheets" ? ["Pupils' sheets", "answers", "Answer sheet"] : ["Answer sheet", "sheets", "Pupils' sheets"];
  const status = new Status();
  const main = html("main", {}, status.element);
  const controls = [
    linkButton(otherTitle, addressOf("teachers", other, ...(id ? [id] : []))),
    button("Print", print, { kind: "primary" }),
  ];
  show(title, "sheet paper", bar({ label: "For teachers", address: addressOf("teachers") }, title), main);
  void status.during(async () => {
    const setting = await prepare(app, await loadPlan(), status.say);
    const record = (await storedAssignments()).find((each) => each.id === id)?.record;
    if (!setting || signal.aborted) return;
    const kept = call("setWork", { ...setting, record });
    const { levels } = call("openRecord", kept.record);
    const suited = only(levels, (entry) => suitsPaper(app, entry));
    const printed = {
      title: kept.name,
      levels: setting.terms.each === allTheLevels ? { ...suited, class: [] } : suited,
    };
    const leftOut = entriesOf(levels).flatMap((entry) => (suitsPaper(app, entry) ? [] : entry.title));
    fill(
      main,
      html(
        "nav",
        { class: "row" },
        controls,
        leftOut.length > 0 && html("p", {}, `Left out, since they cannot be solved on paper: ${leftOut.join(", ")}.`),
      ),
      (kind === "sheets" ? pupilsSheets : answerSheet)(app, printed),
    );
  });
  return true;
};

function pupilsSheets(app: App, { title, levels }: Printed): Child {
  const entries = entriesOf(levels);
  const seats = levels.class ?? [];
  const task = (entry: Entry) =>
    article(
      levels,
      entry,
      html("p", { dir: "auto" }, entry.brief),
      picture(app, levels, entry),
      html(
        "div",
        { class: "beside" },
        givens(app, levels, entry),
        Array.from({ length: 4 }, () => html("hr")),
      ),
    );
  if (seats.length === 0) return leaf(title, html("span", { class: "blank" }, "Name:"), entries.map(task));
  return seats.map(({ player, hand }) =>
    leaf(title, player, entries.filter(({ hash }) => hand.includes(hash)).map(task)),
  );
}

function answerSheet(app: App, { title, levels }: Printed): Child {
  const answer = (entry: Entry) => {
    const { verdict, solution = "" } = entry.finding ?? {};
    const steps = solution.trim().split(/\n+/);
    // Only a program can be seen on its board.
    const shown = app.library.about(entry.game)?.pace === "programmed" ? solution : undefined;
    return article(
      levels,
      entry,
      picture(app, levels, entry, shown),
      verdict === "winnable"
        ? html(
            "ol",
            { class: "steps" },
            steps.map((step) => html("li", { dir: "auto" }, step || "It wins with no move.")),
          )
        : html("p", {}, "No win was found in time."),
    );
  };
  return leaf(title, "Answers", entriesOf(levels).map(answer), "answers");
}

function leaf(title: string, owner: Child, articles: Child, kind = ""): HTMLElement {
  const heading = html("header", {}, html("h2", { dir: "auto" }, title), html("p", { dir: "auto" }, owner));
  return html("section", { class: `leaf ${kind}` }, heading, articles);
}

/** A level has the same number on every sheet, so that its answer can be found. */
function article(levels: Catalog, entry: Entry, ...children: Child[]): HTMLElement {
  const number = `${entriesOf(levels).indexOf(entry) + 1}. `;
  const heading = html(
    "h3",
    {},
    html("span", {}, number, html("bdi", {}, entry.title)),
    html("small", {}, parText(entry.finding)),
  );
  return html("article", {}, heading, children);
}

function picture(app: App, levels: Catalog, entry: Entry, solution?: string): HTMLElement {
  const drawn = drawPicture(app, entry.game, bundleOf(levels, entry), { solution });
  return html("div", { class: `picture picture-${entry.game}`, "aria-hidden": true }, drawn);
}

function givens(app: App, levels: Catalog, entry: Entry): Child {
  const { level, scene } = call("load", bundleOf(levels, entry));
  call("close", level);
  return app.game(entry.game)?.givens?.(scene);
}
