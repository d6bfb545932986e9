import { currentWording } from "../ui/words";
import { call, type EngineCode } from "./engine";
import {
  type Answer,
  type Arguments,
  type CallName,
  type FromWorker,
  type Reply,
  type Result,
  type ToWorker,
  unwrap,
} from "./protocol";

/** The longest that a question may hold up the page, where no worker can be had. */
const secondsWithoutAWorker = 2;

/** A win is held back this long, so that a quick proof shows only its end. */
const pauseBeforeInterim = 250;

/**
 * The engine in a worker, so that a proof never holds up a frame. It answers one question at a time. A worker that breaks
 * is replaced by one that compiles the engine for itself, and if that breaks too the page's own engine is asked.
 */
export class Prover {
  private worker?: Worker;
  private sendsBytes = false;
  /** Settles the question in hand; null cancels it. */
  private settle?: (reply: Reply | null) => void;
  private showInterim?: (result: unknown) => void;
  /** The latest interim result, while it is held back. */
  private held?: { result: unknown; timer: number };

  constructor(
    private readonly code: EngineCode,
    private readonly scriptAddress: string,
    private readonly isSpare = false,
  ) {}

  /** Another prover until the signal aborts, for questions that are never worth holding up the page for. */
  spare(signal: AbortSignal): Prover {
    const spare = new Prover(this.code, this.scriptAddress, true);
    signal.addEventListener("abort", () => {
      spare.discard();
      spare.finish(null);
    });
    return spare;
  }

  /**
   * Gives the answer, or null if it is cancelled first. Asking cancels the question before.
   * A long proof gives `interim` each better result on the way.
   */
  async ask<Name extends CallName>(
    name: Name,
    args: Arguments<Name>,
    interim?: (result: Result<Name>) => void,
  ): Promise<Result<Name> | null> {
    this.cancel();
    this.showInterim = (result) => interim?.(result as Result<Name>);
    for (let tries = 0; tries < 2; tries++) {
      const reply = await this.send({ kind: "call", name, args, wording: currentWording() });
      if (reply === null) return null;
      if (reply.kind === "answer") return unwrap(reply.answer as Answer<Result<Name>>);
    }
    if (this.isSpare) return null;
    return call(
      name,
      typeof args === "object" && "seconds" in args ? { ...args, seconds: secondsWithoutAWorker } : args,
    );
  }

  /** A busy worker reads no messages, so it is ended. */
  cancel(): void {
    if (!this.settle) return;
    this.discard();
    this.finish(null);
  }

  /** Starts the worker ahead of the first question. */
  warmUp(): void {
    if (this.worker) return;
    try {
      this.worker = new Worker(this.scriptAddress);
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
      this.worker.onerror = ({ message }) => this.hear({ kind: "broken", reason: message });
      const start: ToWorker = { kind: "start", engine: this.sendsBytes ? this.code.bytes : this.code.module };
      this.worker.postMessage(start);
    } catch (failure) {
      this.hear({ kind: "broken", reason: String(failure) });
    }
  }

  private send(message: ToWorker): Promise<Reply | null> {
    return new Promise((resolve) => {
      this.settle = resolve;
      this.warmUp();
      this.worker?.postMessage(message);
    });
  }

  private hear(reply: FromWorker): void {
    if (reply.kind === "interim") {
      this.hold(reply.result);
      return;
    }
    if (reply.kind === "broken") {
      this.discard();
      this.sendsBytes = true;
    }
    this.finish(reply);
  }

  private hold(result: unknown): void {
    const show = () => {
      const latest = this.held?.result;
      this.held = undefined;
      this.showInterim?.(latest);
    };
    this.held = { result, timer: this.held?.timer ?? setTimeout(show, pauseBeforeInterim) };
  }

  private finish(reply: Reply | null): void {
    clearTimeout(this.held?.timer);
    this.held = undefined;
    this.settle?.(reply);
    this.settle = undefined;
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
