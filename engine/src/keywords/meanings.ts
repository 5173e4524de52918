import type { Ability, FlagKeyword } from "../card/index.ts";
import type { KeywordAbility } from "../card/keyword.ts";

type Name = KeywordAbility["keyword"];

/** Keywords that the rules code tests for itself. */
type Primitive =
  | FlagKeyword
  | "enchant"
  | "exert"
  | "protection"
  | "hexproof from"
  | "landwalk"
  | "ascend"
  | "storied"
  | "daybound"
  | "nightbound"
  | "devoid"
  | "phasing"
  | "banding"
  | "read ahead"
  | "start your engines!"
  | "toxic";

type Meaning<Keyword extends Name> = (ability: KeywordAbility & { keyword: Keyword }) => Ability[];

/** Every other keyword must be spelled out in plain abilities, or the engine does not compile. */
export type Meanings = { [Keyword in Exclude<Name, Primitive>]: Meaning<Keyword> } & {
  [Keyword in Primitive]?: undefined;
};
