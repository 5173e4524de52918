/** `stackwise serve` in a process of its own, under clients in this one. Exits with 1 if a target is missed. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createAgent, parseAgent } from "stackwise/ai";
import { CardLibrary, Matchup, positionOf, Session } from "stackwise/engine";
import { bundledNames } from "../app/src/decks/bundled.ts";
import type { GameState } from "../app/src/games/protocol.ts";
import { requestedDeck } from "../app/src/games/requested.ts";
import type { CreatedGame } from "../app/src/server/protocol.ts";

const CLIENTS = 8;
const DEADLINE_MS = 200;
const WARM_UP_SECONDS = 3;
/** One game in this many is played to its end. The rest are conceded early, to keep the run short. */
const WHOLE_GAME_EVERY = 10;
const ANSWERS_BEFORE_CONCEDING = 5;
const TARGETS = { lateMs: 25, healthMs: 20, memoryGrowth: 0.1 };

const { values } = parseArgs({
  options: { seconds: { type: "string", default: "15" }, games: { type: "string", default: "1000" } },
});
const names = bundledNames();
const pairAt = (index: number) => [index, index + 1].map((each) => names[each % names.length] as string);

/** Decisions of greedy games between the bundled decks, as a client would post them. */
function requests(): string[] {
  const library = new CardLibrary();
  return names.flatMap((_, seed) => {
    const decks = pairAt(seed).map((name) => requestedDeck(name, library).main);
    const session = new Session(new Matchup(decks).deal({ seed }), { decks });
    const player = createAgent(parseAgent("greedy"), seed);
    const bodies: string[] = [];
    for (let { decision } = session; decision !== null; { decision } = session) {
      const body = { position: positionOf(session, decision.seat), agent: "search:ms=30000", deadlineMs: DEADLINE_MS };
      if (session.game.turn > 2) bodies.push(JSON.stringify(body));
      session.answer(player.choose(session.view(decision.seat), decision));
    }
    return bodies;
  });
}

const home = mkdtempSync(join(tmpdir(), "stackwise-"));
const server = spawn(process.execPath, ["dist/cli.js", "serve", "--port", "0"], {
  env: { ...process.env, STACKWISE_HOME: home, STACKWISE_API_KEY: "" },
  stdio: ["ignore", "pipe", "inherit"],
});
const [greeting] = await once(createInterface({ input: server.stdout }), "line");
const url = String(greeting).split(" ").at(-1);

async function call(path: string, body?: string, token = ""): Promise<string> {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const response = await fetch(url + path, { method: body ? "POST" : "GET", headers, body });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.text();
}

async function timed(path: string, body?: string): Promise<number> {
  const started = performance.now();
  await call(path, body);
  return performance.now() - started;
}

const together = (client: () => Promise<void>) => Promise.all(Array.from({ length: CLIENTS }, client));
const quantile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? 0;

async function underLoad(bodies: string[], seconds: number) {
  const end = performance.now() + 1000 * seconds;
  const [late, health]: [number[], number[]] = [[], []];
  let sent = 0;
  const deciding = together(async () => {
    while (performance.now() < end)
      late.push((await timed("/v1/decide", bodies[sent++ % bodies.length])) - DEADLINE_MS);
  });
  for (; performance.now() < end; await sleep(25)) health.push(await timed("/healthz"));
  await deciding;
  return { late, health };
}

async function playGame(seed: number): Promise<void> {
  const [mine, theirs] = pairAt(seed);
  const request = { seats: [{ deck: mine }, { deck: theirs, agent: "greedy" }], seed };
  const { id, tokens, state }: CreatedGame = JSON.parse(await call("/v1/games", JSON.stringify(request)));
  for (let { decision, decisionNumber }: GameState = state; decision !== null; ) {
    if (seed % WHOLE_GAME_EVERY !== 0 && decisionNumber > ANSWERS_BEFORE_CONCEDING)
      return void (await call(`/v1/games/${id}/concede`, "{}", tokens[0] ?? ""));
    const candidate = decision.kind === "confirm" ? 0 : decision.candidates.length - 1;
    const answer = JSON.stringify({ decision: decisionNumber, answer: { candidate } });
    ({ decision, decisionNumber } = JSON.parse(await call(`/v1/games/${id}/answer`, answer, tokens[0] ?? "")));
  }
}

/** Resident megabytes after each tenth of the games. */
async function memoryOver(games: number): Promise<number[]> {
  const sizes: number[] = [];
  let played = 0;
  for (let tenth = 1; tenth <= 10; tenth++) {
    await together(async () => {
      while (played < (games * tenth) / 10) await playGame(played++);
    });
    sizes.push(Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(await call("/metrics"))?.[1]) / 2 ** 20));
  }
  return sizes;
}

function verdict(figure: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"} ${figure}`);
  if (!isMet) process.exitCode = 1;
}

const spread = (times: number[]) => [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1)).join(" / ");

try {
  const bodies = requests();
  await underLoad(bodies, WARM_UP_SECONDS);
  const { late, health } = await underLoad(bodies, Number(values.seconds));
  console.log(`${CLIENTS} clients with a deadline of ${DEADLINE_MS} ms; times are median / 99% / worst`);
  verdict(`${late.length} replies, past their deadline by ${spread(late)} ms`, quantile(late, 0.99) <= TARGETS.lateMs);
  verdict(`/healthz meanwhile in ${spread(health)} ms`, quantile(health, 0.99) <= TARGETS.healthMs);
  const sizes = await memoryOver(Number(values.games));
  const [early, last] = [Math.max(...sizes.slice(0, 5)), Math.max(...sizes.slice(5))];
  verdict(`megabytes over ${values.games} games: ${sizes.join(" ")}`, last <= early * (1 + TARGETS.memoryGrowth));
} finally {
  server.kill();
  await once(server, "close");
  rmSync(home, { recursive: true });
}
