import "./teachers.css";
import { entriesOf } from "../catalog/catalog";
import { addressOf } from "../routing/address";
import type { App, Screen, Visit } from "../routing/app";
import { bar, wayHome } from "../shell/bar";
import { button, linkButton } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { count, t } from "../ui/words";
import { isRecordFile } from "./assignments";
import { clearStored } from "./database";
import { askWhich, type Choice, field, offer, problemsByFile, Status } from "./fields";
import { acceptDrops, chooser, type Given, read } from "./files";
import { showGenerator } from "./generating";
import { mainOnceLoaded } from "./loading";
import { outlets } from "./outlets";
import { Picker } from "./picker";
import { loadPlan, type Plan, pickedLevels, savePlan, shareOf } from "./plan";
import { RecordList } from "./records";
import { RosterField } from "./roster";
import { sheetsScreen } from "./sheets";
import { taskField } from "./task";

export function teachersButton(app: App): Child {
  return (
    !app.library.own.assignment &&
    linkButton(t("For teachers"), addressOf("teachers"), { icon: "marks", kind: "compact" })
  );
}

/** `#/teachers`: `playproof generate` and `export`, for a teacher with no terminal. */
export const teachersScreen: Screen = (visit) => {
  if (visit.parts[0]) return sheetsScreen(visit);
  const toMarks = linkButton("Mark hand-ins", addressOf("marks"), { icon: "marks", kind: "compact" });
  const main = mainOnceLoaded(visit, loadPlan(), (plan) => steps(visit, plan));
  visit.show("For teachers", "sheet teachers", bar(wayHome, "For teachers", toMarks), main);
  return true;
};

function steps(visit: Visit, plan: Plan): Child {
  const { app } = visit;
  const tally = html("span", { class: "aside" });
  const each = html("select", { name: "each" });
  const share = field("Each pupil gets", each);
  const refresh = () => {
    const levels = entriesOf(pickedLevels(app, plan)).filter(({ ending }) => !ending).length;
    const some = Array.from(
      { length: levels >> 1 },
      (_, i): Choice => [`${i + 1}`, `${count(i + 1, "level")} of their own`],
    );
    fill(tally, `${count(levels, "level")} picked`);
    offer(each, [["0", "All the levels"], ...some], `${shareOf(plan, levels)}`);
    share.hidden = !plan.roster.trim();
  };
  const change = (changes: Partial<Plan> = {}) => {
    void savePlan(Object.assign(plan, changes));
    refresh();
  };
  each.addEventListener("change", () => change({ each: Number(each.value) }));
  refresh();

  const picker = new Picker(visit, plan, change);
  const roster = new RosterField(plan, visit.signal, change);
  const records = new RecordList(app, plan);
  const status = new Status();
  const gather = async (given: Given[]) => {
    status.say("Reading…");
    const levels = await app.prover.ask("gather", await Promise.all(given.map(read)));
    const corrected = levels ? picker.addOwn(levels) : [];
    status.say(
      corrected.length > 0 && html("p", {}, `These take the place of: ${corrected.join(", ")}.`),
      levels?.problems && problemsByFile(levels.problems),
    );
  };
  const addOwn = (given: Given[]) => void status.during(() => gather(given));
  const sources = html(
    "div",
    { class: "row" },
    button("Generate levels", () => showGenerator(app, (levels) => picker.add(levels)), { icon: "add" }),
    chooser("Add your own files", addOwn, { icon: "upload" }),
    chooser("Choose a folder", addOwn, { icon: "upload" }, true),
  );
  const task = taskField(app, plan.task, (task) => change({ task }));
  const levels = step(1, ["Pick levels ", tally], picker.element, sources, status.element, task);
  acceptDrops(levels, visit.signal, (given) => (given.every(isRecordFile) ? records.load(given) : addOwn(given)));
  return [
    levels,
    step(2, "Practice or test", kinds(plan, change)),
    step(3, ["Name the class ", html("span", { class: "aside" }, "if you wish")], roster.element, share),
    step(
      4,
      "Hand it out",
      outlets(app, plan, () => void records.draw()),
    ),
    records.element,
    html("p", { class: "aside" }, "Your levels, class list and marks stay in this browser, and are sent nowhere."),
    button("Forget them all", () => void confirmForgetting(app), { icon: "erase", kind: "quiet" }),
  ];
}

function step(number: number, title: Child, ...children: Child[]): HTMLElement {
  return html(
    "section",
    { class: "panel stack" },
    html("h2", {}, html("span", { class: "number" }, number), title),
    children,
  );
}

function kinds(plan: Plan, change: (changes: Partial<Plan>) => void): Child {
  const kind = (test: boolean, label: string, meaning: string) => {
    const radio = html("input", { type: "radio", name: "kind", checked: plan.test === test, "aria-label": label });
    radio.addEventListener("change", () => change({ test }));
    return html("label", { class: "kind" }, radio, html("span", {}, html("strong", {}, label), " ", meaning));
  };
  const title = html("input", { name: "title", value: plan.title, maxlength: 60, placeholder: "Week 3", dir: "auto" });
  title.addEventListener("input", () => change({ title: title.value }));
  const route = html("input", { type: "checkbox", name: "hide-route", checked: plan.hidesRoute });
  route.addEventListener("change", () => change({ hidesRoute: route.checked }));
  return [
    kind(false, "Practice", "has hints and the level editors."),
    kind(true, "Test", "has neither, and holds no solution for a curious pupil to find."),
    html("label", { class: "kind" }, route, "Hide carrier's dashed route, so that pupils must predict it."),
    field("Title", title),
  ];
}

async function confirmForgetting(app: App): Promise<void> {
  const warning =
    "This browser will drop the levels that you added, the class list, the records and all hand-ins. Your files stay.";
  if ((await askWhich("Forget your work here?", warning, ["Keep them", "Forget"])) !== "Forget") return;
  await clearStored();
  app.redraw();
}
