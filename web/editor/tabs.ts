import type { GameUi } from "../play/game";
import { button } from "../ui/controls";
import { html, set } from "../ui/dom";
import { t } from "../ui/words";

/** The choice between a level's drawing and its text. A game that shows both at once, or has only text, gets no buttons. */
export class Tabs {
  readonly element?: HTMLElement;
  private readonly draw = button(t("Draw"), () => this.choose(false));
  private readonly write = button(t("Text"), () => this.choose(true));

  constructor(
    private readonly game: GameUi,
    private readonly drawing: HTMLElement,
    private readonly text: HTMLElement,
  ) {
    if (!game.highlight && game.editor !== "text") this.element = html("div", { class: "tabs" }, this.draw, this.write);
    this.choose(game.editor === "text");
  }

  showText(): void {
    this.choose(true);
  }

  private choose(isText: boolean): void {
    if (this.game.highlight) return;
    this.drawing.hidden = isText;
    this.text.hidden = !isText;
    set(this.draw, { "aria-pressed": !isText });
    set(this.write, { "aria-pressed": isText });
  }
}
