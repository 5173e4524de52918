import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { commandLine } from "./cli.ts";

const peek = { name: "Quick Peek", mana_cost: "{U}", type_line: "Instant", oracle_text: "Draw two cards." };

/** Scryfall's bulk data API on loopback. It insists on the documented headers, and redirects to the file. */
async function mockScryfall(sendFile) {
  const server = createServer(({ url, headers }, response) => {
    if (!headers["user-agent"].startsWith("stackwise/") || !headers.accept) response.writeHead(400).end();
    else if (url === "/bulk-data/oracle-cards")
      response.end(JSON.stringify({ jsonl_download_uri: `http://${headers.host}/latest` }));
    else if (url === "/latest") response.writeHead(302, { location: "/file" }).end();
    else sendFile(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("an update brings new cards, and a failed one leaves them", async () => {
  const { run, json } = commandLine();
  const update = async (sendFile) => run(["cards", "update", "--api", await mockScryfall(sendFile)]);
  const line = `${JSON.stringify({ ...peek, name: "Other" })}\n`;
  expect(await update((response) => response.end(gzipSync(JSON.stringify(peek))))).toMatchObject({ code: 0 });
  expect(await update((response) => response.writeHead(503).end())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("503"),
  });
  expect(await update((response) => response.write(line, () => response.destroy()))).toMatchObject({ code: 2 });
  expect(await json(["cards", "show", "quick", "peek"])).toMatchObject({ supported: true, card: { manaCost: "{U}" } });
});

test("a card of one's own outlasts an import, and a deck on standard input can use it", async () => {
  const { run, json } = commandLine();
  await run(["cards", "add", "-"], "Sky Yak {2}{G}\nCreature — Ox\nFlying\n2/3");
  await run(["cards", "import", "-"], JSON.stringify([peek]));
  const { decks } = await json(["deck", "check", "-"], "4 sky yak\n4 Quick Peek\n52 Forest");
  expect(decks).toMatchObject([{ main: { "Sky Yak": 4, "Quick Peek": 4, Forest: 52 }, playable: true }]);
  await run(["cards", "remove", "Sky Yak"]);
  expect(await json(["cards", "coverage"])).toMatchObject({ total: 1, supported: 1 });
});

test("a failed check exits 1 and bad input 2, and a file's text cannot drive the terminal", async () => {
  const { run, json } = commandLine();
  const failed = await run(["deck", "check", "-"], "59 Forest\n1 Shock\u001b");
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('line 2: unknown card "Shock\\u001b". Did you mean "Shock"?'),
  });
  expect(await run(["deck", "check", "missing.txt"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("missing.txt: no such file"),
  });
  expect(await json(["cards", "coverage", "--cards", "missing.json"])).toMatchObject({
    error: { code: "unreadable-file", file: "missing.json" },
  });
});

test("the coverage of a large pool, which threads share, names each card that is not supported", async () => {
  const { write, json } = commandLine();
  const card = (_, at) => ({ name: `Ox ${at}`, type_line: "Instant", oracle_text: at % 2500 ? "" : "Moo." });
  write("oxen.json", JSON.stringify(Array.from({ length: 6000 }, card)));
  const { supported, unsupported } = await json(["cards", "coverage", "--cards", "oxen.json"]);
  expect([supported, unsupported.map(({ name }) => name)]).toEqual([5997, ["Ox 0", "Ox 2500", "Ox 5000"]]);
});
