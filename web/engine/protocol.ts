// What passes between the page and the engine, on this thread or in a worker. The calls' own types come from Go.

import type { Calls, Wording } from "./types.gen";

export type CallName = keyof Calls;
export type Arguments<Name extends CallName> = Calls[Name]["arguments"];
export type Result<Name extends CallName> = Calls[Name]["result"];

/** The engine's answer to a call. */
export type Answer<Value> = { result: Value; error?: undefined } | { error: string };

/** What the page tells a worker: first the engine, compiled or not, and then one call at a time. */
export type ToWorker =
  | { kind: "start"; engine: WebAssembly.Module | ArrayBuffer }
  | { kind: "call"; name: CallName; args: Arguments<CallName>; wording: Wording };

/** A worker that is "broken" could not start its engine, or the engine has died, and will answer nothing more. */
export type Reply = { kind: "answer"; answer: Answer<unknown> } | { kind: "broken"; reason: string };

/** Before its reply, a worker may say what the result would be if the proof stopped now. */
export type FromWorker = Reply | { kind: "interim"; result: unknown };

/** Gives an answer's result, or throws its error. */
export function unwrap<Value>(answer: Answer<Value>): Value {
  if (answer.error !== undefined) throw new Error(answer.error);
  return answer.result;
}
