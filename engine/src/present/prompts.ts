import type { ConfirmDecision, Decision } from "../choice/decision.ts";
import { spellOut } from "../keywords/spell-out.ts";
import { describeAbility } from "../oracle/index.ts";
import { capitalize, spaced } from "../oracle/syntax/tokens.ts";
import { mulligansTaken } from "../rules/mulligan.ts";
import { entryOf } from "../rules/stack.ts";
import type { Inquiry } from "../scenario/every-answer.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { isPermanent, isPlayer, lastKnown, profileOf } from "../state/objects.ts";
import { paymentInWords } from "../view/effect-words.ts";
import { labelOf, type Reader } from "../view/labels.ts";
import { instructionText } from "./instructions.ts";

function howMany({ min, max }: { min: number; max: number }, noun: string): string {
  const nouns = max === 1 ? noun : `${noun}s`;
  if (min === max) return `${min === 1 ? "a" : min} ${nouns}`;
  return `${min === 0 ? "up to" : `${min} to`} ${max} ${nouns}`;
}

const nounFor = (game: Game, id: Id) => (isPlayer(game, id) ? "player" : isPermanent(game, id) ? "permanent" : "card");

/** The ability that offers a replacement, as it is printed. */
function offerOf(game: Game, source: Id): string {
  const offers = profileOf(game, lastKnown(game, source)).abilities.filter((ability) =>
    spellOut(ability).some((part) => part.kind === "replacement" && part.optional),
  );
  return offers.length > 0 ? ` (${offers.map(describeAbility).join(" ").replace(/\.$/, "")})` : "";
}

function confirmation(game: Game, { purpose, seat, name, frame, effect }: ConfirmDecision): string {
  if (purpose === "mulligan") {
    const taken = mulligansTaken(game, seat);
    return taken > 0 ? `Mulligan again? Keeping puts ${taken} on the bottom` : "Mulligan?";
  }
  if (purpose === "optionalCost") return `Pay the ${name ?? "optional"} cost?`;
  if (purpose === "replacement") return `Use this?${frame && frame.source !== NONE ? offerOf(game, frame.source) : ""}`;
  if (effect?.kind === "unless") return `${paymentInWords(effect.cost)}?`;
  if (effect?.kind === "search") return "Search your library too?";
  return `${capitalize(name ?? "do this")}?`;
}

function request(game: Game, decision: Inquiry, reader: Reader): string {
  const { kind, purpose } = decision;
  if (kind === "divide") {
    const what = purpose === "combatDamage" ? `combat damage from ${labelOf(game, decision.source, reader)}` : "";
    return what ? `Assign ${decision.total} ${what}` : `Divide ${decision.total} among the targets`;
  }
  if (kind === "confirm") return confirmation(game, decision);
  if (kind === "number") {
    if (purpose === "timesPaid") return "Choose how many times to pay";
    return purpose === "lifeForMana"
      ? "Choose how many symbols to pay for with life"
      : `Choose ${purpose === "x" ? "X" : "a number"}`;
  }
  const choose = (noun: string, rest = "") => `Choose ${howMany(decision, noun)}${rest}`;
  const requests: Partial<Record<typeof purpose, string>> = {
    newTarget: choose("new target"),
    choose: choose(kind === "pick" ? nounFor(game, decision.options[0] as Id) : "card"),
    mulliganBottom: choose("card", " to put on the bottom"),
    handSize: choose("card", " to discard"),
    keepLegend: "Choose the legendary permanent to keep",
    leaveTapped: "Choose what stays tapped",
    enchant: "Choose what to enchant",
    defender: "Choose what it attacks",
    scry: "Choose the cards that go to the bottom",
    surveil: "Choose the cards that go to the graveyard",
    order: "Put the cards in order, topmost first",
    triggerOrder: "Put the triggers on the stack: the last one resolves first",
    replacement: "Choose the replacement to apply first",
    payment: "Choose how to pay",
    mana: "Choose the mana to add",
    counterKind: "Choose a kind of counter",
    oneOf: "Choose one",
    vote: "Make your choice",
    ...(kind === "pick" && { pile: "Choose the cards of the first pile" }),
  };
  return requests[purpose] ?? choose(spaced(purpose));
}

/** The instruction stands alone where it asks the question by itself. */
function withInstruction(decision: Inquiry, asked: string, instruction: string): string {
  const [, offer] = /^[^.]*? may ([^.]+)$/.exec(instruction) ?? [];
  if (decision.purpose === "may" && offer)
    return `${capitalize(offer.replace(/\btheir(?= library| hand| graveyard)/g, "your"))}?`;
  const isCountPlain = decision.kind === "pick" && (decision.min === decision.max || decision.max === 1);
  const saysItAll =
    instruction.startsWith("Choose") ||
    (decision.purpose === "choose" && isCountPlain) ||
    (decision.purpose === "mana" && instruction.startsWith("Add"));
  return saysItAll ? instruction : `${asked} (${instruction})`;
}

/** "Shock: Choose a target (This spell deals 2 damage to any target)". */
export function promptOf(game: Game, decision: Decision, reader: Reader): string {
  if (decision.kind === "attack") return "Declare attackers";
  if (decision.kind === "block") return "Declare blockers";
  if (decision.kind === "priority") {
    const top = game.stack.at(-1);
    return top ? `Respond to ${labelOf(game, top.id, reader)}, or pass` : "Make a move, or pass";
  }
  const { frame, effect, purpose } = decision;
  const isNamed = frame !== null && frame.source !== NONE && frame.source >= game.seats && purpose !== "combatDamage";
  const asker = isNamed ? `${labelOf(game, frame.source, reader)}: ` : "";
  const asked = request(game, decision, reader);
  if (effect === null || purpose === "mode" || purpose === "oneOf") return `${asker}${asked}`;
  const entry = entryOf(game, frame?.entry ?? NONE) ?? { kind: "activated", effects: [effect] };
  return `${asker}${withInstruction(decision, asked, instructionText(effect, entry))}`;
}
