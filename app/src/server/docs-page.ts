import { type Content, html } from "../report/html.ts";

/** As much of JSON Schema and OpenAPI as the page shows. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

type Body = { description?: string; required?: boolean; content?: Record<string, { schema: Schema }> };

interface Operation {
  summary?: string;
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface ApiDocument {
  info: { title: string; version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export const DOCS_STYLE = `:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
code, ul.fields { font-family: ui-monospace, monospace; font-size: 0.875rem }
section { border-top: 1px solid #8885; padding: 0.25rem 0 1rem }
h3 code { font-size: 1rem } h4 { margin: 0.75rem 0 0.25rem }
ul.fields { list-style: none; margin: 0; padding-left: 1.25rem; border-left: 1px solid #8885 }
.note { font-family: system-ui, sans-serif; opacity: 0.7 }
td { padding: 0.1rem 1rem 0.1rem 0 } a { color: light-dark(#1553b5, #8ab8ff); text-decoration: none }`;

const prose = (text = ""): Content => text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
const either = (parts: Content[]): Content => parts.flatMap((part, at) => (at === 0 ? [part] : [" | ", part]));

function field(name: string, schema: Schema, isRequired: boolean, description = schema.description): Content {
  const { type, fields } = shapeOf(schema);
  const usual = schema.default !== undefined && ` = ${JSON.stringify(schema.default)}`;
  return html`<li><b>${name}</b>${!isRequired && "?"}: ${type}${usual} <span class="note">${prose(description)}</span>${fields}</li>`;
}

/** A type in a line, and the lists of fields that go under it. */
function shapeOf(schema: Schema): { type: Content; fields?: Content } {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return { type: html`<a href="#${name}">${name}</a>` };
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return { type: either(values.map((value) => JSON.stringify(value))) };
  const branches = (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.map(shapeOf);
  if (branches) {
    const lists = branches.flatMap(({ fields }) => (fields ? [fields] : []));
    const fields = lists.map((list, at) => [at > 0 && html`<div class="note">or</div>`, list]);
    return { type: either([...new Set(branches.map(({ type }) => type))]), fields };
  }
  if (schema.items) {
    const { type, fields } = shapeOf(schema.items);
    return { type: ["list of ", type], fields };
  }
  if (typeof schema.additionalProperties === "object" && !schema.properties)
    return { type: ["map to ", shapeOf(schema.additionalProperties).type] };
  const rows = Object.entries(schema.properties ?? {}).map(([key, each]) =>
    field(key, each, schema.required?.includes(key) === true),
  );
  return {
    type: [schema.type ?? "any"].flat().join(" | "),
    fields: rows.length > 0 && html`<ul class="fields">${rows}</ul>`,
  };
}

function block(title: string, schema: Schema | undefined): Content {
  if (schema === undefined) return null;
  const { type, fields } = shapeOf(schema);
  return html`<h4>${title}</h4>${fields || html`<code>${type}</code>`}`;
}

export const schemaIn = (body?: Body) => Object.values(body?.content ?? {})[0]?.schema;

function operation(title: string, { summary, security, parameters = [], requestBody, responses }: Operation): Content {
  const query = parameters.filter((each) => each.in === "query");
  const rows = query.map(({ name, schema, required = false, description }) =>
    field(name, schema, required, description),
  );
  return html`<section id="${title}"><h3><code>${title}</code></h3>
<p>${prose(summary)}. ${security?.some((way) => "seatToken" in way) && prose("Needs `Authorization: Bearer TOKEN`.")}</p>
${rows.length > 0 && html`<h4>Query</h4><ul class="fields">${rows}</ul>`}
${block("Body", schemaIn(requestBody))}${block("Reply", schemaIn(responses[200] ?? responses[201]))}</section>`;
}

/** The OpenAPI document as one page, with no script. */
export function docsPage({ info, paths, components }: ApiDocument): string {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, each]) => [`${method.toUpperCase()} ${path}`, each] as const),
  );
  const schemas = Object.entries(components.schemas).sort(([a], [b]) => a.localeCompare(b, "en"));
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${info.title} API</title><link rel="stylesheet" href="docs.css">
<h1>${info.title} API <small>${info.version}</small></h1>
${info.description.split("\n\n").map((text) => html`<p>${prose(text)}</p>`)}<p><a href="openapi.json">openapi.json</a></p>
<table>${operations.map(([title, { summary }]) => html`<tr><td><a href="#${title}"><code>${title}</code></a><td>${prose(summary)}`)}</table>
<h2>Routes</h2>${operations.map(([title, each]) => operation(title, each))}
<h2>Schemas</h2>${schemas.map(([name, schema]) => html`<section id="${name}">${block(name, schema)}<p class="note">${prose(schema.description)}</p></section>`)}`
    .text;
}
