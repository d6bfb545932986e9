import { announce, html, set } from "../ui/dom";
import { figurine } from "../ui/gems";
import { icon } from "../ui/icons";
import { sound } from "../ui/sound";
import { msgid, t } from "../ui/words";
import { type Look, pieceArt } from "./art";

/** What a tap on the board does. The kind "empty" is the eraser. */
export interface Tool extends Look {
  label: string;
}

export const eraser = toolOf("empty", msgid("Remove"));

export function toolOf(kind: string, label: string, more: Partial<Look> = {}): Tool {
  return { kind, label, facing: "right", gems: [], colours: [], ...more };
}

/** A piece as solution or legend text. */
export function textOf({ kind, facing, gems, colours }: Look): string {
  const detail = kind === "arrow" || kind === "launcher" ? facing : gems.join(", ") || colours.join(" ");
  return `${kind} ${detail}`.trim();
}

/** A row of tools, of which one is chosen. The first nine have number keys. */
export class Palette {
  readonly buttons: Map<Tool, HTMLButtonElement>;
  readonly element: HTMLElement;
  chosen: Tool = eraser;

  /** The tools are `locked` if they place the level's own pieces. */
  constructor(
    readonly tools: Tool[],
    private readonly locked: boolean,
  ) {
    this.buttons = new Map(tools.map((tool, i) => [tool, this.buttonFor(tool, i + 1)]));
    this.element = html("div", { class: "palette", role: "group", "aria-label": t("Symbols") }, [
      ...this.buttons.values(),
    ]);
    this.choose(tools[0]);
  }

  /** Chooses the tool of a number key, if it is one. */
  chooseByKey(key: string): boolean {
    const tool = this.tools[Number(key) - 1];
    const control = tool && this.buttons.get(tool);
    control?.click();
    if (control) announce(control.title);
    return tool !== undefined;
  }

  choose(tool: Tool | undefined): void {
    this.chosen = tool ?? eraser;
    for (const [each, control] of this.buttons) set(control, { "aria-pressed": each === tool });
  }

  private buttonFor(tool: Tool, number: number): HTMLButtonElement {
    const label = tool === eraser || this.locked ? t(tool.label) : tool.label;
    const control = html(
      "button",
      {
        type: "button",
        class: "button tool",
        "aria-label": label,
        title: label,
        "aria-keyshortcuts": number < 10 ? number : undefined,
      },
      tool === eraser ? icon("erase") : figurine(pieceArt(tool, this.locked), 32),
    );
    control.addEventListener("click", () => {
      this.choose(tool);
      sound("tap");
    });
    return control;
  }
}
