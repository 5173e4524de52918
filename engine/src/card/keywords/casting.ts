import { cost } from "../cost.ts";
import { keyword } from "./shape.ts";

export const castingKeywords = [
  keyword(["storm"], {}),
  keyword(
    ["cycling", "flashback", "kicker", "multikicker", "entwine", "madness", "plot", "morph", "megamorph", "disguise"],
    { cost },
  ),
] as const;
