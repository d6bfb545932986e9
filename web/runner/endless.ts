import { call } from "../engine/engine";
import { Play } from "../engine/play";
import type { Best } from "../engine/types.gen";
import type { Stage } from "../play/game";
import { Messages } from "../play/messages";
import { addressOf } from "../routing/address";
import type { BareVisit } from "../routing/visit";
import { bar, wayHome } from "../shell/bar";
import { currentProgress, noteBest } from "../storage/progress";
import { button, linkButton, showDialog } from "../ui/controls";
import { announce, fill, hasModifier, html, onKey, svg } from "../ui/dom";
import { sound } from "../ui/sound";
import { currentWording, t } from "../ui/words";
import { postArt } from "./art";
import { Race, type Scoreboard } from "./race";
import type { Scene, View } from "./types.gen";

const unitsPerMetre = 40;

/** "#/endless/SEED" is the same run for everyone. "#/endless" is the player's latest course, or a new one. */
export const endlessScreen = ({ parts, signal, show }: BareVisit): boolean => {
  const seed = parts.join("/").replace(/\/$/, "") || (coursesRun()[0]?.seed ?? newSeed());
  if (!/^\d{1,15}$/.test(seed)) return false;
  history.replaceState(null, "", addressOf("endless", seed));

  const play = new Play<Scene, View>(call("endless", { game: "runner", seed: Number(seed) }), signal);
  const { title, brief } = play.info;
  const messages = new Messages(
    { text: `${brief} ${t("Share the address to race a friend.")}`, tag: currentWording().tag },
    signal,
  );
  const stage: Stage<Scene, View> = {
    play,
    signal,
    root: html("div", { class: "stage stage-runner" }),
    say: (text) => messages.show(text),
    attempt: () => distances.begin(),
    celebrate: () => messages.show(t("You have run to the very end!")),
  };
  const restart = button(t("Restart"), () => play.restart(), { icon: "restart", kind: "compact", key: "R" });
  const another = linkButton(t("New course"), addressOf("endless", newSeed()), { icon: "add", kind: "compact" });
  const earlier = button(t("My courses"), showCourses, { icon: "star", kind: "compact" });
  onKey(signal, (event) => {
    const restarts = event.key.toLowerCase() === "r" && !hasModifier(event);
    if (restarts) play.restart();
    return restarts;
  });
  const toolbar = html("div", { class: "toolbar" }, restart, another, earlier);
  show(title, "level", bar(wayHome, title, toolbar), html("main", {}, messages.element, stage.root));
  announce(`${title}. ${brief}`);

  const distances = new Distances(play.info.hash, seed);
  const { landscape } = new Race(stage, distances).film;
  const post = landscape.back.appendChild(svg("g"));
  distances.onBegin = (best) => fill(post, best > 0 && landscape.place(postArt(t("Best")), best * unitsPerMetre));
  return true;
};

const newSeed = () => String(1000 + Math.floor(Math.random() * 9000));

/** The player's courses, the latest first. */
function coursesRun(): Best[] {
  return (currentProgress().endless ?? []).filter(({ seed }) => seed).sort((a, b) => b.updated - a.updated);
}

function showCourses(): void {
  const rows = coursesRun().map(({ seed = "", distance }) => {
    const link = linkButton(t("Run it"), addressOf("endless", seed));
    link.addEventListener("click", () => dialog.close());
    return html(
      "li",
      {},
      html("span", {}, t("Course {seed}: best {distance}", { seed, distance: inMetres(distance) })),
      link,
    );
  });
  const dialog = showDialog(
    t("My endless courses"),
    "",
    rows.length > 0
      ? html("ul", { class: "listing" }, rows)
      : html("p", {}, t("Each course that you run is listed here.")),
    button(t("Close"), () => dialog.close(), { kind: "quiet" }),
  );
}

const metresOf = (view: View) => Math.floor(view.x / unitsPerMetre);
const inMetres = (metres: number) => t("{metres} m", { metres });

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

  constructor(
    private readonly hash: string,
    private readonly seed: string,
  ) {
    this.best = currentProgress().endless?.find((best) => best.hash === hash)?.distance ?? 0;
  }

  begin(): void {
    this.keepBest();
    this.toBeat = this.best;
    this.onBegin?.(this.best);
  }

  show(view: View): void {
    if (metresOf(view) > this.best) {
      this.best = metresOf(view);
      this.keepBest();
    }
    if (view.stretch > this.reached) {
      sound("score");
      announce(t("Stretch {number}", { number: view.stretch + 1 }));
    }
    this.reached = view.stretch;
    this.distance.textContent = inMetres(metresOf(view));
    this.stretch.textContent = t("Stretch {number}", { number: view.stretch + 1 });
    this.record.textContent = t("Best {cost}", { cost: inMetres(this.best) });
  }

  private keepBest(): void {
    noteBest({ hash: this.hash, seed: this.seed, distance: this.best, updated: Date.now() });
  }

  verdict(view: View): string {
    const beaten = this.toBeat > 0 && metresOf(view) > this.toBeat;
    const distance = inMetres(metresOf(view));
    return beaten ? t("A new best: {distance}", { distance }) : t("You ran {distance}", { distance });
  }
}
