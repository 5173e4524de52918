import type { Effect, EventPattern, Filter, Selector, ZoneName } from "../../card/index.ts";
import { isTree, kindOf, pick, rewrite, same, says, type Tree } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";

/** What selectors, events and instructions give a later pronoun to point to. */

/** The selector for the same thing, said again: a target is declared only once. */
export const again = <Part>(selector: Part): Part =>
  rewrite(selector, (part) => (kindOf(part) === "target" ? { kind: "targeted", id: (part as Tree).id } : undefined));

const isPlayers = (selector: unknown) => selector === "players" || selector === "opponents";

export function mentionOf(selector: Selector): Mention | undefined {
  if (selector === "self" || selector === "attached") return { selector, sort: "object" };
  if (selector === "defendingPlayer" || selector === "chosenPlayer" || selector === "activePlayer")
    return { selector, sort: "player" };
  if (selector === "rest") return { selector, sort: "object", plural: true };
  if (selector === "linked") return { selector, sort: "object", zone: "exile" };
  if (typeof selector === "string") return isPlayers(selector) ? { selector, sort: "player", plural: true } : undefined;
  switch (selector.kind) {
    case "granter":
      return { selector, sort: "object" };
    case "controllerOf":
    case "ownerOf":
      return { selector: again(selector), sort: "player" };
    case "target":
    case "choose": {
      const { filter, players, count = selector.upTo ? 2 : 1 } = selector;
      const sort = filter ? (players ? "either" : "object") : "player";
      const named = selector.kind === "target" ? again(selector) : undefined;
      return { selector: named, sort, plural: count !== 1, filter, zone: filter?.zone ?? "battlefield" };
    }
    case "all":
      return {
        selector: again(selector),
        sort: "object",
        plural: true,
        filter: selector.filter,
        zone: selector.filter.zone ?? "battlefield",
      };
    case "top":
      return {
        sort: "object",
        plural: selector.count !== 1 || selector.allBut || selector.of === "players",
        zone: "library",
        ...(selector.of === "opponents" && { filter: { zone: "library", controller: "opponents" } }),
      };
    default:
      return undefined;
  }
}

/** After "target creature an opponent controls", "that player" is its controller. */
export const impliedPlayer = ({ selector, filter, plural }: Mention): Mention[] =>
  filter?.controller === "attached"
    ? [{ selector: "attached", sort: "player" }]
    : selector && !plural && filter?.controller === "opponents"
      ? [
          {
            selector: { kind: filter.zone && filter.zone !== "stack" ? "ownerOf" : "controllerOf", of: selector },
            sort: "player",
          },
        ]
      : [];

const STAYS = ["attack", "enter", "damage", "tap"];

/** Where a card is after the event. A permanent that left is still spoken of as it was. */
const arrivalOf = ({ on, from, to, subject }: EventPattern): ZoneName | undefined =>
  on === "discard" || on === "mill"
    ? "graveyard"
    : from !== "battlefield" && pick(subject, ["filter", "token"]) === false
      ? to
      : undefined;

function eventRole(event: EventPattern, named: Selector | undefined, role: Selector): Mention[] {
  if (named === undefined || named === "you") return [];
  if (named === "self") return [{ selector: "self", sort: "object", argumentOf: 0 }];
  const members = isTree(named) && named.kind === "union" ? named.of : [named];
  const players = members.filter((member) => isPlayers(member) || member === "you");
  if (players.length === members.length || (named === "attached" && event.on === "attack" && role === "eventOther"))
    return [{ selector: role, sort: "player" }];
  if (players.length > 0) {
    const filter = members.map((member) => pick(member, ["filter"])).find(Boolean) as Filter | undefined;
    return [{ selector: role, sort: "either", filter, needsNoun: true }];
  }
  const filter = isTree(named) && named.kind === "all" ? named.filter : undefined;
  const plural = event.batch && isTree(named);
  // A batch keeps all of its subjects, but only the first of its other objects.
  const selector = plural && role === "eventOther" ? undefined : role;
  const mention: Mention = {
    selector,
    sort: "object",
    plural,
    filter,
    zone: filter?.zone ?? arrivalOf(event) ?? (plural && STAYS.includes(event.on) ? "battlefield" : undefined),
    argumentOf: 0,
  };
  const aimedAt = filter?.targets ?? filter?.targetsOnly;
  const target: Mention[] = aimedAt
    ? [{ selector: aimedAt === "self" ? "self" : undefined, sort: "object", zone: "battlefield" }]
    : [];
  return [...target, mention, ...impliedPlayer({ ...mention, plural: false })];
}

function eventMentions(event: EventPattern): Mention[] {
  const subject = eventRole(event, event.subject, "eventSubject");
  const player: Mention[] =
    (event.player ?? event.on === "step") && event.player !== "you"
      ? [{ selector: "eventPlayer", sort: "player" }]
      : [];
  if (event.owner && event.owner !== "you")
    player.push({ selector: { kind: "ownerOf", of: "eventSubject" }, sort: "player" });
  if (event.while?.kind === "causedBy")
    player.push({ selector: event.while.who === "opponents" ? "opponents" : undefined, sort: "player" });
  if (event.on === "state") return says(event, "self") ? [{ selector: "self", sort: "object" }] : [];
  if (event.on === "activate")
    return [...subject, ...player, { selector: "eventOther", sort: "object", zone: "stack" }];
  if (event.on === "target") return [{ selector: "eventOther", sort: "object", zone: "stack" }, ...player, ...subject];
  return [...subject, ...player, ...eventRole(event, event.other, "eventOther")];
}

/** With several events, a pronoun must mean the same whichever of them happened. */
export function triggerMentions(events: EventPattern[]): Mention[] {
  const all = events.map(eventMentions);
  const isShared = ({ selector }: Mention) =>
    all.every((mentions) => mentions.some((other) => same(other.selector, selector)));
  return all.flat().map((mention) => (isShared(mention) ? mention : { ...mention, selector: undefined }));
}

const LEAVES_IN: Record<string, ZoneName> = {
  discard: "graveyard",
  sacrifice: "graveyard",
  destroy: "graveyard",
  exile: "exile",
  mill: "graveyard",
  draw: "hand",
};

/** Tapping all creatures passes over those already tapped, which "those creatures" still takes in. */
const PASSES_OVER = ["tap", "untap"];

/** What an instruction acted on, as it is afterwards. `what` is the mention of its `what`. */
export function outcome(effect: Effect, what: Mention | undefined): Mention | undefined {
  const selector: Selector = { kind: "result", of: effect.kind };
  const zone = effect.kind === "move" ? effect.to : (LEAVES_IN[effect.kind] ?? what?.zone);
  if (effect.kind === "createToken") {
    return {
      selector,
      sort: "object",
      plural: effect.amount !== 1 || Boolean(effect.others),
      filter: { types: effect.token?.types, subtypes: effect.token?.subtypes, token: true },
      zone: "battlefield",
    };
  }
  if (effect.kind === "manifest" || effect.kind === "manifestDread") {
    return {
      selector,
      sort: "object",
      plural: effect.kind === "manifest" && what?.plural,
      filter: { types: ["creature"] },
      zone: "battlefield",
    };
  }
  if (effect.kind === "mill" || effect.kind === "draw")
    return { selector, sort: "object", plural: effect.amount !== 1, zone };
  if (!("what" in effect)) return undefined;
  const kind = kindOf(effect.what);
  if (kind === "union") return { selector, sort: "object", plural: true, zone };
  if (what?.selector === "self" && zone === "battlefield") return { ...what, zone };
  if (!what || what.selector === "self") return what;
  const isClass = kind === "all" && !(PASSES_OVER.includes(effect.kind) && what.filter?.tapped === undefined);
  return isClass || kind === "choose" || kind === "top" ? { ...what, selector, zone } : { ...what, zone };
}
