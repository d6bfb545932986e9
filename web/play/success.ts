import { call } from "../engine/engine";
import type { Entry, Finding } from "../engine/types.gen";
import type { Visit } from "../routing/app";
import type { Way } from "../shell/bar";
import { recordOf } from "../storage/progress";
import { button, linkButton, retitle, showDialog } from "../ui/controls";
import { fill, html, prefersStillness, set } from "../ui/dom";
import { icon } from "../ui/icons";
import { sound } from "../ui/sound";
import { costText, t } from "../ui/words";

/** The stars of a win, or a plain tick while its level's par is not known. */
export function winMark({ cost, helped = false }: Win, { finding, hash }: Entry): HTMLElement {
  const par = finding?.verdict === "winnable" ? finding.cost : recordOf({ hash })?.par;
  if (par !== undefined) return starRow(call("stars", { cost, best: par, helped }));
  return html("span", { class: "stars unrated", role: "img", "aria-label": t("Won") }, icon("check"));
}

export function starRow(earned: number): HTMLElement {
  const stars = [1, 2, 3].map((star) => set(icon("star"), { "data-earned": star <= earned }));
  return html("span", { class: "stars", role: "img", "aria-label": t("{earned} of 3 stars", { earned }) }, stars);
}

function verdictOn(cost: number, finding: Finding | undefined): string {
  if (finding?.verdict !== "winnable") return "";
  if (cost > finding.cost) {
    const best = { best: finding.cost };
    return finding.optimal
      ? t("It can be done in {best}. Can you see how?", best)
      : t("It can be done in {best}. That is the best known, and the stars go by it. Can you see how?", best);
  }
  if (finding.optimal) return t("You hit the target: nobody can do better.");
  return cost < finding.cost ? t("That beats the best known!") : t("That equals the best known.");
}

function confetti(): HTMLElement {
  const upTo = (most: number) => Math.round(Math.random() * most);
  const flakes = Array.from({ length: 48 }, () => {
    const style = `--across:${upTo(100)};--delay:${upTo(600)}ms;--hue:${upTo(360)}`;
    return html("i", { style });
  });
  return html("div", { class: "confetti", "aria-hidden": true }, flakes);
}

export interface Win {
  cost: number;
  helped?: boolean;
}

export function showSuccess({ app, signal }: Visit, entry: Entry, { cost, helped }: Win, onward: Way): void {
  const unit = app.library.about(entry.game)?.unit;
  const [mark, words] = [html("div", { class: "win-mark" }), html("p")];
  const rate = () => {
    const isAtPar = entry.finding?.verdict === "winnable" && cost <= entry.finding.cost;
    if (isAtPar && !helped) retitle(dialog, t("Perfect!"));
    fill(mark, winMark({ cost, helped }, entry));
    fill(
      words,
      html("strong", {}, t("Won with {cost}.", { cost: costText(cost, unit) })),
      " ",
      verdictOn(cost, entry.finding),
    );
  };
  sound("win");
  const dialog = showDialog(
    helped ? t("Won, with help") : t("You did it!"),
    "success",
    !prefersStillness() && confetti(),
    mark,
    words,
    helped && html("p", {}, t("You had hints, so this earns one star. Start again and win on your own to earn more.")),
    html(
      "div",
      { class: "row" },
      button(t("Stay here"), () => dialog.close()),
      set(linkButton(onward.label, onward.address, { icon: "next", kind: "primary" }), { autofocus: true }),
    ),
  );
  rate();
  if (!entry.finding || entry.finding.interim) app.library.addEventListener("proved", rate, { signal });
}
