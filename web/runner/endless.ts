import { call } from "../engine/engine";
import { Play } from "../engine/play";
import { addressOf } from "../shell/address";
import { bar, wayHome } from "../shell/bar";
import type { Stage } from "../shell/game";
import { Messages } from "../shell/messages";
import { chosenPlayer } from "../shell/progress";
import type { BareVisit } from "../shell/visit";
import { button, linkButton } from "../ui/controls";
import { announce, fill, hasModifier, html, onKey, svg } from "../ui/dom";
import { sound } from "../ui/sound";
import { lasting } from "../ui/storage";
import { postArt } from "./art";
import { Race, type Scoreboard } from "./race";
import type { Scene, View } from "./types.gen";

const unitsPerMetre = 40;

/** "#/endless/SEED" is the same run for everyone. "#/endless" picks a seed. */
export const endlessScreen = ({ parts, signal, show }: BareVisit): boolean => {
  const seed = parts.join("/").replace(/\/$/, "") || String(1000 + Math.floor(Math.random() * 9000));
  if (!/^\d{1,15}$/.test(seed)) return false;
  history.replaceState(null, "", addressOf("endless", seed));

  const play = new Play<Scene, View>(call("endless", { game: "runner", seed: Number(seed) }), signal);
  const { title, brief } = play.info;
  const messages = new Messages(`${brief} Share the address to race a friend.`);
  const stage: Stage<Scene, View> = {
    play,
    signal,
    root: html("div", { class: "stage stage-runner" }),
    say: (text) => messages.show(text),
    attempt: () => distances.begin(),
    celebrate: () => messages.show("You have run to the very end!"),
  };
  const restart = button("Restart", () => play.restart(), { icon: "restart", kind: "compact", key: "R" });
  const another = linkButton("New course", addressOf("endless"), { icon: "add" });
  onKey(signal, (event) => {
    const restarts = event.key.toLowerCase() === "r" && !hasModifier(event);
    if (restarts) play.restart();
    return restarts;
  });
  const toolbar = html("div", { class: "toolbar" }, restart, another);
  show(title, "level", bar(wayHome, title, toolbar), html("main", {}, messages.element, stage.root));
  announce(`${title}. ${brief}`);

  const distances = new Distances(`best.${play.info.hash}.${chosenPlayer() ?? ""}`);
  const { landscape } = new Race(stage, distances).film;
  const post = landscape.back.appendChild(svg("g"));
  distances.onBegin = (best) => fill(post, best > 0 && landscape.place(postArt("Best"), best * unitsPerMetre));
  return true;
};

const metresOf = (view: View) => Math.floor(view.x / unitsPerMetre);
const inMetres = (metres: number) => `${metres.toLocaleString("en")} m`;

/** The distance and the stretch, and the player's best on this course, which is kept in whole metres. */
class Distances implements Scoreboard {
  onBegin?: (best: number) => void;
  private readonly distance = html("span", { class: "runner-chip runner-distance" });
  private readonly stretch = html("span", { class: "runner-chip runner-stretch" });
  private readonly record = html("span", { class: "runner-chip runner-best" });
  readonly element = html("div", { class: "runner-score" }, this.distance, this.stretch, this.record);
  private best: number;
  private toBeat = 0;
  private reached = 0;

  constructor(private readonly key: string) {
    this.best = Number(lasting.get(key)) || 0;
  }

  begin(): void {
    this.toBeat = this.best;
    this.onBegin?.(this.best);
  }

  show(view: View): void {
    if (metresOf(view) > this.best) {
      this.best = metresOf(view);
      // Another tab may have gone further meanwhile.
      lasting.set(this.key, String(Math.max(this.best, Number(lasting.get(this.key)) || 0)));
    }
    if (view.stretch > this.reached) {
      sound("score");
      announce(`Stretch ${view.stretch + 1}`);
    }
    this.reached = view.stretch;
    this.distance.textContent = inMetres(metresOf(view));
    this.stretch.textContent = `Stretch ${view.stretch + 1}`;
    this.record.textContent = `Best ${inMetres(this.best)}`;
  }

  verdict(view: View): string {
    const beaten = this.toBeat > 0 && metresOf(view) > this.toBeat;
    return `${beaten ? "A new best:" : "You ran"} ${inMetres(metresOf(view))}`;
  }
}
