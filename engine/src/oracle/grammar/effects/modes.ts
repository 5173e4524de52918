import type { Effect, Of } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { list, phrase, type Rules, table } from "../rules.ts";

type Modal = Of<Effect, "modal">;

const MOST_MODES = 10;

/** With no `max`, every mode may be chosen. */
const upToAll = {
  read: (modal: Modal) => ({ ...modal, max: modal.modes.length }),
  write: ({ max, ...modal }: Modal) => (max === modal.modes?.length ? [modal] : []),
};

export const modes: Rules = {
  /** All the instructions of an ability. */
  effects: [phrase("{sentences}", undefined, { only: (effects) => !says(effects, "again") }), phrase("{0:modal}")],
  spellText: [phrase("{effects.0:repeatingModal}", { kind: "spell" })],
  repeatingModal: [
    phrase(
      "choose {modeCount}. you may choose the same mode more than once. • {modes:modeList}",
      { kind: "modal", repeats: true },
      { only: ({ min, max }: Modal) => min === max },
    ),
  ],
  modal: [
    phrase(
      "choose {modeCount} [that hasn't been chosen (this turn<unchosen=thisTurn>|<unchosen=ever>)] — • {modes:modeList}",
      { kind: "modal" },
    ),
    phrase(
      "choose {modeCount}. if {instead.condition:conditions} [as you cast ~], {modesInstead} [instead]. • {modes:modeList}",
      { kind: "modal" },
    ),
    phrase("tiered • {modes:tierList}", { kind: "modal", min: 1, max: 1 }),
    phrase("choose (one or more<min=1>|any number<min=0>) — • {modes:modeList}", { kind: "modal" }, upToAll),
    phrase("spree . + {modes:pricedModeList}", { kind: "modal", min: 1 }, upToAll),
  ],
  modeCount: table({
    one: { min: 1, max: 1 },
    two: { min: 2, max: 2 },
    three: { min: 3, max: 3 },
    four: { min: 4, max: 4 },
    "one or both": { min: 1, max: 2 },
    "up to one": { min: 0, max: 1 },
    "up to two": { min: 0, max: 2 },
  }),
  modesInstead: table({
    "choose (both|two)": { instead: { min: 2, max: 2 } },
    "you may choose (both|two)": { instead: { min: 1, max: 2 } },
    "choose any number": { instead: { min: 0, max: MOST_MODES } },
    "choose one or more": { instead: { min: 1, max: MOST_MODES } },
  }),
  tierList: [list("pricedMode", ". •", { between: ". •", min: 2 })],
  modeList: [list("mode", ". •", { between: ". •", min: 2 })],
  mode: [phrase("{effects:sentences}")],
  pricedModeList: [list("pricedMode", ". +", { between: ". +", min: 2 })],
  pricedMode: [phrase("{cost.mana:mana} — {mode}")],
};
