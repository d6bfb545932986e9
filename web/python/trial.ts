import type { Stage } from "../play/game";
import { button, dress } from "../ui/controls";
import { announce, type Child, fill, html, set, topLayer } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import { sound } from "../ui/sound";
import { currentWording, t, tn } from "../ui/words";
import { Belt, gemList } from "./belt";
import type { Listing } from "./listing";
import { queueRow, results, spokenValue, variableList } from "./results";
import { adviceOnOrder } from "./sorter";
import type { Film, Frame, Judgement, Scene, View } from "./types.gen";

const millisecondsAStep = 300;
const pauseBeforeFailingQueue = 1400;
const speeds = [1, 2, 4, 10];

/** The speed is kept from level to level. */
let speed = 0;

/** Tries the program: plays the queue that is shown, has it judged on all, and plays the one that breaks it. */
export class Trial {
  readonly belt = new Belt();
  readonly results = html("div");
  readonly variables = html("ul", { class: "python-variables", "aria-label": t("Variables") });
  readonly outcome = html("section", { class: "python-outcome", hidden: true, "aria-label": t("Result") });
  readonly controls: HTMLElement;
  private readonly runButton = button("", () => this.toggle());
  private readonly backButton = button(t("Step back"), () => this.stepBack(), { icon: "back", kind: "bare" });
  private readonly speedButton = button("", () => this.speedUp());
  private film?: Film;
  /** How many of the film's frames have been shown. */
  private shown = 0;
  /** True if the film is of the queue that the judge found. */
  private isFailing = false;
  private automatic = false;
  private timer = 0;
  private isAsking = false;

  constructor(
    private readonly stage: Stage<Scene, View>,
    private readonly listing: Listing,
  ) {
    const stepButton = button(t("Step"), () => this.stepOnce(), { icon: "step", kind: "bare", key: "Shift+Enter" });
    const skipButton = button(t("Skip to the end"), () => this.skip(), { icon: "fast", kind: "bare" });
    const all = [this.runButton, this.backButton, stepButton, skipButton, this.speedButton];
    this.controls = html("div", { class: "python-controls" }, all);
    const onKey = (event: KeyboardEvent) => {
      const isRun = event.ctrlKey || event.metaKey;
      if (event.key !== "Enter" || !(isRun || event.shiftKey) || !topLayer().contains(stage.root)) return;
      event.preventDefault();
      event.stopPropagation();
      (isRun ? this.runButton : stepButton).click();
    };
    addEventListener("keydown", onKey, { capture: true, signal: stage.signal });
    stage.play.onChange(() => this.isAsking || this.reset());
    stage.signal.addEventListener("abort", () => clearTimeout(this.timer));
    this.reset();
  }

  toggle(): void {
    const goes = !this.automatic;
    this.pause();
    if (goes && this.prepare()) {
      this.automatic = true;
      this.advance();
    }
    this.showControls();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.automatic = false;
    this.showControls();
  }

  private stepOnce(): void {
    this.pause();
    // Whoever steps after a failure wants to see that same queue again.
    if (this.isOver && this.film?.fault) this.load(this.film, this.isFailing);
    if (this.prepare()) this.advance(true);
  }

  private stepBack(): void {
    this.pause();
    if (this.shown === 0) return;
    this.shown--;
    this.draw();
    announce(this.describeStep());
  }

  private skip(): void {
    this.pause();
    if (!this.prepare()) return;
    // The first film may lead to the one of the queue that breaks the program.
    while (!this.isOver) {
      this.shown = (this.film?.frames.length ?? 0) - 1;
      this.advance();
    }
  }

  private speedUp(): void {
    speed = (speed + 1) % speeds.length;
    this.showControls();
  }

  private get isOver(): boolean {
    return this.shown >= (this.film?.frames.length ?? 0);
  }

  private get frame(): Frame | undefined {
    return this.film?.frames[this.shown - 1];
  }

  private ask(move: "run" | "judge"): View {
    this.isAsking = true;
    this.stage.play.do(move);
    this.isAsking = false;
    return this.stage.play.view;
  }

  private reset(): void {
    this.pause();
    this.listing.draw();
    // What went wrong stays to be read while it is mended.
    set(this.outcome, { hidden: this.outcome.dataset.sign !== "cross", "data-past": true });
    this.outcome.querySelector("button")?.remove();
    this.load(undefined, false);
  }

  private load(film: Film | undefined, isFailing: boolean): void {
    [this.film, this.shown, this.isFailing] = [film, 0, isFailing];
    this.belt.load((film ?? this.stage.play.scene).example.queue, isFailing);
    this.draw();
    // Measuring makes the browser put the gems at their start before they ride.
    if (film) this.belt.element.getBoundingClientRect();
  }

  /** Starts a run, unless one is under way. It is false if there is no step to show. */
  private prepare(): boolean {
    if (!this.isOver) return true;
    set(this.outcome, { "data-sign": undefined });
    this.reset();
    this.stage.attempt();
    const { refusal, shown } = this.ask("run");
    if (refusal) {
      const { line = 1, column, text } = refusal;
      this.listing.light(line, "fault");
      this.listing.focus(line, column);
      const { scene, solution } = this.stage.play;
      const advice = scene.shuffled ? adviceOnOrder(solution, line) : text;
      this.tell("cross", t("Python cannot read line {line}.", { line }), [advice]);
    } else if (shown?.frames.length === 0) {
      this.tell("warning", t("There is no program yet."), [
        t("Most programs start with this line: {code}", { code: "for gem in spawner:" }),
      ]);
    } else if (shown) this.load(shown, false);
    return !this.isOver;
  }

  private advance(aloud = false): void {
    const before = this.frame;
    this.shown++;
    this.draw();
    this.makeSound(before);
    if (aloud) announce(this.describeStep());
    const wait = this.isOver ? this.finish() : millisecondsAStep / (speeds[speed] ?? 1);
    if (this.isOver) this.automatic = false;
    if (this.automatic) this.timer = setTimeout(() => this.advance(), wait);
    this.showControls();
  }

  /** Says how a film has ended, and returns how long to wait before the next, if there is one. */
  private finish(): number {
    const { film } = this;
    const verdict = this.isFailing ? undefined : this.ask("judge").verdict;
    if (film && verdict) this.report(film, verdict);
    else sound("crash");
    return pauseBeforeFailingQueue;
  }

  private report(film: Film, { reason, text, failing }: Judgement): void {
    const { scene } = this.stage.play;
    const gems = film.example.queue.length;
    const why = ({ fault, tip }: Film) => [fault?.text, tip?.text];
    const play = (broken: Film, headline: string) => {
      const queue = t("The shortest queue that breaks it is: {gems}.", { gems: gemList(broken.example.queue) });
      this.tell("cross", headline, [queue, ...why(broken)]);
      this.outcome.querySelector("p")?.after(queueRow(broken.example.queue));
      this.load(broken, true);
    };
    if (film.fault) {
      const watch = (shorter: Film) => {
        play(shorter, t("It goes wrong on a shorter queue too."));
        this.toggle();
      };
      const offer =
        failing &&
        failing.example.queue.length < gems &&
        button(t("Play the shortest queue that breaks it"), () => watch(failing), { icon: "play" });
      this.tell("cross", t("Not yet."), why(film), offer);
    } else if (failing) {
      play(
        failing,
        tn(
          "It works for your {n} gem, but not for every queue.",
          "It works for your {n} gems, but not for every queue.",
          gems,
        ),
      );
    } else if (reason) {
      this.tell("warning", t("Nearly!"), [text]);
    } else {
      const queues = BigInt(scene.queues).toLocaleString(`${currentWording().tag}-u-nu-latn`);
      const proof = t("It is proved for all {queues} queues of up to {longest} of these gems.", {
        queues,
        longest: scene.longest,
      });
      this.tell("check", t("Your program is right for every queue."), [proof]);
      this.stage.celebrate();
    }
  }

  private tell(sign: IconName, headline: string, sentences: (string | undefined)[], more?: Child): void {
    const paragraphs = sentences.map((sentence) => sentence && html("p", { dir: "auto" }, sentence));
    set(this.outcome, { hidden: false, "data-sign": sign, "data-past": false });
    fill(this.outcome, html("h2", { dir: "auto" }, icon(sign), headline), paragraphs, more);
    this.outcome.scrollIntoView({ block: "nearest" });
    announce([headline, ...sentences].filter(Boolean).join(" "));
    if (sign !== "check") sound("refuse");
  }

  private draw(): void {
    const { film, frame } = this;
    const { scene } = this.stage.play;
    const fault = this.isOver ? film?.fault : undefined;
    this.belt.element.style.setProperty("--pace", `${millisecondsAStep / (speeds[speed] ?? 1)}ms`);
    const hasDelivered = (frame?.delivered ?? 0) > (film?.frames[this.shown - 2]?.delivered ?? 0);
    this.belt.draw(frame, fault?.line !== undefined && (film?.reason === "error" || hasDelivered));
    fill(this.results, results(scene, (film ?? scene).example, film, frame));
    fill(this.variables, variableList(frame, film?.frames[this.shown - 2]));
    if (fault) this.listing.light(fault.line ?? film?.tip?.line, "fault");
    else this.listing.light(frame?.line, "step");
    this.showControls();
  }

  private makeSound(before: Frame | undefined): void {
    const { frame } = this;
    if (!frame) return;
    if (frame.delivered > (before?.delivered ?? 0)) sound("score");
    else if (frame.gems.length > (before?.gems.length ?? 0)) sound("take");
    else if (frame.gems.some(({ name }, i) => name !== before?.gems[i]?.name)) sound("change");
  }

  /** The step that is shown, for someone who cannot see it. */
  private describeStep(): string {
    const { film, frame } = this;
    if (!film || !frame) return t("Back at the start.");
    const before = film.frames[this.shown - 2];
    const code = this.stage.play.solution.split("\n")[frame.line - 1]?.trim() ?? "";
    return [
      t("Line {line}: {code}", { line: frame.line, code }),
      ...film.deliveries
        .slice(before?.delivered ?? 0, frame.delivered)
        .map(({ name, goal }) => t("Goal {goal} gets: {gem}", { goal, gem: gemList([name]) })),
      ...film.printed.slice(before?.printed ?? 0, frame.printed).map((text) => t("Printed: {text}", { text })),
      ...frame.variables.map((variable) => `${variable.name} = ${spokenValue(variable)}`),
    ].join(". ");
  }

  private showControls(): void {
    const { automatic } = this;
    const times = speeds[speed] ?? 1;
    dress(this.runButton, automatic ? t("Pause") : t("Run"), {
      icon: automatic ? "pause" : "play",
      kind: "primary",
      key: "Ctrl+Enter",
    });
    set(dress(this.speedButton, `${times}×`), { "aria-label": t("Speed {times}×", { times }) });
    set(this.backButton, { "aria-disabled": this.shown === 0 });
  }
}
