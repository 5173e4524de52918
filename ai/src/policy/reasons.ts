import { type Id, labelOf } from "stackwise/engine";
import { isLandDrop } from "./lands.ts";
import type { Outlook } from "./outlook.ts";
import type { Play } from "./play.ts";
import { verdictsOn } from "./response.ts";
import { changesNothing } from "./threat.ts";
import { announce } from "./trial.ts";
import type { Verdict, VerdictKind } from "./verdict.ts";
import { WIN } from "./worth.ts";

interface Words {
  readonly subject: string;
  readonly other: string;
  readonly worth: string;
}

const SENTENCES: Record<VerdictKind, (words: Words) => string> = {
  kills: ({ subject, worth }) => `removes ${subject}, worth ${worth}`,
  mayKill: ({ subject }) => `may remove ${subject}`,
  twoForOne: ({ subject, other }) => `two for one: removes ${subject}, and ${other} with it`,
  redundant: ({ subject }) => `the stack already deals with ${subject}`,
  tooSmall: ({ subject }) => `not enough to kill ${subject} by itself`,
  cannotKill: ({ subject }) => `cannot remove ${subject}`,
  counters: ({ subject, worth }) => `counters ${subject}, worth ${worth} on this board`,
  foils: ({ subject }) => `keeps ${subject} from resolving`,
  canPay: ({ subject }) => `the opponent can pay for ${subject}`,
  cannotCounter: ({ subject }) => `cannot counter ${subject}`,
  keepCounter: ({ other, worth }) => `the last counter is better kept for ${other}, worth ${worth}`,
  saves: ({ subject, other }) => `saves ${subject} from ${other}`,
  survives: ({ other }) => `keeps ${other} from winning the game`,
  cashesIn: ({ subject, other }) => `uses ${subject}, which is lost to ${other} anyway`,
};

const decidesTheGame = (points: number) => points > WIN / 4;

/** Players know what a card in hand is worth, and not what a point is. */
const inCards = (points: number, { parameters }: Outlook) =>
  `${Math.max(0.1, points / parameters.card).toFixed(1)} cards`;

function inWords(outlook: Outlook, { kind, subject, other, points = 0 }: Verdict): string {
  const { game, seat } = outlook;
  const label = (id: Id) => labelOf(game, id, { viewer: seat });
  return SENTENCES[kind]({
    subject: label(subject),
    other: other === undefined ? "the stack" : label(other),
    worth: decidesTheGame(points) ? "the game" : inCards(points, outlook),
  });
}

function summary(outlook: Outlook, { gain, wins, isTimely }: Play): string {
  if (wins) return "wins this turn";
  if (gain <= 0) return "gains less than it costs";
  if (!isTimely) return "can wait for a better moment";
  if (decidesTheGame(gain)) return "avoids losing the game";
  return `gains the worth of ${inCards(gain, outlook)} by the end of the turn`;
}

/** Why a play stands where it does in a ranking. */
export function reasonsFor(outlook: Outlook, play: Play): string[] {
  if (play.move === null) return [];
  if (isLandDrop(play.move)) return ["makes the turn's land drop"];
  if (!outlook.readsStack) return [summary(outlook, play)];
  const after = announce(outlook, play.answers);
  const reasons = verdictsOn(outlook, after).map((verdict) => inWords(outlook, verdict));
  if (reasons.length === 0 && play.gain <= 0 && changesNothing(outlook, after)) return ["changes nothing on the board"];
  return [...reasons, summary(outlook, play)];
}
