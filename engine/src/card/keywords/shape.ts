import * as z from "zod";
import { node } from "../node.ts";

/** Keywords that are followed by the same things. */
export const keyword = <const Names extends readonly string[], Shape extends z.core.$ZodLooseShape>(
  names: Names,
  shape: Shape,
) => node("keyword", { keyword: z.enum(names), ...shape });
