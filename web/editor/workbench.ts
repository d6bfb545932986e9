import "./editor.css";
import { call } from "../engine/engine";
import type { Bundle, Finding, Problem } from "../engine/types.gen";
import { showLink } from "../hosting/sharing";
import { withCellNames } from "../play/by-ear";
import type { EditorHost, GameUi } from "../play/game";
import { marksOf } from "../play/marks";
import { Messages } from "../play/messages";
import { openPreview, type Showing } from "../play/preview";
import { verdictOf } from "../play/verdict";
import type { Visit } from "../routing/app";
import { bar, type Way } from "../shell/bar";
import { countHint } from "../storage/progress";
import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { messageOf, t } from "../ui/words";
import { Adviser } from "./adviser";
import type { Draft } from "./draft";
import { FolderChoice } from "./folders";
import { Saver, type Subject } from "./saving";
import { OwnSolutions } from "./solution";
import { Survey } from "./survey";
import { Tabs } from "./tabs";
import { TextEditor } from "./text";
import { Tools } from "./tools";

const pauseBeforeProof = 200;
const secondsForAProof = 30;

/** The editing screen: a drawing or the text, beside a verdict that follows each change. */
export class Workbench {
  private readonly messages = new Messages({ text: "", tag: "en" });
  private readonly outcome = html("div");
  private readonly drawing = html("div", { class: "drawing" });
  private readonly textEditor: TextEditor;
  private readonly tabs: Tabs;
  private readonly saver: Saver;
  private readonly tools: Tools;
  private readonly adviser: Adviser;
  private readonly survey: Survey;
  private readonly solutions: OwnSolutions;
  private readonly folder?: FolderChoice;
  private readonly listeners: (() => void)[] = [];
  private lastBundle?: Bundle;
  private finding?: Finding;
  /** The level of the file that is proved, if the editor has chosen one. */
  private number?: number;
  private proofTimer = 0;

  constructor(
    private readonly visit: Visit,
    private readonly game: GameUi,
    subject: Subject,
    private readonly draft: Draft,
  ) {
    this.textEditor = new TextEditor(draft, game.highlight);
    this.tabs = new Tabs(game, this.drawing, this.textEditor.element);
    const { library } = visit.app;
    if (!subject.path) this.folder = new FolderChoice(library, subject, () => this.proveSoon());
    this.saver = new Saver(library, subject, draft, this.messages, this.folder);
    this.solutions = new OwnSolutions(library, game.name, this.saver, draft);
    this.survey = new Survey(visit.app.prover, visit.signal, (number) => this.chooseLevel(number));
    this.adviser = new Adviser(visit.app.prover, visit.signal, {
      canMend: game.editor !== "text" && !game.hasNoFixes,
      watch: (title, solution, without) => this.watch({ title, solution, bundle: { ...this.draftBundle, without } }),
      countHint: this.saver.writesToDisk || !subject.path ? undefined : () => this.countHint(),
      take: (text) => {
        draft.replace(text);
        this.messages.show(t("The fix is made. Undo takes it back."));
      },
      redraw: () => this.redraw(),
    });
    this.tools = new Tools(draft, this.saver, this.messages, visit.signal, [
      button(t("Try it"), () => this.tryOut(), { icon: "play", kind: "compact" }),
      button(t("Share"), () => this.share(), { icon: "share", kind: "compact" }),
    ]);
  }

  /** A `task` stands above the verdict. */
  open(title: string, back: Way, task?: HTMLElement): void {
    const { visit, draft, game } = this;
    const side = html(
      "div",
      { class: "editor-side" },
      this.tabs.element,
      this.folder?.element,
      this.messages.element,
      task,
      html("section", { class: "panel", tabindex: 0, "aria-label": t("Verdict") }, this.survey.element, this.outcome),
    );
    visit.show(
      t("Editing {title}", { title }),
      "level editing",
      bar(back, title, this.tools.element),
      html("main", {}, this.drawing, this.textEditor.element, side),
    );
    this.guard(() => typeof game.editor === "function" && game.editor(this.host()));
    let proved = draft.text;
    draft.onChange(() => {
      if (draft.text === proved) return;
      proved = draft.text;
      this.messages.clear();
      this.proveSoon();
    });
    const stay = (event: Event) => {
      event.preventDefault();
      this.followDisk();
    };
    visit.app.library.addEventListener("replaced", stay, { signal: visit.signal });
    visit.signal.addEventListener("abort", () => clearTimeout(this.proofTimer));
    this.proveSoon();
    void this.folder?.refresh();
    if (draft.changed) this.offerToDiscard();
  }

  private offerToDiscard(): void {
    const discard = () => {
      this.draft.discard();
      this.followDisk();
    };
    this.messages.show(t("These are your unsaved changes from before."), button(t("Discard them"), discard));
  }

  /** The level's neighbours, such as its rules, as they are now, or as they last were if it has gone. */
  private bundle(): Bundle {
    const { library } = this.visit.app;
    const { place } = this.saver;
    if (place) this.lastBundle = library.bundle(place.entry);
    const ending = library.about(this.game.name)?.endings[0] ?? "";
    return this.folder?.bundle(ending) ?? this.lastBundle ?? { path: "", files: {} };
  }

  private host(): EditorHost {
    const { draft, game } = this;
    const edit = (change: string) => {
      try {
        draft.replace(call("edit", { game: game.name, text: draft.text, change }));
        return true;
      } catch (failure) {
        this.tools.refuse(messageOf(failure));
        return false;
      }
    };
    return {
      root: set(this.drawing, { class: `drawing drawing-${game.name}`, "data-beside-text": !!game.highlight }),
      signal: this.visit.signal,
      sketch: () => call("sketch", { game: game.name, text: draft.text }),
      edit,
      level: () => this.level,
      chooseLevel: (number) => this.chooseLevel(number),
      scrollText: (line) => this.textEditor.scrollTo(line),
      finding: () => this.finding,
      marks: () => [...marksOf(this.finding), ...this.adviser.marks],
      suggestion: () => this.adviser.fix && call("sketch", { game: game.name, text: this.adviser.fix.text }),
      onChange: (listener) => this.listeners.push(listener),
    };
  }

  private get level(): number {
    return this.number ?? this.bundle().number ?? 1;
  }

  private chooseLevel(number: number): void {
    this.number = number;
    this.proveSoon();
  }

  /** A draft with no changes of its own follows the file. Any other is left alone, and saving it will ask. */
  private followDisk(): void {
    const { draft } = this;
    const { onDisk } = this.saver;
    const text = onDisk === undefined || onDisk === draft.base ? undefined : call("text", onDisk);
    if (text === draft.text) draft.saved(onDisk ?? null, text);
    else if (text !== undefined && !draft.changed) draft.take(onDisk ?? null, text);
    void this.folder?.refresh();
    this.proveSoon();
  }

  private get draftBundle(): Bundle {
    const bundle = this.bundle();
    return this.solutions.bundler(bundle)(this.number ?? bundle.number);
  }

  private tryOut(): void {
    const { solutions, draftBundle: bundle } = this;
    const save = async (win: string) => {
      const outcome = await solutions.save(bundle, win);
      this.proveSoon();
      return outcome;
    };
    this.watch({ title: t("Trying it out"), bundle, keeping: { label: solutions.label(bundle), save } });
  }

  private watch(showing: Omit<Showing, "game">): void {
    if (this.finding?.verdict === "invalid") {
      this.messages.show(t("Mend the errors first."));
      return;
    }
    if (showing.solution !== undefined) this.countHint();
    openPreview(this.visit, { ...showing, game: this.game.name });
  }

  private countHint(): void {
    const { place } = this.saver;
    if (place) countHint(place);
  }

  private share(): void {
    try {
      showLink("this level", call("packLevel", this.draftBundle));
    } catch (failure) {
      this.messages.show(messageOf(failure));
    }
  }

  private proveSoon(): void {
    const { prover } = this.visit.app;
    prover.cancel();
    this.survey.pause();
    clearTimeout(this.proofTimer);
    this.report(undefined);
    this.proofTimer = setTimeout(async () => {
      try {
        const question = { bundle: this.draftBundle, seconds: secondsForAProof };
        const finding = await prover.ask("check", question, (win) => this.report(win));
        if (!finding) return;
        this.report(finding);
        if (this.number) await this.survey.follow(this.solutions.bundler(this.bundle()), this.level, finding);
      } catch (failure) {
        this.messages.show(messageOf(failure));
      }
    }, pauseBeforeProof);
  }

  private report(finding: Finding | undefined): void {
    this.finding = finding;
    const ownFile = this.bundle().path.split("/").pop();
    const isOwn = (problem: Problem) => problem.file === ownFile && problem.line !== undefined;
    const reveal = (problem: Problem) => {
      this.tabs.showText();
      this.textEditor.reveal(problem);
    };
    const goTo = (problem: Problem) =>
      isOwn(problem) &&
      button(t("Go to line {line}", { line: String(problem.line) }), () => reveal(problem), { kind: "quiet" });
    fill(
      this.outcome,
      verdictOf(
        finding,
        (title, solution, ending) => this.watch({ title, solution, ending, bundle: this.draftBundle }),
        goTo,
      ),
      this.adviser.element,
    );
    this.textEditor.mark(finding?.problems?.filter(isOwn) ?? []);
    if (finding) announce(`${finding.verdict}. ${withCellNames(finding.whyNot ?? finding.summary)}`);
    this.adviser.follow(finding, () => this.draftBundle);
    this.redraw();
  }

  private redraw(): void {
    this.textEditor.dim(this.adviser.marks);
    for (const listener of this.listeners) this.guard(listener);
  }

  /** The text is stored, so a drawing that failed on it would fail each time that the draft was opened. */
  private guard(draw: () => unknown): void {
    try {
      draw();
    } catch (failure) {
      this.tabs.showText();
      reportError(failure);
    }
  }
}
