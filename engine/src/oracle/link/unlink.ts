import type { Ability, Selector } from "../../card/index.ts";
import { isTree, kindOf, ownParts, pick, rewrite, subtract, type Tree } from "../syntax/tree.ts";
import { discardsItself, statedZone } from "./abilities.ts";
import { IT, reference, selfIn, THAT_MUCH, THAT_PLAYER, THEM } from "./surface.ts";

/** The inverse of linking: puts back what the grammar needs said, and offers pronouns. */

function nameLibraries(node: Tree, actor: Selector): Tree {
  const acting = "who" in node && node.who !== "you" ? "each" : actor;
  const named = rewrite(node, (part, key) =>
    part !== node && isTree(part)
      ? nameLibraries(part, key === "abilities" || (key === "effects" && node.kind === "unless") ? "you" : acting)
      : undefined,
  );
  if (named.kind === "top") return { of: acting, ...named };
  const what = named.what as Tree;
  if (named.kind === "search" && isTree(what.filter))
    return { ...named, what: { ...what, filter: { owner: acting, ...what.filter } } };
  return named;
}

function nameZone(ability: Ability): unknown {
  const stated = statedZone(ability);
  if (stated && pick(ability, ["zone"]) === stated) return subtract(ability, { zone: stated });
  if (ability.kind !== "activated" && ability.kind !== "triggered") return ability;
  const { zone, ...rest } = ability;
  if (!zone || discardsItself(ability)) return rest;
  const [leaving] = ownParts(
    rest,
    (part) => isTree(part) && part.what === "self" && ["move", "exile", "reveal", "cast"].includes(kindOf(part) ?? ""),
  );
  return leaving
    ? rewrite(rest, (part) => (part === leaving ? { ...(part as Tree), what: selfIn(zone) } : undefined))
    : ability;
}

const nameZones = <T>(part: T): T =>
  rewrite(part, (inner, key) =>
    key === "abilities" ? (inner as Ability[]).map((ability) => nameZones(nameZone(ability))) : undefined,
  );

/** Notes on each "if you do" whether it follows a coin flip or another player's choice, which read differently. */
function nameDoers<T>(part: T): T {
  return rewrite(part, (inner, key) => {
    if (key !== "effects") return undefined;
    return (inner as Tree[]).map((effect, index, all) => {
      const before = all[index - 1];
      const by = before?.kind === "flipCoin" ? "flip" : before?.who && "other";
      const condition = rewrite(effect.condition, (test) =>
        by && kindOf(test) === "did" ? { kind: "did", by } : undefined,
      );
      if (effect.kind === "reflexive" && index < all.length - 1) return nameDoers({ ...effect, writtenLast: true });
      return nameDoers(condition ? { ...effect, condition } : effect);
    });
  });
}

/** Where the member in hand is a player, it is never "it". */
function namePlayers<T>(part: T, isPlayer?: boolean): T {
  return rewrite(part, (inner, key) => {
    if (inner === "each") return isPlayer && key !== "who" ? THAT_PLAYER : undefined;
    if (inner === part || !isTree(inner) || (inner.kind !== "forEach" && inner.kind !== "may")) return undefined;
    return namePlayers(
      inner,
      inner.kind === "may"
        ? (isPlayer ?? ("who" in inner || undefined))
        : inner.of === "players" || inner.of === "opponents",
    );
  });
}

/** In play, a granted ability holds the id of the object that granted it. */
export const isBoundGranter = (part: unknown): part is { object: number } =>
  kindOf(part) === "granter" && pick(part, ["object"]) !== undefined;

/** An engine id is never printed. */
export const nameGranters = <T>(part: T): T =>
  rewrite(part, (inner) => (isBoundGranter(inner) ? { kind: "grantingObject" } : undefined));

export const unlink = <T>(part: T): unknown =>
  nameLibraries(namePlayers(nameDoers(nameZones(nameGranters(part)))) as Tree, "you");

export const unlinkAbility = (ability: Ability): unknown => unlink(nameZone(ability));

const POINTS_BACK = ["targeted", "result", "eventSubject", "eventOther", "eventPlayer", "linkedPlayer"];

function pronounsFor(part: unknown): unknown[] {
  if (part === "eventAmount" || kindOf(part) === "resultAmount" || kindOf(part) === "size") return [THAT_MUCH];
  if (!POINTS_BACK.includes(kindOf(part) ?? (part as string))) return [];
  return part === "eventPlayer" ? [THAT_PLAYER] : [IT, THEM, THAT_PLAYER, reference("object", { noun: "creature" })];
}

/** Puts a pronoun for each reference in turn, wherever `isFaithful` finds that the text still means the same. */
export function withPronouns(surface: unknown, isFaithful: (surface: unknown) => boolean): unknown {
  let best = surface;
  for (let kept = 0; ; ) {
    let pronouns: unknown[] = [];
    const withNext = (choice: number) => {
      let seen = 0;
      return rewrite(best, (part) => {
        const options = pronounsFor(part);
        if (options.length === 0 || seen++ !== kept) return undefined;
        pronouns = options;
        return options[choice];
      });
    };
    withNext(0);
    if (pronouns.length === 0) return best;
    const better = pronouns.map((_, choice) => withNext(choice)).find(isFaithful);
    if (better) best = better;
    else kept++;
  }
}
