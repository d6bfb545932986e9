import "./editor.css";
import { call } from "../engine/engine";
import type { Bundle, Finding, Problem } from "../engine/types.gen";
import type { Visit } from "../shell/app";
import { bar, type Way } from "../shell/bar";
import type { Desk, GameUi } from "../shell/game";
import { Messages } from "../shell/messages";
import { openTheatre } from "../shell/theatre";
import { verdictOf } from "../shell/verdict";
import { button } from "../ui/controls";
import { announce, fill, html, onKey, set } from "../ui/dom";
import { messageOf } from "../ui/words";
import type { Draft } from "./draft";
import { Saver, type Subject } from "./saving";
import { TextEditor } from "./text";

const pauseBeforeProof = 200;
const secondsForAProof = 30;

/** The editing screen: a drawing or the text, beside a verdict that follows each change. */
export class Workbench {
  private readonly messages = new Messages("");
  private readonly verdict = html("section", { class: "panel", tabindex: 0, "aria-label": "Verdict" });
  private readonly drawing = html("div", { class: "desk" });
  private readonly textEditor: TextEditor;
  private readonly saver: Saver;
  private readonly listeners: (() => void)[] = [];
  private finding?: Finding;
  /** The level of the file that is proved, if the editor has chosen one. */
  private number?: number;
  private proofTimer = 0;
  private showText: (text: boolean) => void = () => {};

  /** `bundle` gives the level's neighbours, such as its rules, as they are now. */
  constructor(
    private readonly visit: Visit,
    private readonly game: GameUi,
    subject: Subject,
    private readonly draft: Draft,
    private readonly bundle: () => Bundle,
  ) {
    this.textEditor = new TextEditor(draft, game.highlight);
    this.saver = new Saver(visit.app.library, subject, draft, this.messages);
  }

  open(title: string, back: Way): void {
    const { visit, draft, game } = this;
    const side = html("div", { class: "editor-side" }, this.tabs(), this.messages.element, this.verdict);
    visit.show(
      `Editing ${title}`,
      "level editing",
      bar(back, title, this.toolbar()),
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
    visit.app.library.addEventListener("replaced", (event) => this.followDisk(event), { signal: visit.signal });
    visit.signal.addEventListener("abort", () => clearTimeout(this.proofTimer));
    this.proveSoon();
  }

  private desk(): Desk {
    const { draft, game } = this;
    const edit = (change: string) => {
      try {
        draft.replace(call("edit", { game: game.name, text: draft.text, change }));
        return true;
      } catch (failure) {
        this.messages.show(messageOf(failure));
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

  private toolbar(): HTMLElement {
    const { draft, saver, visit } = this;
    const undo = button("Undo", () => draft.undo(), { icon: "undo", kind: "compact", key: "Z" });
    const redo = button("Redo", () => draft.redo(), { icon: "redo", kind: "compact", key: "Y" });
    const tryIt = button("Try it", () => this.watch("Trying it out"), { icon: "play", kind: "compact" });
    const save = button(saver.writesToDisk ? "Save" : "Download", () => void saver.save(), {
      icon: "download",
      kind: "primary",
      key: "Ctrl+S",
    });
    const refresh = () => {
      set(undo, { "aria-disabled": !draft.canUndo });
      set(redo, { "aria-disabled": !draft.canRedo });
      set(save, { "data-unsaved": draft.changed });
    };
    refresh();
    draft.onChange(refresh);
    onKey(visit.signal, ({ key }) => {
      const control = { z: undo, Z: redo, y: redo }[key];
      control?.click();
      return control !== undefined;
    });
    const saveKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      finishTyping();
      save.click();
    };
    addEventListener("keydown", saveKey, { signal: visit.signal });
    return html("div", { class: "toolbar" }, undo, redo, tryIt, save);
  }

  /** A draft with no changes of its own follows the file. Any other is left alone, and saving it will ask. */
  private followDisk(event: Event): void {
    event.preventDefault();
    const { draft } = this;
    const { onDisk } = this.saver;
    if (onDisk !== undefined && onDisk !== draft.base && !draft.changed) {
      const text = call("text", onDisk);
      draft.rebase(onDisk, text);
      draft.replace(text);
    }
    this.proveSoon();
  }

  private get draftBundle(): Bundle {
    const bundle = this.bundle();
    return { ...bundle, number: this.number ?? bundle.number, text: this.draft.text };
  }

  private watch(title: string, solution?: string): void {
    if (this.finding?.verdict === "invalid") this.messages.show("Mend the errors first.");
    else openTheatre(this.visit, { title, game: this.game.name, bundle: this.draftBundle, solution });
  }

  private proveSoon(): void {
    const { prover } = this.visit.app;
    prover.cancel();
    clearTimeout(this.proofTimer);
    this.report(undefined);
    this.proofTimer = setTimeout(async () => {
      try {
        const finding = await prover.ask("check", { bundle: this.draftBundle, seconds: secondsForAProof });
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
      verdictOf(finding, (title, solution) => this.watch(title, solution), goTo),
    );
    this.textEditor.mark(finding?.problems?.filter(isOwn) ?? []);
    if (finding) announce(`${finding.verdict}. ${finding.summary}`);
    for (const listener of this.listeners) listener();
  }
}

/** A field gives up its value only when it is left. */
function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}
