export { FEATURES, type Feature, featuresOf, INPUTS } from "./features.ts";
export { winProbability } from "./win-probability.ts";
