export { FEATURES, type Feature, featuresOf } from "./features.ts";
export { winProbability } from "./win-probability.ts";
