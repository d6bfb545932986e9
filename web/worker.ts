// The prover's thread.
import { answer, startEngine } from "./engine/engine";
import type { FromWorker, ToWorker } from "./engine/protocol";
import { useWording } from "./ui/words";

let started: Promise<void> | undefined;

const reply = (message: FromWorker) => self.postMessage(message);

async function start(engine: WebAssembly.Module | ArrayBuffer): Promise<void> {
  await startEngine(engine instanceof ArrayBuffer ? await WebAssembly.compile(engine) : engine);
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") started = start(data.engine);
    await started;
    if (data.kind !== "call") return;
    useWording(data.wording);
    const interim = (result: unknown) => reply({ kind: "interim", result });
    reply({ kind: "answer", answer: answer(data.name, data.args, interim) });
  } catch (failure) {
    reply({ kind: "broken", reason: String(failure) });
  }
};

self.onmessageerror = () => reply({ kind: "broken", reason: "the engine did not arrive" });
