import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { type MessagePort, workerData } from "node:worker_threads";

/** A thread that holds a bot's pipes, so that the game's own thread can wait for a line without an event loop. */

export interface RelayData {
  command: string;
  port: MessagePort;
  /** Its one cell counts the messages posted. */
  posted: Int32Array;
}

export type RelayMessage = { pid: number | undefined } | { line: string } | { ended: string };

const MOST_BYTES_IN_REPLY = 1024 * 1024;

const { command, port, posted } = workerData as RelayData;

function post(message: RelayMessage): void {
  port.postMessage(message);
  Atomics.add(posted, 0, 1);
  Atomics.notify(posted, 0);
}

// In a process group of its own, so that whatever the shell starts can be stopped with it.
const bot = spawn(command, { shell: true, detached: process.platform !== "win32", stdio: ["pipe", "pipe", "inherit"] });
post({ pid: bot.pid });

let received = 0;
bot.stdout.on("data", ({ length }: Buffer) => {
  received += length;
  if (received <= MOST_BYTES_IN_REPLY) return;
  post({ ended: "wrote more than 1 MiB in reply to one message" });
  bot.stdout.destroy();
});
createInterface({ input: bot.stdout }).on("line", (line) => line.trim() && post({ line }));
bot.on("error", ({ message }) => post({ ended: `could not be started: ${message}` }));
bot.on("close", (code, signal) => post({ ended: signal ? `was killed by ${signal}` : `exited with code ${code}` }));
// A bot that has gone is reported by its exit.
bot.stdin.on("error", () => {});

port.on("message", (line: string | null) => {
  received = 0;
  if (line === null) bot.stdin.end();
  else bot.stdin.write(`${line}\n`);
});
