import type { Effect, Of } from "../../../card/index.ts";
import { list, phrase, type Rules, table } from "../rules.ts";

type Modal = Of<Effect, "modal">;

/** With no `max`, every mode may be chosen. */
const upToAll = {
  read: (modal: Modal) => ({ ...modal, max: modal.modes.length }),
  write: ({ max, ...modal }: Modal) => (max === modal.modes?.length ? [modal] : []),
};

export const modes: Rules = {
  /** All the instructions of an ability. */
  effects: [phrase("{sentences}"), phrase("{0:modal}")],
  modal: [
    phrase("choose {modeCount} — • {modes:modeList}", { kind: "modal" }),
    phrase("choose (one or more<min=1>|any number<min=0>) — • {modes:modeList}", { kind: "modal" }, upToAll),
    phrase("spree . + {modes:pricedModeList}", { kind: "modal", min: 1 }, upToAll),
  ],
  modeCount: table({
    one: { min: 1, max: 1 },
    two: { min: 2, max: 2 },
    three: { min: 3, max: 3 },
    "one or both": { min: 1, max: 2 },
    "up to one": { min: 0, max: 1 },
    "up to two": { min: 0, max: 2 },
  }),
  modeList: [list("mode", ". •", { between: ". •", min: 2 })],
  mode: [phrase("{effects:sentences}")],
  pricedModeList: [list("pricedMode", ". +", { between: ". +", min: 2 })],
  pricedMode: [phrase("{cost.mana:mana} — {mode}")],
};
