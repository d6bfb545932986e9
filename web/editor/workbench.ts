import "./editor.css";
import { call } from "../engine/engine";
import type { Bundle, Finding, Problem } from "../engine/types.gen";
import { showLink } from "../hosting/sharing";
import type { Visit } from "../shell/app";
import { bar, type Way } from "../shell/bar";
import type { Desk, GameUi } from "../shell/game";
import { Messages } from "../shell/messages";
import { countHint } from "../shell/progress";
import { openTheatre } from "../shell/theatre";
import { verdictOf } from "../shell/verdict";
import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { messageOf } from "../ui/words";
import type { Draft } from "./draft";
import { FolderChoice } from "./folders";
import { Saver, type Subject } from "./saving";
import { TextEditor } from "./text";
import { Tools } from "./tools";

const pauseBeforeProof = 200;
const secondsForAProof = 30;

/** The editing screen: a drawing or the text, beside a verdict that follows each change. */
export class Workbench {
  private readonly messages = new Messages("");
  private readonly verdict = html("section", { class: "panel", tabindex: 0, "aria-label": "Verdict" });
  private readonly drawing = html("div", { class: "desk" });
  private readonly textEditor: TextEditor;
  private readonly saver: Saver;
  private readonly tools: Tools;
  private readonly folder?: FolderChoice;
  private readonly listeners: (() => void)[] = [];
  private lastBundle?: Bundle;
  private finding?: Finding;
  /** The level of the file that is proved, if the editor has chosen one. */
  private number?: number;
  private proofTimer = 0;
  private showText: (text: boolean) => void = () => {};

  constructor(
    private readonly visit: Visit,
    private readonly game: GameUi,
    subject: Subject,
    private readonly draft: Draft,
  ) {
    this.textEditor = new TextEditor(draft, game.highlight);
    const { library } = visit.app;
    if (!subject.path) this.folder = new FolderChoice(library, subject.campaign, () => this.proveSoon());
    this.saver = new Saver(library, subject, draft, this.messages, this.folder);
    this.tools = new Tools(draft, this.saver, visit.signal, [
      button("Try it", () => this.watch("Trying it out"), { icon: "play", kind: "compact" }),
      button("Share", () => this.share(), { icon: "share", kind: "compact" }),
    ]);
  }

  open(title: string, back: Way): void {
    const { visit, draft, game } = this;
    const side = html(
      "div",
      { class: "editor-side" },
      this.tabs(),
      this.folder?.element,
      this.messages.element,
      this.verdict,
    );
    visit.show(
      `Editing ${title}`,
      "level editing",
      bar(back, title, this.tools.element),
      html("main", {}, this.drawing, this.textEditor.element, side),
    );
    if (typeof game.editor === "function") game.editor(this.desk());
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
    this.messages.show("These are your unsaved changes from before.", button("Discard them", discard));
  }

  /** The level's neighbours, such as its rules, as they are now, or as they last were if it has gone. */
  private bundle(): Bundle {
    const { library } = this.visit.app;
    const { place } = this.saver;
    if (place) this.lastBundle = library.bundle(place.entry);
    const ending = library.about(this.game.name)?.endings[0] ?? "";
    return this.folder?.bundle(ending) ?? this.lastBundle ?? { path: "", files: {} };
  }

  private desk(): Desk {
    const { draft, game } = this;
    const edit = (change: string) => {
      try {
        draft.replace(call("edit", { game: game.name, text: draft.text, change }));
        return true;
      } catch (failure) {
        this.messages.show(messageOf(failure));
        this.tools.noteRefusal();
        return false;
      }
    };
    return {
      root: set(this.drawing, { class: `desk desk-${game.name}` }),
      signal: this.visit.signal,
      sketch: () => call("sketch", { game: game.name, text: draft.text }),
      edit,
      level: () => this.draftBundle.number ?? 1,
      chooseLevel: (number, line) => {
        this.number = number;
        if (line) this.textEditor.scrollTo(line);
        this.proveSoon();
      },
      finding: () => this.finding,
      onChange: (listener) => this.listeners.push(listener),
    };
  }

  private tabs(): HTMLElement | null {
    if (this.game.highlight) return null;
    const draw = button("Draw", () => this.showText(false));
    const write = button("Text", () => this.showText(true));
    this.showText = (text) => {
      this.drawing.hidden = text;
      this.textEditor.element.hidden = !text;
      set(draw, { "aria-pressed": !text });
      set(write, { "aria-pressed": text });
    };
    this.showText(this.game.editor === "text");
    return this.game.editor === "text" ? null : html("div", { class: "tabs" }, draw, write);
  }

  /** A draft with no changes of its own follows the file. Any other is left alone, and saving it will ask. */
  private followDisk(): void {
    const { draft } = this;
    const { onDisk } = this.saver;
    const text = onDisk === undefined || onDisk === draft.base ? undefined : call("text", onDisk);
    if (text !== undefined && (!draft.changed || text === draft.text)) {
      draft.rebase(onDisk ?? null, text);
      draft.replace(text);
    }
    void this.folder?.refresh();
    this.proveSoon();
  }

  private get draftBundle(): Bundle {
    const bundle = this.bundle();
    return { ...bundle, number: this.number ?? bundle.number, text: this.draft.text };
  }

  private watch(title: string, solution?: string, ending?: string): void {
    if (this.finding?.verdict === "invalid") {
      this.messages.show("Mend the errors first.");
      return;
    }
    const { place } = this.saver;
    if (place && solution !== undefined) countHint(place);
    openTheatre(this.visit, { title, game: this.game.name, bundle: this.draftBundle, solution, ending });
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
    clearTimeout(this.proofTimer);
    this.report(undefined);
    this.proofTimer = setTimeout(async () => {
      try {
        const question = { bundle: this.draftBundle, seconds: secondsForAProof };
        const finding = await prover.ask("check", question, (win) => this.report(win));
        if (finding) this.report(finding);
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
      this.showText(true);
      this.textEditor.reveal(problem);
    };
    const goTo = (problem: Problem) =>
      isOwn(problem) && button(`Go to line ${problem.line}`, () => reveal(problem), { kind: "quiet" });
    fill(
      this.verdict,
      verdictOf(finding, (...showing) => this.watch(...showing), goTo),
    );
    this.textEditor.mark(finding?.problems?.filter(isOwn) ?? []);
    if (finding) announce(`${finding.verdict}. ${finding.summary}`);
    for (const listener of this.listeners) listener();
  }
}
