export { presentFace } from "./cards.ts";
export * from "./decision-schema.ts";
export { presentInstructions } from "./instructions.ts";
export type { Alias } from "./onlooker.ts";
export { Presenter, type PresenterOptions } from "./presenter.ts";
export { resultOf } from "./view.ts";
export * from "./view-schema.ts";
