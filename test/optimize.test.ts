import { expect, test } from "vitest";
import { optimize } from "../scripts/optimize.mjs";

const ACCESSORS = `
  const read = (cells, at) => cells[at + 1];
  function write(cells, at, value) { cells[at + 1] = value; }
  function double(cells, at) { write(cells, at, read(cells, at) * 2); }
  const twice = (number) => number + number;
  const depth = (list) => (list ? depth(list.next) + 1 : 0);
`;

async function optimized(body: string) {
  const source = `${ACCESSORS} function main() { ${body} } const result = main(); export { result };`;
  const code = String(optimize.renderChunk(source, { moduleIds: ["engine/src/state/objects.ts"] }));
  const { result } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return { result, main: code.slice(code.indexOf("function main")) };
}

test("accessors are replaced by their bodies, with precedence kept", async () => {
  const { result, main } = await optimized("const c = [0, 3, 4]; double(c, 2 >> 1); return 2 * twice(read(c, 1));");
  expect(result).toBe(32);
  expect(main).not.toMatch(/read|double|twice/);
});

test.each([
  ["an argument with an effect", "let n = 1; return twice(n++) + n;", 4],
  ["a local function of the same name", "const twice = () => 7; return twice(1);", 7],
  ["a write whose result is used", "return write([], 0, 5);", undefined],
  ["a function that calls itself", "const list = { next: {} }; return depth(list);", 2],
])("a call stays a call with %s", async (_, body, expected) => {
  expect((await optimized(body)).result).toBe(expected);
});
