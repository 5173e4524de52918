export { type OracleCard, type OracleFace, typeLine } from "./characteristics.ts";
export { type Compiled, compileCard, MAX_TEXT_LENGTH } from "./compile.ts";
export { describeAbility, describeCost, describeEffect, describeFilter, rulesText, toOracle } from "./describe.ts";
