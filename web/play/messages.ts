import { readAloudButton } from "../language/aloud";
import type { Prose } from "../language/levels";
import { announce, type Child, fill, html } from "../ui/dom";

/** The line under a level's title: its brief, a message that covers it for a moment, or a warning that stays. */
export class Messages {
  private readonly message = html("div", { class: "message", hidden: true });
  private readonly warning = html("div", { class: "message warning", hidden: true });
  readonly element: HTMLElement;

  constructor(brief: Prose, signal?: AbortSignal) {
    const briefing = html(
      "div",
      { class: "brief" },
      html("p", { dir: "auto", lang: brief.tag }, brief.text),
      signal && readAloudButton(brief, signal, (text) => this.show(text)),
    );
    this.element = html("div", { class: "messages" }, briefing, this.message, this.warning);
  }

  show(text: string, ...actions: Child[]): void {
    say(this.message, text, actions);
  }

  clear(): void {
    hide(this.message);
  }

  /** Shows what stays true from move to move. No message replaces it. */
  warn(text: string, ...actions: Child[]): void {
    say(this.warning, text, actions);
  }

  clearWarning(): void {
    hide(this.warning);
  }
}

function say(line: HTMLElement, text: string, actions: Child): void {
  fill(line, html("p", { dir: "auto" }, text), actions).hidden = false;
  announce(text);
}

function hide(line: HTMLElement): void {
  if (!line.hidden) fill(line).hidden = true;
}
