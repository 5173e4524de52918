import { InputError, type InputLocation, locating, parseJson, parseScenario, type Scenario } from "stackwise/engine";
import { fileLabel, readText } from "../files.ts";

const MAX_MEGABYTES = 64;

export interface FiledScenario {
  readonly scenario: Scenario;
  readonly location: InputLocation;
}

/** JSON Lines has a whole object on its first line, and more after it. */
const isJsonLines = (text: string) => /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);

function valuesIn(text: string, file: string): [value: unknown, location: InputLocation][] {
  const parse = (json: string, location: InputLocation) => locating(location, () => parseJson(json));
  if (isJsonLines(text)) {
    return text.split(/\r\n?|\n/).flatMap((json, index) => {
      const location = { file, line: index + 1 };
      return json.trim() ? [[parse(json, location), location]] : [];
    });
  }
  const value = text.trim() ? parse(text, { file }) : [];
  return Array.isArray(value) ? value.map((each, index) => [each, { file, path: `[${index}]` }]) : [[value, { file }]];
}

/** The scenarios and positions in a file: one JSON object, an array of them, or JSON Lines. */
export async function readScenarios(file: string): Promise<FiledScenario[]> {
  const values = valuesIn(await readText(file, MAX_MEGABYTES), fileLabel(file));
  if (values.length === 0)
    throw new InputError("invalid-scenario", "holds no position or scenario", { file: fileLabel(file) });
  return values.map(([value, location]) => ({ scenario: locating(location, () => parseScenario(value)), location }));
}
