export { hasSubtype, isSummoningSick, manaValueOf } from "./characteristics.ts";
export { holds } from "./condition.ts";
export { isMember, matches } from "./filter.ts";
export { evaluate } from "./quantity.ts";
export { select } from "./select.ts";
