import { COLORS, type Face, FLAG_KEYWORDS } from "../card/index.ts";
import { toOracleFace } from "../oracle/describe.ts";
import { rulesText, typeLine } from "../oracle/index.ts";
import { MANA_LETTERS, Type, typeWords, wordsOf } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import type { Profile } from "../profile/profile.ts";
import { manaValueOf } from "../query/characteristics.ts";
import { blockedBy, isBlocking } from "../rules/combat/block.ts";
import { allCountersOn } from "../rules/counters.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { notesOn } from "../state/notes.ts";
import * as objects from "../state/objects.ts";
import { stated } from "../view/stated.ts";
import { idsOfSeen, isHidden, type Onlooker, outsideId } from "./onlooker.ts";
import type { CardView, FaceView } from "./view-schema.ts";

const { cardOf, exists, hasStatus, isCreature, typesOf, zoneOf } = objects;

const COLOR_LETTERS = [...MANA_LETTERS.slice(0, COLORS.length)];

/** A face as it would be printed. Writing rules text is slow, so it is done once. */
export const presentFace = /* @__PURE__ */ once((face: Face): FaceView => {
  const { name, mana_cost = "", type_line, oracle_text = "", colors = [], ...numbers } = toOracleFace(face);
  const { power, toughness, loyalty, defense } = numbers;
  const stats = power === undefined ? (loyalty ?? defense ?? null) : `${power}/${toughness}`;
  return { name, manaCost: mana_cost, typeLine: type_line, text: oracle_text, colors, stats };
});

/** With the abilities that it has gained, and without those that it has lost. */
const presentText = /* @__PURE__ */ once(({ definition, abilities }: Profile): string => {
  const printed = definition.abilities ?? [];
  const isAsPrinted = abilities.length === printed.length && abilities.every((each, at) => each === printed[at]);
  return isAsPrinted ? presentFace(definition).text : rulesText({ ...definition, abilities: [...abilities] });
});

function presentTypeLine(types: number, { subtypes }: Profile): string {
  const words = [...typeWords(types & ~Type.CardTypes), ...typeWords(types & Type.CardTypes)] as Face["types"];
  return typeLine({ name: "", types: words, ...(subtypes.length > 0 && { subtypes: [...subtypes] }) });
}

function otherFace(game: Game, row: Id): FaceView | undefined {
  const card = cardOf(game, row);
  if (card === game.table.unknown || card.card === null) return undefined;
  const other = objects.faceOf(game, row).name === card.name ? card.card.back : card.definition;
  return other && presentFace(other);
}

function stateOf(game: Game, row: Id, onlooker: Onlooker) {
  const { designations, chosen } = notesOn(game, row);
  const idIfThere = (id: Id) => (exists(game, id) ? outsideId(game, id, onlooker) : null);
  const flag = (status: Status) => hasStatus(game, row, status) || undefined;
  return {
    ...stated({
      otherFace: otherFace(game, row),
      token: flag(Status.Token),
      faceDown: flag(Status.FaceDown),
      tapped: flag(Status.Tapped),
      summoningSick: isCreature(game, row) ? flag(Status.SummoningSick) : undefined,
      phasedOut: zoneOf(game, row) === Zone.PhasedOut || undefined,
      damage: objects.damageOn(game, row),
      counters: allCountersOn(game, row),
      designations: stated({ ...designations }),
      chosen,
      attachedTo: idIfThere(objects.hostOf(game, row)) ?? undefined,
      blocked: flag(Status.Blocked),
    }),
    ...(flag(Status.Attacking) && { attacking: idIfThere(objects.defenderOf(game, row)) }),
    ...(isBlocking(game, row) && { blocking: idsOfSeen(game, blockedBy(game, row), onlooker) }),
  };
}

/** An object of a masked game that is not hidden, as it is or as it last was. */
export function presentCard(game: Game, id: Id, onlooker: Onlooker): CardView {
  const row = objects.lastKnown(game, id);
  const profile = objects.profileOf(game, row);
  const types = typesOf(game, row) & ~Type.Unknown;
  const named = profile.all("keyword").map(({ keyword }) => keyword);
  return {
    id: outsideId(game, id, onlooker),
    ...presentFace(profile.definition),
    name: hasStatus(game, row, Status.FaceDown) ? "Face-down card" : profile.name,
    typeLine: presentTypeLine(types, profile),
    text: presentText(profile),
    colors: wordsOf(objects.colorsOf(game, row), COLOR_LETTERS),
    types: typeWords(types),
    keywords: [...new Set([...wordsOf(objects.keywordsOf(game, row), FLAG_KEYWORDS), ...named])],
    manaValue: manaValueOf(game, row),
    owner: objects.ownerOf(game, row),
    controller: objects.controllerOf(game, row),
    ...(isCreature(game, row) && { power: objects.powerOf(game, row), toughness: objects.toughnessOf(game, row) }),
    ...stateOf(game, row, onlooker),
  };
}

/** Null for what is no card in sight: nothing, a player, an ability or a hidden card. */
export function cardIfSeen(game: Game, id: Id, onlooker: Onlooker): CardView | null {
  const isCard = id >= game.seats && !hasStatus(game, objects.lastKnown(game, id), Status.Ability);
  return isCard && !isHidden(game, id, onlooker) ? presentCard(game, id, onlooker) : null;
}
