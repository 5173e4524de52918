import type { Instruction } from "stackwise/engine";
import { counted } from "../format.ts";
import type { EntryReport, ReachReport } from "./report.ts";

const REASONS = {
  hidden: "it depends on a hidden card",
  chance: "it depends on chance",
  limit: "it can go too many ways to list",
};

function verdict(node: Instruction): string {
  const { certainty, chooser, actsOn, aimedAt, amounts, created, possible } = node;
  if (certainty !== "exact") {
    const reason = certainty === "choice" ? `player${chooser} has yet to choose` : REASONS[certainty];
    return `cannot say: ${reason}${possible.length > 0 ? `; it might act on ${possible.join(", ")}` : ""}`;
  }
  const names = actsOn.map((name, index) => (amounts ? `${name} (${amounts[index]})` : name));
  if (created > 0) names.push(counted(created, "new object"));
  if (names.length === 0) return "acts on nothing";
  const redirected = aimedAt.some((name) => !actsOn.includes(name)) ? `, though aimed at ${aimedAt.join(", ")}` : "";
  const option = node.conditional
    ? `, depending on ${chooser === null ? "a choice" : `player${chooser}'s choice`}`
    : "";
  return `acts on ${names.join(", ")}${redirected}${option}`;
}

function tree(nodes: readonly Instruction[]): string[] {
  return nodes.flatMap((node, index) => {
    const [branch, trunk] = index === nodes.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    const below = node.nodes.length > 0 ? tree(node.nodes) : [verdict(node)];
    return [branch + node.text.replaceAll("\n", " "), ...below.map((line) => trunk + line)];
  });
}

function describeEntry({ name, kind, controller, viewer, nodes }: EntryReport): string[] {
  const heading = `${name} (player${controller}'s ${kind === "spell" ? kind : `${kind} ability`}, as player${viewer} sees it)`;
  return [heading, ...(nodes.length > 0 ? tree(nodes) : ["└─ no instructions"]), ""];
}

export function describeReach({ entries, projection }: ReachReport): string[] {
  if (entries.length === 0) return ["The stack is empty."];
  const { viewer, doomed, players, complete } = projection;
  const fates = doomed.map(
    ({ name, onStack, fate }) =>
      `${name} ${fate === "certain" ? "will" : "may"} ${onStack ? "not resolve" : "leave the battlefield"}`,
  );
  const lives = players.map(({ life: { min, max }, loses }, seat) => {
    const loss = loses === null ? "" : ` and ${loses === "certain" ? "will" : "may"} lose`;
    return `player${seat} ends at ${min === max ? min : `${min} to ${max}`} life${loss}`;
  });
  const caveat = complete ? [] : ["hidden cards or further choices could change more"];
  return [
    ...entries.flatMap(describeEntry),
    `If everyone passes, as player${viewer} sees it:`,
    ...[...fates, ...lives, ...caveat].map((line) => `  ${line}`),
  ];
}
