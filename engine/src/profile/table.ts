import type { Ability, CardDefinition, EventPattern, Face } from "../card/index.ts";
import { type Node, nodesIn } from "../card/walk.ts";
import { GAIN_SUSPEND } from "../keywords/casting-zones.ts";
import { EARTHBENT_RETURN } from "../keywords/earthbend.ts";
import { SIEGE_ABILITIES } from "../keywords/siege.ts";
import { spellOut } from "../keywords/spell-out.ts";
import { Zone } from "../state/layout.ts";
import { Type } from "./bits.ts";
import { CastingFlags } from "./casting-flags.ts";
import { fixedDefinitions } from "./defined.ts";
import { addFlag, eventFlags } from "./event-flags.ts";
import { intrinsicAbilities } from "./mana-ability.ts";
import { Profile } from "./profile.ts";
import { LOCKED, roomFace } from "./rooms.ts";
import { Trait, traitBits } from "./traits.ts";

const EVERY_EVENT = eventFlags(true);

const CAST_EITHER: readonly unknown[] = ["split", "adventure", "modal"];

const READS_HISTORY: readonly unknown[] = ["events", "happened", "involved"];

/** What a modification changes of a profile. */
export interface Rewritten {
  readonly abilities?: readonly Ability[];
  readonly subtypes?: readonly string[];
  readonly name?: string;
}

const FACE_DOWN: Face = { name: "", types: ["creature"], power: 2, toughness: 2 };
const DISGUISED: Face = { ...FACE_DOWN, abilities: [{ kind: "keyword", keyword: "ward", cost: { mana: "{2}" } }] };

/**
 * The profiles of a game's cards, shared by its copies, and what those cards can ever care about: a game pays only for
 * the mechanics in its decks. It only grows, and no result depends on its order or on what else it holds.
 */
export class CardTable {
  readonly profiles: Profile[] = [];
  /** Events that something triggers on or remembers. */
  readonly heard = eventFlags(false);
  readonly everyEvent = EVERY_EVENT;
  readonly remembered = eventFlags(false);
  readonly replaced = eventFlags(false);
  /** Events that some card forbids or puts a price on. */
  readonly restricted = eventFlags(false);
  changesTriggering = false;
  /** A bit for each zone in which some card has an action. */
  actionZones = 0;
  hasSplitSecond = false;
  /** Whether some card refers to the cards that it exiled. */
  linksExiled = false;
  countsExcess = false;
  copiesSpells = false;
  /** Every `Trait` that some card has or can bring about. */
  traits = 0;
  /** Whether some card asks whom its source targeted, or what it chose. */
  linksPlayer = false;
  linksChoices = false;
  /** Whether some card asks what has dealt damage, which cards went to a graveyard, or what was attached. */
  marksDamage = false;
  remembersCards = false;
  remembersAttachments = false;
  countsResolutions = false;
  /** The rarer ways to cast and pay that some card brings. */
  readonly casting = new CastingFlags();
  private readonly byDefinition = new Map<Face, Profile>();

  /** For players and for abilities on the stack. */
  readonly blank = this.face({ name: "", types: [] });
  /** Stands for a card that the viewer cannot see. */
  readonly unknown = this.face({ name: "unknown", types: [] });
  readonly faceDown = this.face(FACE_DOWN);

  constructor() {
    this.unknown.types = Type.Unknown;
  }

  /** What a card is while face down on the stack or the battlefield (CR 702.37c, 702.168a). */
  faceDownAs(disguised: boolean): Profile {
    return disguised ? this.face(DISGUISED) : this.faceDown;
  }

  card(card: CardDefinition): Profile {
    const known = this.byDefinition.get(card);
    if (known?.card) return known;
    const front = this.face(card);
    const back = card.back && this.face(card.back);
    const whole = card.layout === "split" && card.back ? this.face(bothHalves(card, card.back)) : front;
    whole.setFaces(back && CAST_EITHER.includes(card.layout) ? [front, back] : [front]);
    whole.card = card;
    if (card.layout === "split" && front.subtypes.includes("Room")) this.face(roomFace(card, LOCKED));
    this.actionZones |= whole.actionZones;
    this.byDefinition.set(card, whole);
    return whole;
  }

  /** A token, an emblem or one face of a card. */
  face(face: Face): Profile {
    let profile = this.byDefinition.get(face);
    if (profile === undefined) {
      const subtypes = [...new Set([...(face.subtypes ?? []), ...fixedDefinitions(face).subtypes])];
      const abilities = [
        ...intrinsicAbilities(subtypes),
        ...(face.abilities ?? []),
        ...(subtypes.includes("Siege") ? SIEGE_ABILITIES : []),
      ];
      profile = this.add(face, abilities, subtypes);
      this.byDefinition.set(face, profile);
      this.register(abilities);
    }
    return profile;
  }

  /** What `cause`, a modification, makes of a profile. `change` runs the first time only. */
  derive(base: Profile, cause: object, change: () => Rewritten): Profile {
    let profile = base.derived.get(cause);
    if (profile === undefined) {
      const { abilities = base.abilities, subtypes = base.subtypes, name = base.name } = change();
      profile = this.add(base.definition, abilities, subtypes);
      profile.card = base.card;
      profile.name = name;
      profile.setFaces(base.faces);
      base.derived.set(cause, profile);
    }
    return profile;
  }

  /** Notes the mechanics that a piece of a definition brings, and the events that it cares about. */
  register(part: object): void {
    for (const node of nodesIn(part)) {
      this.casting.register(node);
      this.registerMechanics(node);
      this.registerEvents(node);
      if (node.suspendFor || node.kind === "gainSuspend") this.register(GAIN_SUSPEND);
      if (node.kind === "earthbend") this.register(EARTHBENT_RETURN);
      if (node.kind === "keyword") this.register(spellOut(node as Ability).filter(({ kind }) => kind !== "keyword"));
    }
  }

  private registerMechanics(node: Node): void {
    const { kind, keyword } = node;
    const words = Object.values(node);
    this.traits |= traitBits([keyword, kind, node.on, node.as, node.counter]);
    if (kind === "manifest" || kind === "manifestDread") this.actionZones |= 1 << Zone.Battlefield;
    if (kind === "copySpell") this.copiesSpells = true;
    if (kind === "resolutions") this.countsResolutions = true;
    if (kind === "triggersAgain" || kind === "noTriggers") this.changesTriggering = true;
    if (keyword === "split second") this.hasSplitSecond = true;
    if (node.of === "excess") this.countsExcess = true;
    if (node.bearing || node.modified || node.attachedTo) this.remembersAttachments = true;
    if ("dealtDamage" in node) this.marksDamage = true;
    if (words.flat().includes("linked")) this.linksExiled = true;
    if (words.includes("linkedPlayer")) this.linksPlayer = true;
    if (words.includes("chosenObject")) this.linksChoices = true;
  }

  private registerEvents(node: Node): void {
    const { kind } = node;
    if (this.traits & (Trait.CountsLastTurn | Trait.DayAndNight)) this.remember({ on: "cast" });
    if (kind === "lifeLostLastTurn") this.remember({ on: "loseLife" });
    if ("dealtDamage" in node) this.remember({ on: "damage" });
    if (node.keyword === "exert") this.heard.exert = true;
    if (kind === "cant" || kind === "toll") {
      addFlag(this.restricted, node.event as EventPattern);
      if (node.after) this.remember(node.event as EventPattern);
      return;
    }
    for (const pattern of [node.event ?? [], node.events ?? []].flat() as EventPattern[]) {
      const { nth, first, since, from, to } = pattern;
      addFlag("change" in node ? this.replaced : this.heard, pattern);
      if (since) this.remember({ on: "step" });
      if (nth === undefined && !first && !READS_HISTORY.includes(kind)) continue;
      this.remember(pattern);
      if (to === "graveyard" && from !== "battlefield") this.remembersCards = true;
    }
  }

  private remember(pattern: EventPattern): void {
    addFlag(this.heard, pattern);
    addFlag(this.remembered, pattern);
  }

  private add(face: Face, abilities: readonly Ability[], subtypes: readonly string[]): Profile {
    const profile = new Profile(this.profiles.length, face, abilities, subtypes);
    this.profiles.push(profile);
    this.actionZones |= profile.actionZones;
    return profile;
  }
}

/** CR 709.4. */
function bothHalves(left: Face, right: Face): Face {
  const subtypes = [...new Set([left, right].flatMap((half) => half.subtypes ?? []))];
  return {
    name: `${left.name} // ${right.name}`,
    manaCost: `${left.manaCost ?? "{0}"}${right.manaCost ?? "{0}"}`,
    types: [...new Set([...left.types, ...right.types])],
    ...(subtypes.length > 0 && { subtypes }),
  };
}
