import type { Ability, Modification } from "../card/index.ts";
import { keywordBit, keywordBits, ruleBit } from "./bits.ts";

/** CR 613.1 and 613.4, in order. Copy effects and face-down status (layer 1) are an object's `Face`. */
export enum Layer {
  Control,
  Type,
  Color,
  Ability,
  DefineStats,
  SetStats,
  ModifyStats,
  SwitchStats,
  Rules,
}

function layerOf(modification: Modification, defining: boolean): Layer {
  switch (modification.kind) {
    case "control":
      return Layer.Control;
    case "types":
    case "loseTypes":
    case "name":
      return Layer.Type;
    case "colors":
      return Layer.Color;
    // After all that is gained.
    case "lose":
      return modification.forGood ? Layer.DefineStats : Layer.Ability;
    case "gain":
    case "gainActivated":
    case "loseAllAbilities":
      return Layer.Ability;
    case "setStats":
      return defining ? Layer.DefineStats : Layer.SetStats;
    case "pump":
      return Layer.ModifyStats;
    case "switchStats":
      return Layer.SwitchStats;
    default:
      return Layer.Rules;
  }
}

/** A modification that only adds fixed numbers and flags to a row, as most do. */
export interface Addition {
  readonly power: number;
  readonly toughness: number;
  readonly keywords: number;
  readonly rules: number;
}

export const isFlag = (ability: Ability): boolean => ability.kind === "keyword" && keywordBit(ability.keyword) !== 0;

export const flagsAmong = (abilities: readonly Ability[]): number =>
  keywordBits(abilities.flatMap((ability) => (ability.kind === "keyword" ? ability.keyword : [])));

const adding = (power: number, toughness: number, keywords = 0, rules = 0) => ({ power, toughness, keywords, rules });

function asAddition(change: Modification): Addition | null {
  if (change.kind === "rule") return adding(0, 0, 0, ruleBit(change.rule));
  if (change.kind === "gain") return change.abilities.every(isFlag) ? adding(0, 0, flagsAmong(change.abilities)) : null;
  if (change.kind !== "pump") return null;
  const { power, toughness } = change;
  return typeof power === "number" && typeof toughness === "number" ? adding(power, toughness) : null;
}

/** Setting a land's type does too (CR 305.7). */
const mayRemoveAbilities = (change: Modification) =>
  change.kind === "loseAllAbilities" || (change.kind === "types" && (change.replace ?? "types") !== "types");

interface Part {
  readonly kind: Modification["kind"];
  readonly modification: Modification;
  readonly layer: Layer;
  readonly addition: Addition | null;
}

/** The modifications of one continuous effect, sorted out for the layers. */
export class Changes {
  /** Those that are written into the rows of what it affects. */
  readonly written: Part[] = [];
  /** The others, which become rules in force. */
  readonly rules: Part[] = [];
  /** A bit for each layer in which one applies, and the same for the written ones. */
  readonly layers: number = 0;
  readonly writtenLayers: number = 0;
  /** The layers in which it may take away the ability behind another effect. */
  readonly disarmingLayers: number = 0;
  /** Whether writing them asks anything of the effect's frame. */
  readonly readsFrame: boolean = false;

  constructor(modifications: readonly Modification[], defining: boolean) {
    for (const modification of modifications) {
      const { kind } = modification;
      const part = { kind, modification, layer: layerOf(modification, defining), addition: asAddition(modification) };
      this.layers |= 1 << part.layer;
      if (part.layer === Layer.Rules && kind !== "rule") this.rules.push(part);
      else {
        this.written.push(part);
        this.writtenLayers |= 1 << part.layer;
        if (mayRemoveAbilities(modification)) this.disarmingLayers |= 1 << part.layer;
        this.readsFrame ||= part.addition === null;
      }
    }
  }
}
