import { button, showDialog } from "../ui/controls";
import { announce, type Child, fill, html, set } from "../ui/dom";
import { icon } from "../ui/icons";
import { t, tn } from "../ui/words";
import { bearing, climb } from "./layout";
import type { Prompt } from "./prompt";
import type { Action, Scene, View } from "./types.gen";
import { called, sameWord, spoken, wordsOf } from "./words";

/** Exits, actions and things as buttons. They write on the prompt, and send the command once it is whole. */
export class Choices {
  readonly element = html("div", { class: "zurk-choices panel" });
  private hinted: string[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly view: () => View,
    private readonly prompt: Prompt,
  ) {
    // A click leaves the keyboard at the prompt.
    this.element.addEventListener("mousedown", (event) => event.target !== this.element && event.preventDefault());
  }

  showHint(command: string): void {
    this.hinted = wordsOf(command);
    this.update();
  }

  update(): void {
    const { exits, actions, things, inventory, topics, dark, status } = this.view();
    const focused = this.element.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
    const awaited = this.awaited() !== undefined;
    const full = this.scene.carry >= 0 ? ` ${inventory.length}/${this.scene.carry}` : "";
    const other = awaited && button(t("something else…"), () => this.offerAll(), { kind: "quiet" });
    const { words } = this.prompt;
    const enough = words.length > (this.awaited()?.least ?? Infinity);
    const done = enough && button(t("that is all"), () => this.prompt.send(words.join(" ")), { kind: "quiet" });
    fill(
      set(this.element, { "data-awaiting": awaited }),
      group(
        t("Here"),
        [...things.map((name) => this.thing(name)), done, other],
        dark ? t("too dark to see") : t("nothing"),
      ),
      awaited &&
        words.length > 1 &&
        topics.length > 0 &&
        group(
          t("About"),
          topics.map((name) => this.thing(name)),
          "",
        ),
      group(
        t("Held") + full,
        inventory.map((name) => this.thing(name)),
        t("nothing"),
      ),
      group(
        t("Do"),
        [{ name: "look", arity: 0, least: 0 }, ...actions].map((action) => this.action(action)),
        "",
      ),
      group(
        t("Go"),
        exits.map((name) => this.exit(name)),
        t("no way out"),
      ),
    );
    const controls = [...this.element.querySelectorAll("button")];
    for (const control of controls) control.disabled = status !== "unfinished";
    if (focused) (controls.find((control) => control.textContent === focused) ?? controls.at(-1))?.focus();
  }

  /** The action on the prompt, if it still lacks a thing. */
  private awaited(): Action | undefined {
    const [verb, ...nouns] = this.prompt.words;
    return this.view().actions.find(({ name, arity }) => sameWord(verb, name) && nouns.length < arity);
  }

  private exit(name: string): HTMLElement {
    const control = button(spoken(name), () => this.prompt.send(name), { kind: "zurk-exit" });
    const [compass, stairs] = [bearing(name), climb(name)];
    if (compass) {
      const arrow = set(icon("next"), { style: `rotate:${Math.atan2(compass.y, compass.x)}rad` });
      control.prepend(arrow);
    } else if (stairs) {
      control.prepend(set(icon("fast"), { style: `rotate:${stairs.y * 45}deg` }));
    }
    return set(control, { translate: "no", "data-hinted": this.hinted.length === 1 && sameWord(this.hinted[0], name) });
  }

  private action({ name, arity }: Action): HTMLElement {
    const begun = this.awaited()?.name === name;
    const choose = () => {
      if (arity === 0) return this.prompt.send(name);
      this.prompt.write(begun ? "" : `${name} `);
      if (!begun)
        announce(
          tn("{action} what? Choose a thing.", "{action} what? Choose {n} things.", arity, { action: spoken(name) }),
        );
    };
    const control = button(spoken(name), choose, { kind: "zurk-action" });
    const pressed = arity > 0 ? begun : undefined;
    return set(control, { translate: "no", "aria-pressed": pressed, "data-hinted": sameWord(this.hinted[0], name) });
  }

  private thing(name: string): HTMLElement {
    const among = (words: string[]) => words.slice(1).some((word) => sameWord(word, name));
    const awaited = this.awaited() !== undefined;
    return set(
      button(called(this.scene, name), () => this.name(name), { kind: "zurk-thing" }),
      {
        translate: "no",
        title: awaited ? undefined : t("Look: {thing}", { thing: called(this.scene, name) }),
        "aria-pressed": awaited ? among(this.prompt.words) : undefined,
        "data-hinted": among(this.hinted),
      },
    );
  }

  /** Gives a thing to the action on the prompt or, if there is none, looks at it. */
  private name(thing: string): void {
    const action = this.awaited();
    const words = [...(action ? this.prompt.words : ["look"]), thing];
    if (action && words.length <= action.arity) {
      this.prompt.write(`${words.join(" ")} `);
      announce(`${spoken(words.join(" "))}. ${t("Choose another thing.")}`);
    } else {
      this.prompt.send(words.join(" "));
    }
  }

  /** An action may need a thing that is not at hand. */
  private offerAll(): void {
    const offers = this.scene.objects.map((name) =>
      button(called(this.scene, name), () => {
        dialog.close();
        this.name(name);
      }),
    );
    const dialog = showDialog(
      `${spoken(this.prompt.words.join(" "))}…`,
      "",
      html(
        "details",
        {},
        html("summary", {}, t("Show everything in the story, even what I have not found")),
        html("div", { class: "row zurk-everything" }, offers),
      ),
      button(t("Cancel"), () => dialog.close(), { kind: "quiet" }),
    );
  }
}

function group(caption: string, controls: Child[], ifEmpty: string): Child {
  const content = controls.some(Boolean) ? controls : html("i", {}, ifEmpty);
  return [
    html("span", { class: "caption", "aria-hidden": true }, caption),
    html("div", { role: "group", "aria-label": caption }, content),
  ];
}
