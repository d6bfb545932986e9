import { button, dress } from "./controls";
import { lasting } from "./storage";
import { t } from "./words";

// Each sound is a few notes: their pitches in hertz, their length in seconds, and their wave.
const tunes = {
  tap: [[520], 0.05, "triangle"],
  place: [[440, 660], 0.05, "triangle"],
  remove: [[440, 300], 0.05, "triangle"],
  refuse: [[190, 170], 0.07, "square"],
  take: [[660, 880], 0.06, "sine"],
  change: [[740], 0.09, "sine"],
  score: [[784, 988, 1319], 0.07, "triangle"],
  jump: [[330, 494], 0.04, "sine"],
  thud: [[130], 0.06, "triangle"],
  crash: [[220, 165, 110], 0.1, "sawtooth"],
  win: [[523, 659, 784, 1047, 784, 1047], 0.1, "triangle"],
} satisfies Record<string, [number[], number, OscillatorType]>;

export type Sound = keyof typeof tunes;

let context: AudioContext | undefined;

const isMuted = () => lasting.get("muted") === "yes";

/** Where sounds go, unless they are muted or the browser does not allow them yet. */
export function speaker(): AudioContext | undefined {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  return context;
}

export function sound(name: Sound): void {
  const audio = speaker();
  if (!audio) return;
  const [pitches, length, type] = tunes[name];
  for (const [i, frequency] of pitches.entries()) {
    const start = audio.currentTime + i * length;
    const note = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "square" || type === "sawtooth" ? 0.04 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length * 2);
  }
}

export function muteButton(): HTMLButtonElement {
  const show = () =>
    dress(control, isMuted() ? t("Turn sound on") : t("Mute"), {
      icon: isMuted() ? "muted" : "sound",
      kind: "quiet bare mute",
    });
  const control: HTMLButtonElement = button("", () => {
    lasting.set("muted", isMuted() ? "no" : "yes");
    show();
    sound("tap");
  });
  return show();
}
