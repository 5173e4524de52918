import { GameEvent } from "../state/event.ts";
import { Frame, type Result } from "../state/frame.ts";
import { NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { nameOf, refuseUnknownKeys, valueNamed } from "./names.ts";

/** Records are plain data apart from frames and events, which are tagged with `@`. */

type Fields = Record<string, unknown>;

const ZONE_FIELDS = new Set(["from", "to", "returnsTo"]);

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** A list that runs through `earlier`, oldest first, so that a long one is not deeply nested. */
export function unchain<Link extends { earlier: Link | null }>(last: Link | null): Omit<Link, "earlier">[] {
  const links: Omit<Link, "earlier">[] = [];
  for (let link = last; link !== null; link = link.earlier) {
    const { earlier: _, ...own } = link;
    links.push(own);
  }
  return links.reverse();
}

export const chain = <Link>(links: readonly object[]): Link | null =>
  links.reduce<Link | null>((earlier, own) => ({ ...own, earlier }) as Link, null);

/** The fields in which an instance differs from a new one. */
function differences(value: object, fresh: object): Fields {
  const isDefault = (key: string, field: unknown) =>
    field === (fresh as Fields)[key] || (Array.isArray(field) && field.length === 0);
  return Object.fromEntries(Object.entries(value).filter(([key, field]) => !isDefault(key, field)));
}

const blankFrame = () => new Frame(NONE, NONE);
const blankEvent = () => new GameEvent("move", NONE, NONE, NONE, 0);

function encodeFields(fields: Fields, hasZones: boolean): Fields {
  const entries = Object.entries(fields).filter(([, field]) => field !== undefined);
  return Object.fromEntries(
    entries.map(([key, field]) => [
      key,
      hasZones && ZONE_FIELDS.has(key) ? nameOf(Zone, field as number) : encodeRecord(field),
    ]),
  );
}

export function encodeRecord(value: unknown): unknown {
  if (!isFields(value)) return value;
  if (Array.isArray(value)) return value.map(encodeRecord);
  if (value instanceof Frame)
    return {
      "@": "frame",
      ...encodeFields(differences({ ...value, results: unchain(value.results) }, blankFrame()), false),
    };
  if (value instanceof GameEvent)
    return { "@": "event", on: value.on, ...encodeFields(differences(value.copy(), blankEvent()), true) };
  return encodeFields(value, "returnsTo" in value);
}

function decodeFields(fields: Fields, hasZones: boolean): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      hasZones && ZONE_FIELDS.has(key) ? valueNamed(Zone, field as string, "zone") : decodeRecord(field),
    ]),
  );
}

export function decodeRecord(value: unknown): unknown {
  if (!isFields(value)) return value;
  if (Array.isArray(value)) return value.map(decodeRecord);
  const { "@": tag, ...fields } = value;
  if (tag === undefined) return decodeFields(fields, "returnsTo" in fields);
  const blank = tag === "event" ? blankEvent() : blankFrame();
  refuseUnknownKeys(fields, (key) => Object.hasOwn(blank, key), tag === "event" ? "an event" : "a frame");
  if (tag === "event") return Object.assign(blank, decodeFields(fields, true));
  const { results = [], ...others } = decodeFields(fields, false);
  return Object.assign(blank, others, { results: chain<Result>(results as object[]) });
}
