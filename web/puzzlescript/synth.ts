// A sound is a number. Its last digit picks a family, as in PuzzleScript, and the rest picks one sound of that family.
import { speaker } from "../ui/sound";

type Range = [least: number, most: number];

interface Family {
  /** In hertz. For noise, it is the middle of the band. */
  pitch: Range;
  /** What the pitch is multiplied by over one note. */
  slide: Range;
  seconds: Range;
  /** How many notes, and the ratio of each one's pitch to the last's. */
  notes?: { count: Range; step: Range };
  noise?: boolean;
}

const families: Record<string, Family> = {
  pickup: { pitch: [700, 1400], slide: [1, 1], seconds: [0.12, 0.25], notes: { count: [2, 2], step: [1.25, 1.6] } },
  laser: { pitch: [900, 2000], slide: [0.1, 0.35], seconds: [0.1, 0.25] },
  explosion: { pitch: [300, 900], slide: [0.1, 0.4], seconds: [0.25, 0.55], noise: true },
  powerUp: { pitch: [220, 480], slide: [1.1, 1.5], seconds: [0.25, 0.5], notes: { count: [3, 6], step: [1.1, 1.3] } },
  hit: { pitch: [200, 700], slide: [0.2, 0.5], seconds: [0.06, 0.14] },
  jump: { pitch: [220, 500], slide: [1.6, 2.8], seconds: [0.12, 0.25] },
  blip: { pitch: [300, 1100], slide: [1, 1], seconds: [0.04, 0.1] },
  push: { pitch: [200, 700], slide: [1, 1.8], seconds: [0.06, 0.13], noise: true },
  anything: { pitch: [120, 1200], slide: [0.4, 2], seconds: [0.15, 0.6], notes: { count: [1, 5], step: [0.7, 1.4] } },
  bird: { pitch: [1800, 3200], slide: [0.7, 1.5], seconds: [0.12, 0.35], notes: { count: [2, 5], step: [0.92, 1.1] } },
};

const loudness = { square: 0.04, sawtooth: 0.05, triangle: 0.12, sine: 0.12 };

/** Numbers within ranges, the same ones for the same seed. */
function drawer(seed: string): (range: Range) => number {
  let state = [...seed].reduce((hash, digit) => Math.imul(hash ^ Number(digit), 0x01000193), 0x811c9dc5);
  return ([least, most]) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return least + ((state >>> 8) / 2 ** 24) * (most - least);
  };
}

let hiss: AudioBuffer | undefined;

function noise(audio: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    hiss.copyToChannel(
      new Float32Array(hiss.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss });
}

export function playSeed(seed: string): void {
  const audio = speaker();
  const family = Object.values(families)[Number(seed.at(-1))];
  if (!audio || !family) return;
  const draw = drawer(seed);
  const waves = Object.keys(loudness) as (keyof typeof loudness)[];
  const type = waves[Math.floor(draw([0, waves.length]))] ?? "sine";
  const [pitch, slide, seconds] = [draw(family.pitch), draw(family.slide), draw(family.seconds)];
  const [count, step] = family.notes ? [Math.round(draw(family.notes.count)), draw(family.notes.step)] : [1, 1];

  const source = family.noise ? noise(audio) : new OscillatorNode(audio, { type });
  const filter = new BiquadFilterNode(audio, { type: family.noise ? "bandpass" : "lowpass", frequency: 4000 });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  const start = audio.currentTime;
  for (let note = 0; note < count; note++) {
    frequency.setValueAtTime(pitch * step ** note, start + (seconds * note) / count);
    frequency.exponentialRampToValueAtTime(pitch * step ** note * slide, start + (seconds * (note + 0.99)) / count);
  }
  const volume = new GainNode(audio, { gain: family.noise ? 0.5 : loudness[type] });
  volume.gain.setTargetAtTime(0, start + seconds / 2, seconds / 8);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds * 1.2);
}
