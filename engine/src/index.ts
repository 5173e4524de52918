export * from "./card/index.ts";
