import { type Ability, type Condition, type EventPattern, mentions, type ZoneName } from "../../card/index.ts";
import { spellOut } from "../../keywords/spell-out.ts";
import { isTree, kindOf, ownParts, pick, same, says, type Tree } from "../syntax/tree.ts";
import { linkClause } from "./clauses.ts";
import { triggerMentions } from "./mentions.ts";
import { inTextOrder, linkPart } from "./parts.ts";
import { otherThanHost } from "./reach-of-words.ts";
import { Scope, type Surroundings } from "./scope.ts";
import { refuse } from "./surface.ts";

const WITH_AMOUNT = ["damage", "gainLife", "loseLife", "putCounters", "removeCounters", "createTokens"];

const OFF_BATTLEFIELD = { kind: "not", condition: { kind: "exists", filter: { among: "self" } } };

export const costHasX = (cost: unknown): boolean =>
  mentions(cost, "x") || mentions(cost, "-x") || JSON.stringify(cost ?? "").includes("{X}");

/** An X from casting reaches a permanent's abilities only as it enters (CR 107.3m). */
function eventHasX({ on, subject, designation }: EventPattern, face: Surroundings): boolean {
  // CR 701.37c.
  if (designation === "monstrous") return subject === "self";
  return (
    subject === "self" &&
    Boolean(
      on === "turnFaceUp" || on === "cycle" ? face.turnedUpWithX : (on === "enter" || on === "cast") && face.castWithX,
    )
  );
}

function hasX(ability: Ability, face: Surroundings): boolean {
  if (ability.kind === "spell" || (ability.kind === "static" && mentions(ability, "unpreventable")))
    return Boolean(face.castWithX);
  if (ability.kind === "triggered") return ability.events.every((event) => eventHasX(event, face));
  if (ability.kind === "replacement") return eventHasX(ability.event, face);
  return "cost" in ability && costHasX(ability.cost);
}

/** A card that discards itself as a cost works from the hand. */
export const discardsItself = (ability: Ability): boolean =>
  ability.kind === "activated" &&
  Boolean(ability.cost.actions?.some((action) => action.kind === "discard" && action.what === "self"));

/** Whether the ability starts with the change of zone of its source or its host, and so can follow its source (CR 400.7e-f). */
const followsSource = (ability: Ability) =>
  ability.kind === "triggered" &&
  ability.events.every(({ on, subject, from }) =>
    subject === "self"
      ? ["move", "discard", "sacrifice", "mill"].includes(on)
      : subject === "attached" && from === "battlefield",
  );

/** "If this card is in your graveyard" says where the ability works (CR 113.6b). */
export function statedZone(ability: Ability): ZoneName | undefined {
  if (followsSource(ability) || !["triggered", "static", "activated", "replacement"].includes(ability.kind))
    return undefined;
  const tests = [pick(ability, ["condition"]), pick(ability, ["events", "0", "while"])] as (Condition | undefined)[];
  const stated = tests
    .flatMap((test) => (test?.kind === "and" ? test.of : test))
    .find((test) => test?.kind === "isIn" && test.what === "self");
  return stated?.kind === "isIn" ? stated.zone : undefined;
}

export const targetsPlayerOnEntering = (ability: Ability): boolean =>
  ability.kind === "triggered" &&
  ability.events.every(({ on, subject }) => on === "enter" && subject === "self") &&
  ownParts(ability, (part) => kindOf(part) === "target" && !(part as Tree).filter).length === 1;

/** Whether its cost or trigger has the source on the battlefield, whatever zone its effect names (CR 113.6m). */
function needsBattlefield(ability: Ability): boolean {
  if (statedZone(ability)) return false;
  if (ability.kind === "triggered") return says(ability.events, "self") || says(ability.events, "attached");
  return ability.kind === "activated" && Boolean(ability.cost.tap || says(ability.cost, "self"));
}

function linkFieldsInOrder(scope: Scope, surface: Tree): Tree {
  const linked: Tree = { kind: surface.kind };
  for (const key of inTextOrder(surface)) {
    linked[key] = linkPart(scope, surface[key], { key: key === "cost" ? undefined : key });
    const events =
      key === "event" ? [linked.event as EventPattern] : key === "events" ? (linked.events as EventPattern[]) : [];
    scope.mentions.push(...triggerMentions(events));
    if (events.length > 0 && events.every((event) => WITH_AMOUNT.includes(event.on) || event.batch))
      scope.amount = "eventAmount";
    scope.clause++;
  }
  return linked;
}

/** The names by which `paid` may ask about these abilities' costs. */
export const costNamesOf = (abilities: Ability[]): string[] =>
  abilities.flatMap(spellOut).flatMap((ability) => {
    if (ability.kind === "alternativeCost") return ability.name ?? ability.cost.mana ?? [];
    if (!("name" in ability && "cost" in ability) || ability.name === undefined) return [];
    return ability.name === "kicker" ? [ability.name, `kicker ${ability.cost.mana}`] : [ability.name];
  });

/** Turns what the grammar read into a definition. Throws `UNSOUND` where that cannot be done faithfully. */
export function linkAbility(surface: Tree, face: Surroundings): Ability {
  const read = surface as Ability;
  const places = ownParts(surface, (part) => kindOf(part) === "target").map((target) => (target as Tree).id as number);
  if (places.length > 0 && !["spell", "activated", "triggered"].includes(read.kind)) refuse();
  if (read.kind === "static" && says(surface, "choose") && !read.modifications.every(({ kind }) => kind === "mayPlay"))
    refuse();
  // Retrace is given by a permission, which a later reading has.
  if (read.kind === "static" && mentions(read.modifications, "retrace")) refuse();
  if (says(surface, "asAnnounced") && read.kind !== "spell" && read.kind !== "activated") refuse();
  // "As long as this isn't on the battlefield" would have to work in libraries too.
  if (read.kind === "static" && same(read.condition, OFF_BATTLEFIELD)) refuse();
  if (read.kind === "replacement" && says(read.event, "choose")) refuse();
  // A spell's cost is judged before it has targets.
  if (
    read.kind === "static" &&
    ownParts(surface, (part) => isTree(part) && Boolean(part.targets ?? part.targetsOnly)).length > 0
  )
    refuse();
  // "This card is colorless" holds in every zone (CR 604.3), which a plain static ability does not.
  if (
    read.kind === "static" &&
    read.affects === "self" &&
    !read.condition &&
    !read.defining &&
    read.modifications.some((change) => (change.kind === "colors" || change.kind === "types") && !change.chosen)
  )
    refuse();

  const scope = new Scope([...new Set(places)].sort((a, b) => a - b));
  scope.hasX = hasX(read, face);
  if (read.kind === "triggered" && read.events.every((event) => pick(event, ["subject", "filter", "hasX"])))
    scope.x = { kind: "stat", stat: "x", of: "eventSubject" };
  scope.costNames = face.costNames;
  scope.targetsPlayer = Boolean(face.targetsPlayer);
  if (face.targetsPlayer && followsSource(read)) scope.mentions.push({ selector: "linkedPlayer", sort: "player" });
  if (read.kind === "spell") scope.selfZone = "stack";
  if (read.kind === "spell") for (const kind of face.costActions ?? []) scope.results.set(kind, undefined);

  const ability = otherThanHost(
    (read.kind === "static" ? linkClause(scope, surface) : linkFieldsInOrder(scope, surface)) as Ability,
  );
  if (says(surface, "selfIn") && !followsSource(ability) && needsBattlefield(read)) refuse();
  const zone = discardsItself(ability)
    ? "hand"
    : says(surface, "selfIn") && !followsSource(ability)
      ? scope.selfZone
      : statedZone(ability);
  return zone ? ({ ...ability, zone } as Ability) : ability;
}
