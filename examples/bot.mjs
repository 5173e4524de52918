// stackwise match aggro control --agent "exec:node examples/bot.mjs"
import { createInterface } from "node:readline";

const say = (message) => console.log(JSON.stringify(message));

function choose({ kind, purpose, candidates }, { seat }) {
  if (purpose === "mulligan" || kind === "block") return candidates[0];
  const face = candidates.find(({ answer }) => answer.pick?.includes(`player${1 - seat}`));
  const land = candidates.find(({ label }) => label.startsWith("Play "));
  const spell = candidates.find(({ label }) => label.startsWith("Cast "));
  const allOut = kind === "attack" ? candidates[1] : undefined;
  return face ?? land ?? spell ?? allOut ?? candidates[0];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { type, decisionNumber, decision, view } = JSON.parse(line);
  if (type === "hello") say({ type: "ready", protocol: 1 });
  if (type === "decision") say({ decision: decisionNumber, answer: { candidate: choose(decision, view).id } });
}
