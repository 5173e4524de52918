import * as z from "zod";
import { except } from "../copy.ts";
import { designation, face, flag, list, node, optional, quantity, selector, who, withCounters } from "../node.ts";

export const layoutEffects = [
  /** Either `token` says what it is, or it is a copy of each object of `copyOf`. */
  node("createToken", {
    who,
    token: optional(face),
    /** The back face of a double-faced token. */
    back: optional(face),
    copyOf: optional(selector),
    except,
    amount: quantity,
    tapped: flag,
    attacking: flag,
    attachedTo: optional(selector),
    /** Other tokens, which are created at the same time. */
    others: optional(list(z.strictObject({ token: face, amount: quantity, tapped: flag }))),
    withCounters,
  }),
  node("transform", { what: selector }),
  node("flip", { what: selector }),
  node("turnFaceDown", { what: selector }),
  /** The Room's door, from 1, and the face that it has afterwards. No card says this: a Room's special actions do. */
  node("unlock", { door: z.int().min(1).max(2), face }),
  /** Exiles what `what` chooses among the player's other permanents and the cards in their graveyard (CR 702.167b). */
  node("exileMaterials", { what: selector, orMore: flag }),
  /** With the source, if both are unpaired creatures of its controller's (CR 702.95c). */
  node("pair", { what: selector }),
  node("venture", { who, undercity: flag }),
  node("ringTempts", {}),
  /** Exiles the source haunting that creature (CR 702.55a). */
  node("haunt", { what: selector }),
  /** A cloaked card also has ward {2} while it is face down (CR 701.58a). */
  node("manifest", { who, what: selector, cloak: flag }),
  node("manifestDread", { who }),
  /** `level` is 1 when left out, and 0 takes the designation away. */
  node("designate", { what: selector, as: designation, level: optional(quantity) }),
  /** Taps other untapped creatures of the player's with at least this total power (CR 702.122a, 702.171a). */
  node("crew", { amount: quantity, saddle: flag, teamwork: flag }),
] as const;
