import { BASIC_LAND_TYPES } from "../../card/index.ts";
import { phrase, type Rules, synonym } from "./rules.ts";

/** Choices of a word or a player, which are noted on the source. */
export const choices: Rules = {
  command: [phrase("choose {valueChoice}", { kind: "chooseValue" })],
  compound: [synonym("choose {0:valueChoice} and {1:valueChoice}", [{ kind: "chooseValue" }, { kind: "chooseValue" }])],
  valueChoice: [
    phrase("a color [other than {except:anyColor}]", { value: "color" }),
    phrase("a creature type [other than {except:anySubtype}]", { value: "creatureType" }),
    phrase("a basic land type", { value: "landType", among: [...BASIC_LAND_TYPES] }),
    phrase("a land type", { value: "landType" }),
    phrase("a card type [other than {except:anyType}]", { value: "cardType" }),
    phrase("a {players:playerSort}", { value: "player" }),
    phrase("(a|any) card name", { value: "name" }),
    phrase("a [nonbasic<filter.notSupertypes.0=basic>] {filter.types:anyType} card name", { value: "name" }),
    phrase("a {filter.notTypes:nonTypes} card name", { value: "name" }),
  ],
  qualifier: [synonym("with that name <justChosen>", { chosen: "name" })],
};
