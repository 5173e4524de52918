import type { Designation } from "../card/designation.ts";
import { type EventType, ZONES } from "../card/index.ts";
import { scriptOf } from "../profile/script.ts";
import { allTargets } from "../rules/casting/targets.ts";
import { entryOf } from "../rules/stack.ts";
import { backOf } from "../rules/transform.ts";
import type { GameEvent } from "../state/event.ts";
import type { Game, Observer } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Stage, Status, Zone } from "../state/layout.ts";
import { cardOf, faceOf, hasStatus, isCreature, isPlayer, lastKnown } from "../state/objects.ts";
import { lifeOf } from "../state/seats.ts";
import { countIn } from "../state/zones.ts";
import { effectsInWords } from "./effect-words.ts";
import { labelOf, labelsOf, type Reader } from "./labels.ts";

/** The parts of an event, in a reader's words. */
interface Told {
  readonly game: Game;
  readonly event: GameEvent;
  readonly reader: Reader;
  readonly player: string;
  readonly subject: string;
  readonly other: string;
}

const counted = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** "(X = 2, kicker) targeting Hill Giant". */
function choices({ game, reader }: Told, id: Id): string {
  const entry = entryOf(game, id);
  if (entry === undefined) return "";
  const { frame } = entry;
  const script = scriptOf(entry.effects);
  const modes = frame.modes
    .flatMap((mode) => script.modal?.modes[mode] ?? [])
    .map(({ effects }) => effectsInWords(effects));
  const isSecret = hasStatus(game, id, Status.FaceDown);
  const notes =
    entry.kind === "triggered" || isSecret
      ? []
      : [...(frame.x > 0 ? [`X = ${frame.x}`] : []), ...(entry.kind === "spell" ? new Set(frame.paid) : []), ...modes];
  const targets = allTargets(script, frame);
  return `${notes.length > 0 ? ` (${notes.join(", ")})` : ""}${targets.length > 0 ? ` targeting ${labelsOf(game, targets, reader)}` : ""}`;
}

function moved({ game, event, subject }: Told): string | null {
  const { from, to } = event;
  if (to === Zone.Stack || (from === Zone.Stack && to === Zone.Graveyard) || game.stage === Stage.Mulligan) return null;
  if (from === Zone.Battlefield && to === Zone.Graveyard && isCreature(game, lastKnown(game, event.other)))
    return `${subject} dies`;
  return to === Zone.Exile
    ? `${subject} is exiled`
    : `${subject} goes from ${from === Zone.Exile ? "" : "the "}${ZONES[from as number]} to the ${ZONES[to as number]}`;
}

function designated({ event: { detail, amount }, subject }: Told): string {
  const lines: Partial<Record<Designation, string>> = {
    monarch: `${subject} becomes the monarch`,
    initiative: `${subject} takes the initiative`,
    "city's blessing": `${subject} gets the city's blessing`,
    "enduring story": `${subject} gets an enduring story`,
    speed: `${subject} has speed ${amount}`,
    ring: `the Ring tempts ${subject}`,
    "dungeons completed": `${subject} completes a dungeon`,
    day: "it becomes day",
    night: "it becomes night",
    "class level": `${subject} becomes level ${amount}`,
    "tribute paid": `tribute is paid to ${subject}`,
  };
  return lines[detail as Designation] ?? `${subject} becomes ${detail}`;
}

const SENTENCES: { [Type in EventType]?: (told: Told) => string | null } = {
  step: ({ game, event, player }) =>
    event.detail === "untap"
      ? `Turn ${game.turn}: ${player} (life ${lifeOf(game, event.player)}, ${counted(countIn(game, event.player, Zone.Hand), "card")} in hand)`
      : null,
  move: moved,
  destroy: ({ subject }) => `${subject} is destroyed`,
  enter: ({ game, event, subject, player }) =>
    event.from === Zone.Gone
      ? `${player} creates ${subject}`
      : event.from === Zone.Stack || game.stage === Stage.Resolve
        ? `${subject} enters`
        : null,
  draw: ({ game, player, subject }) => (game.stage === Stage.Mulligan ? null : `${player} draws ${subject}`),
  mill: ({ player, subject }) => `${player} mills ${subject}`,
  discard: ({ player, subject }) => `${player} discards ${subject}`,
  sacrifice: ({ player, subject }) => `${player} sacrifices ${subject}`,
  play: ({ player, subject }) => `${player} plays ${subject}`,
  cast: (told) => `${told.player} casts ${told.subject}${choices(told, told.event.subject)}`,
  activate: (told) => `${told.player} activates ${told.subject}${choices(told, told.event.other)}`,
  resolve(told) {
    const entry = entryOf(told.game, told.event.subject);
    return entry && entry.kind !== "spell"
      ? `${told.subject} resolves${entry.kind === "triggered" ? choices(told, entry.id) : ""}: ${effectsInWords(entry.effects)}`
      : null;
  },
  counter: ({ subject }) => `${subject} is countered`,
  attack: ({ subject, other }) => `${subject} attacks ${other}`,
  block: ({ subject, other }) => `${subject} blocks ${other}`,
  damage: ({ game, event, subject, other }) =>
    `${subject} deals ${event.amount} damage to ${other}${isPlayer(game, event.other) ? ` (life ${lifeOf(game, event.other)})` : ""}`,
  gainLife: ({ game, event, player }) => `${player} gains ${event.amount} life (life ${lifeOf(game, event.player)})`,
  loseLife: ({ game, event, player }) =>
    event.detail === "damage" ? null : `${player} loses ${event.amount} life (life ${lifeOf(game, event.player)})`,
  putCounters: ({ event, subject }) => `${subject} gets ${counted(event.amount, `${event.detail} counter`)}`,
  transform: ({ game, event, subject }) => {
    const [front, back] = [cardOf(game, event.subject), backOf(game, event.subject)];
    return `${faceOf(game, event.subject) === back ? front.name : back?.name} transforms into ${subject}`;
  },
  designate: designated,
  crew: ({ subject, other }) => `${subject} crews ${other}`,
  saddle: ({ subject, other }) => `${subject} saddles ${other}`,
  exploit: ({ subject, other }) => `${subject} exploits ${other}`,
  turnFaceUp: ({ subject }) => `${subject} is turned face up`,
  reveal: ({ player, subject }) => `${player} reveals ${subject}`,
  scry: ({ event, player }) => `${player} scries ${event.amount}`,
  surveil: ({ event, player }) => `${player} surveils ${event.amount}`,
  shuffle: ({ game, player }) => (game.stage === Stage.Mulligan ? `${player} takes a mulligan` : `${player} shuffles`),
  lose: ({ player }) => `${player} loses the game`,
};

/** An event that has just happened, in words that show a reader nothing they may not see. Null if it is not worth a line. */
export function tell(game: Game, event: GameEvent, reader: Reader): string | null {
  const sentence = SENTENCES[event.on];
  if (sentence === undefined) return null;
  const label = (id: Id) => (id === NONE ? "" : labelOf(game, id, reader));
  // What left play is named as it was there.
  const leftPlay =
    event.to !== NONE &&
    event.to !== Zone.Battlefield &&
    (event.from === Zone.Battlefield || event.from === Zone.Stack);
  return sentence({
    game,
    event,
    reader,
    player: label(event.player),
    subject: label(leftPlay ? event.other : event.subject),
    other: event.to === NONE ? label(event.other) : "",
  });
}

/** An observer that tells a game line by line. Lines within a turn are indented under it. */
export function narrator(reader: Reader, write: (line: string) => void): Observer {
  return (game, event) => {
    const line = tell(game, event, reader);
    if (line !== null) write(event.on === "step" || game.stage === Stage.Mulligan ? line : `  ${line}`);
  };
}
