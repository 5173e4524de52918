import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

/** One page that needs no other file, and runs no script. */
export const page = (title: string, body: Html): string =>
  html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>${STYLE}</head><body>
<h1>${title}</h1>
${body}
</body></html>
`.text;
