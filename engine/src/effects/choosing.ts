import { CARD_TYPES, COLORS, type Effect, type Of } from "../card/index.ts";
import { CREATURE_TYPES, LAND_TYPES } from "../card/subtypes.ts";
import { ask, chooseAmong, pickOne, question } from "../choice/ask.ts";
import { nameIn } from "../choice/spelled-name.ts";
import { mayBeNamed } from "../query/chosen-name.ts";
import { select } from "../query/select.ts";
import { changed } from "../rules/changed.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { knows } from "../state/knowledge.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { cardOf, exists, hasStatus } from "../state/objects.ts";
import { playersOf } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { hasEnough, named, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";

type ChooseValue = Of<Effect, "chooseValue">;

const WORDS = { color: COLORS, creatureType: CREATURE_TYPES, landType: LAND_TYPES, cardType: CARD_TYPES, word: [] };
const CARD_ZONES = [Zone.Library, Zone.Hand, Zone.Battlefield, Zone.Graveyard, Zone.Exile, Zone.Stack];

/** Stands for the name of some card that is not in the game. */
const ANOTHER_NAME = "(another name)";

/** A list of the game's other names would tell the chooser what the hidden cards are. */
function namesKnown(game: Game, { filter = {} }: ChooseValue, frame: Frame): string[] {
  const cards = playersOf(game).flatMap((seat) => CARD_ZONES.flatMap((zone) => objectsIn(game, seat, zone)));
  const known = cards.filter((id) => knows(game, frame.actor, id) && !hasStatus(game, id, Status.Token));
  const names = known
    .flatMap((id) => {
      const { card } = cardOf(game, id);
      return card ? [card, ...(card.back ? [card.back] : [])] : [];
    })
    .flatMap((face) => (mayBeNamed(face, filter) ? [face.name] : []));
  return [...[...new Set(names)].sort(), ANOTHER_NAME];
}

/** It is asked even where no name is known, as any may be spelled out. */
function chosenName(game: Game, node: ChooseValue, frame: Frame): string {
  const options = namesKnown(game, node, frame).map((word, id) => ({ id, word }));
  const asked = question(frame.actor, "name", frame, node);
  const answer = ask(game, { kind: "option", ...asked, options, min: 1, max: 1, allowed: null });
  return nameIn(answer) ?? options[answer[0] as number]?.word ?? ANOTHER_NAME;
}

function chosenWord(game: Game, node: ChooseValue, frame: Frame): string {
  const { value, among, except, players = "players" } = node;
  if (value === "player")
    return String(pickOne(game, question(frame.actor, "choose", frame, node), select(game, players, frame)));
  if (value === "name") return chosenName(game, node, frame);
  const all: readonly string[] = among ?? WORDS[value];
  const words = except ? all.filter((word) => !except.includes(word)) : all;
  return words.length === 0
    ? ""
    : chooseAmong(game, question(frame.actor, value, frame, node), words, (word) => ({ word }));
}

export const chooseValue = defineEffect({
  kind: "chooseValue",
  bind: performers,
  apply(node, _, game, frame): undefined {
    const word = chosenWord(game, node, frame);
    note(game, frame.source, { chosen: { ...notesOn(game, frame.source).chosen, [node.value]: word } });
    changed(game, Aspect.Effects);
  },
});

export const choose = defineEffect({
  kind: "choose",
  bind: named,
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply(_, chosen, game, { source }) {
    if (game.table.linksChoices && chosen.length > 0 && exists(game, source)) {
      note(game, source, { chosenObjects: chosen });
      changed(game, Aspect.Effects);
    }
    return chosen;
  },
});
