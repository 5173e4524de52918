import type { Command } from "commander";
import { cardJsonSchema } from "stackwise/engine";
import { printJson } from "../output.ts";

export function define(command: Command): void {
  command.description("print the JSON Schema of a card definition").action(() => printJson(cardJsonSchema()));
}
