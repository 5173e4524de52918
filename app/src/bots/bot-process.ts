import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { installedPath } from "../installation.ts";
import type { RelayData, RelayMessage } from "./relay.ts";

const RELAY_STARTS_WITHIN_MS = 60_000;

/** What a bot did wrong, as words that follow its name. */
export class BotFault extends Error {}

/** A running bot, whose lines are read as the engine asks: synchronously. */
export class BotProcess {
  readonly #port: MessagePort;
  readonly #posted = new Int32Array(new SharedArrayBuffer(4));
  readonly #relay: Worker;
  readonly #pid: number | undefined;
  #taken = 0;

  constructor(command: string) {
    const { port1, port2 } = new MessageChannel();
    const workerData: RelayData = { command, port: port2, posted: this.#posted };
    this.#port = port1;
    this.#relay = new Worker(installedPath("dist", "bot-relay.js"), { workerData, transferList: [port2] });
    const started = this.#next(RELAY_STARTS_WITHIN_MS);
    this.#pid = started && "pid" in started ? started.pid : undefined;
  }

  send(message: object): void {
    this.#port.postMessage(JSON.stringify(message));
  }

  /** Its next line, or null if none comes in time. */
  read(withinMs: number): string | null {
    const message = this.#next(withinMs);
    if (message && "ended" in message) throw new BotFault(message.ended);
    return message && "line" in message ? message.line : null;
  }

  /** Closes its input, gives it this long to exit, and then kills what is left of it. */
  stop(graceMs = 0): void {
    const deadline = performance.now() + graceMs;
    this.#port.postMessage(null);
    while (performance.now() < deadline) {
      if ("ended" in (this.#next(deadline - performance.now()) ?? {})) break;
    }
    try {
      if (this.#pid !== undefined) process.kill(process.platform === "win32" ? this.#pid : -this.#pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
    void this.#relay.terminate();
  }

  #next(withinMs: number): RelayMessage | undefined {
    const deadline = performance.now() + withinMs;
    // A late notice of a message that was already taken can end a wait early.
    while (Atomics.load(this.#posted, 0) === this.#taken) {
      if (Atomics.wait(this.#posted, 0, this.#taken, deadline - performance.now()) === "timed-out") return undefined;
    }
    this.#taken++;
    return receiveMessageOnPort(this.#port)?.message;
  }
}
