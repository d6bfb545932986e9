import { t, tn, type Values } from "../ui/words";
import { type Answer, type Arguments, type CallName, type Result, unwrap } from "./protocol";

/** The engine as WebAssembly. The bytes are kept for workers that cannot be given a compiled module. */
export interface EngineCode {
  module: WebAssembly.Module;
  bytes: ArrayBuffer;
}

export function unzip(gzippedBase64: string): Promise<ArrayBuffer> {
  const unzipped = new Blob([fromBase64(gzippedBase64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

export async function compileEngine(gzippedBase64: string): Promise<EngineCode> {
  const bytes = await unzip(gzippedBase64);
  return { module: await WebAssembly.compile(bytes), bytes };
}

/** The engine gives a phrase's code and arguments, and the page words it. */
function word(id: string, plural: string, values: Values): string {
  return plural ? tn(id, plural, Number(values.n), values) : t(id, values);
}

/** Starts the engine on this thread, after which `call` works. */
export async function startEngine(module: WebAssembly.Module): Promise<void> {
  Object.assign(globalThis, { playproofWord: word });
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** Asks the Go rules on this thread. It throws only if the engine has died. A proof tells `interim` of each win. */
export function answer<Name extends CallName>(
  name: Name,
  args: Arguments<Name>,
  interim?: (result: Result<Name>) => void,
): Answer<Result<Name>> {
  return JSON.parse(playproofEngine(name, JSON.stringify(args), interim && ((result) => interim(JSON.parse(result)))));
}

/** Asks the Go rules, and throws their refusal as an Error. */
export function call<Name extends CallName>(name: Name, args: Arguments<Name>): Result<Name> {
  return unwrap(answer(name, args));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** Go's JSON carries bytes as base64. */
export async function toBase64(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file.slice());
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw reader.error;
  return String(reader.result).split(",")[1] ?? "";
}
