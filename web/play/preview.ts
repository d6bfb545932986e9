import { call } from "../engine/engine";
import { Play } from "../engine/play";
import type { Bundle } from "../engine/types.gen";
import { briefing } from "../language/levels";
import type { Visit } from "../routing/app";
import { playerButton } from "../shell/players";
import { button } from "../ui/controls";
import { html, onKey } from "../ui/dom";
import { muteButton, sound } from "../ui/sound";
import { costText, t } from "../ui/words";
import { gifButton } from "./gif";
import { Messages } from "./messages";
import { Stepper } from "./stepper";
import { toolLook } from "./toolbar";

export interface Showing {
  title: string;
  game: string;
  bundle: Bundle;
  /** What to play for the viewer. Without it they play the level themselves. */
  solution?: string;
  /** What to say where a turn-based play ends without a win. */
  ending?: string;
  /** Offers to keep the viewer's own win. `save` says how that went. */
  keeping?: { label: string; save(win: string): Promise<string> };
}

/** Covers the screen with a level to watch or try. Nothing done there counts as progress. */
export function openPreview({ app, signal: visiting }: Visit, showing: Showing): void {
  const { title, game: name, bundle, solution, ending = t("The play ends here, without a win.") } = showing;
  const game = app.game(name);
  const loaded = call("load", bundle);
  if (!game || !loaded.level) return;
  const closing = new AbortController();
  const signal = AbortSignal.any([visiting, closing.signal]);
  const play = new Play(loaded, signal);
  const messages = new Messages(briefing(loaded.info), signal);
  const root = html("div", { class: `stage stage-${game.name}` });
  const begin = () => {
    if (solution === undefined) play.restart();
    else play.jumpTo(play.info.start);
    if (stepper) stepper.begin();
    else if (solution !== undefined) board.perform(solution);
  };
  const close = button(t("Close"), () => closing.abort(), { ...toolLook(game, "cross", "Q"), kind: "quiet bare" });
  const again = button(solution === undefined ? t("Restart") : t("Watch again"), begin, toolLook(game, "restart", "R"));
  const gif =
    game.hasGifs &&
    solution !== undefined &&
    gifButton({ bundle, solution }, title, app.prover.spare(signal), messages);
  const tools = html("div", { class: "toolbar" }, again, gif);
  // Nobody plays as anyone in a report.
  const player = app.library.catalog.mode !== "reported" && playerButton();
  const preview = html(
    "div",
    { class: "preview level", role: "dialog", "aria-label": title },
    html("div", { class: "bar" }, html("h1", { dir: "auto" }, title), tools, player, muteButton(), close),
    html("main", {}, messages.element, root),
  );
  cover(preview, signal);
  onKey(signal, ({ key }) => {
    const control = { q: close, r: again }[key];
    control?.click();
    return control !== undefined;
  });
  play.onChange(() => messages.clear());
  const celebrate = () => {
    sound("win");
    const [{ keeping }, win] = [showing, play.solution];
    const keep =
      keeping && button(keeping.label, async () => messages.show(await keeping.save(win)), { icon: "download" });
    messages.show(t("Won with {cost}.", { cost: costText(play.cost, app.library.about(name)?.unit) }), keep);
  };
  const board = game.mount({ play, root, signal, say: (text) => messages.show(text), attempt() {}, celebrate });
  const stepper = solution !== undefined && play.pace === "turn-based" ? new Stepper(play, board, solution) : undefined;
  tools.prepend(...(stepper?.controls ?? []));
  play.onChange(() => (stepper?.isAtEnd && !play.won ? messages.warn(ending) : messages.clearWarning()));
  begin();
}

function cover(preview: HTMLElement, signal: AbortSignal): void {
  const beneath = document.getElementById("app");
  const focused = document.activeElement;
  beneath?.toggleAttribute("inert", true);
  document.body.append(preview);
  signal.addEventListener("abort", () => {
    preview.remove();
    beneath?.toggleAttribute("inert", false);
    if (focused instanceof HTMLElement) focused.focus();
  });
}
