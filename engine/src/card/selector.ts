import * as z from "zod";
import { eventPattern } from "./event.ts";
import type { Named } from "./named.ts";
import { condition, definePart, filter, flag, list, node, optional, quantity, selector } from "./node.ts";

/** How many to pick: one when left out. */
const howMany = {
  count: optional(quantity),
  /** Fewer than `count` will do, down to none. With no `count`: any number. */
  upTo: flag,
};

/** Names objects, players or both. */
export const selectorSchema = definePart(
  "selector",
  z.union([
    z.enum([
      "self",
      "you",
      "opponents",
      "players",
      "activePlayer",
      "defendingPlayer",
      /** What the source enchants or equips. */
      "attached",
      /** The parts of the event that triggered the ability, or that it replaces: see `event-types.ts`. */
      "eventSubject",
      "eventOther",
      "eventPlayer",
      /** The member in hand: of a `forEach`, of an instruction's `who`, of damage's recipients, of a static's class. */
      "each",
      /** The source in hand, in the amount or the recipient of a damage instruction. */
      "dealer",
      /** The cards last looked at or revealed that no later instruction took. */
      "rest",
      /** The cards that the source exiled (CR 607.2a). */
      "linked",
      /** The player whom an earlier triggered ability of the source targeted (CR 607.1). */
      "linkedPlayer",
      /** The player who was chosen for the source. */
      "chosenPlayer",
      /** The object or player being tested, in a filter's `where` or bounds, or in `those`. */
      "candidate",
      /** The source and the creature that it is paired with, or nothing while it is unpaired. */
      "pair",
      /** The creatures that were tapped to convoke the source (CR 702.51c). */
      "convokers",
      /** What the source's one `choose` instruction last chose, while it is still that object (CR 607.2d). */
      "chosenObject",
      /** The creature that the source haunts. */
      "haunted",
    ]),
    z.discriminatedUnion("kind", [
      /** Declares a target. Ids count from 0 in the order of the text, through the whole ability. */
      node("target", {
        id: z.int().min(0),
        filter: optional(filter),
        /** Also objects of another zone: "target spell or permanent". */
        orFilter: optional(filter),
        players: optional(selector),
        ...howMany,
        /** All of them have the same controller, or graveyard, or each a different one. */
        holders: optional(z.enum(["same", "different"])),
        /** With `upTo`: "one or two targets". */
        atLeastOne: flag,
        /** Differs from the ability's earlier targets: "any other target". */
        distinct: flag,
        /** An opponent picks it, though it is still the controller's target (CR 601.6). */
        by: optional(z.literal("opponents")),
      }),
      node("targeted", { id: z.int().min(0) }),
      node("all", { filter }),
      /** Chosen on resolution, by `by`, or else by the player who carries out the instruction. */
      node("choose", {
        filter: optional(filter),
        players: optional(selector),
        ...howMany,
        by: optional(selector),
        random: flag,
      }),
      /** The top cards of a library: that of the player who carries out the instruction when `of` is left out. */
      node("top", {
        count: quantity,
        of: optional(selector),
        /** `count` is how many are left at the bottom. */
        allBut: flag,
      }),
      /** What the latest instruction or cost of that kind did act on: `"sacrifice"` is "the sacrificed creature". */
      node("result", {
        of: z.string(),
        /** Only those that reached a graveyard: "dies this way". */
        buried: flag,
      }),
      /** Those of `of` that fit the filter, wherever they are or as they last were, and of which `where` holds. */
      node("those", { of: selector, filter: optional(filter), where: optional(condition) }),
      /** The subjects of this turn's matching events. */
      node("involved", { event: eventPattern }),
      /** The players and permanents that these are attacking. */
      node("attackedBy", { of: selector }),
      /** In a granted ability, the object that grants it (CR 201.5a). The engine fills in `object` as it does so. */
      node("granter", { object: optional(z.int()) }),
      node("controllerOf", { of: selector }),
      node("ownerOf", { of: selector }),
      node("union", { of: list(selector) }),
    ]),
  ]),
);
export type Selector = Named<z.infer<typeof selectorSchema>>;
