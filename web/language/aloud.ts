import { button, dress } from "../ui/controls";
import { t } from "../ui/words";
import { bestMatch } from "./choice";
import type { Prose } from "./levels";

/** Reads text with the browser's own voice, until it is pressed again or the signal aborts. */
export function readAloudButton({ text, tag }: Prose, signal: AbortSignal, say: (text: string) => void) {
  if (!text || !("speechSynthesis" in window)) return null;
  let reading: SpeechSynthesisUtterance | undefined;
  const show = () =>
    dress(control, reading ? t("Stop reading") : t("Read aloud"), {
      icon: reading ? "stop" : "speech",
      kind: "quiet bare aloud",
    });
  const stop = () => {
    if (reading) speechSynthesis.cancel();
    reading = undefined;
    show();
  };
  const lackVoice = () => say(t("This device has no voice for this language."));
  const read = () => {
    const voices = speechSynthesis.getVoices().map((voice) => ({ voice, tag: voice.lang.replace("_", "-") }));
    // A voice on the device works offline, and sends the text nowhere.
    const local = voices.filter(({ voice }) => voice.localService);
    const { voice } = bestMatch([tag], local.toReversed()) ?? bestMatch([tag], voices.toReversed()) ?? {};
    if (!voice && voices.length > 0) return lackVoice();
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: tag, rate: 0.9 }, voice && { voice });
    utterance.addEventListener("end", () => reading === utterance && stop());
    utterance.addEventListener("error", ({ error }) => {
      if (reading !== utterance) return;
      stop();
      if (error !== "interrupted" && error !== "canceled") lackVoice();
    });
    reading = utterance;
    show();
    speechSynthesis.speak(utterance);
  };
  const control: HTMLButtonElement = button("", () => (reading ? stop() : read()));
  signal.addEventListener("abort", stop);
  return show();
}
