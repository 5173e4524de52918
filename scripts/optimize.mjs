// Two rewrites of a finished chunk, which change nothing that it does, and spare V8 most of its work on the engine.
import { RolldownMagicString } from "rolldown";
import { parseAst } from "rolldown/parseAst";

const ARITHMETIC = new Set(["BinaryExpression", "LogicalExpression", "ConditionalExpression", "MemberExpression"]);

/** Stops the expansion of a function that calls itself. */
const DEEPEST = 6;

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((part) => typeof part?.type === "string");

/** The name, parameters and body of a top-level function that is a single expression. */
function oneLiner(statement) {
  const declared = statement.kind === "const" ? statement.declarations[0] : { id: statement.id, init: statement };
  const { type, params, body, async, generator } = declared.init ?? {};
  if (type !== "FunctionDeclaration" && type !== "ArrowFunctionExpression") return [];
  if (async || generator || params.some((param) => param.type !== "Identifier")) return [];
  const only = body.type !== "BlockStatement" ? { argument: body } : body.body.length === 1 ? body.body[0] : {};
  if (only.type === "ThrowStatement" || !(only.argument ?? only.expression)) return [];
  const names = params.map(({ name }) => name);
  return [[declared.id.name, { names, body: only.argument ?? only.expression, isVoid: !only.argument }]];
}

/** Names that are used in any way but as a callee, and so may be local ones. */
function doubtfulNames(node, names = new Set()) {
  if (node.type === "Identifier") names.add(node.name);
  const callee = node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee;
  for (const child of childrenOf(node)) if (child !== callee) doubtfulNames(child, names);
  return names;
}

/**
 * Puts the body of each accessor in the place of its calls. An accessor only reads its parameters, or makes one
 * assignment, and its arguments only read, so it does not matter how often or in what order they are evaluated.
 */
function inlineAccessors(code, program, edits) {
  const accessors = new Map(program.body.flatMap(oneLiner));

  /** The expression without calls, or null. `scope` gives the text of each name, and says which may be expanded. */
  function expand(node, scope, isStatement = false) {
    if (node.type === "Identifier") return scope.textOf(node.name);
    if (node.type === "CallExpression") return expandCall(node, scope, isStatement);
    const isPlain =
      ARITHMETIC.has(node.type) ||
      (node.type === "Literal" && !node.regex) ||
      (node.type === "ThisExpression" && scope.depth === 0) ||
      (node.type === "UnaryExpression" && node.operator !== "delete") ||
      (node.type === "AssignmentExpression" && isStatement && node.left.type === "MemberExpression");
    if (!isPlain) return null;
    let text = "";
    let from = node.start;
    for (const part of node.type === "MemberExpression" && !node.computed ? [node.object] : childrenOf(node)) {
      const expanded = expand(part, scope);
      if (expanded === null) return null;
      text += code.slice(from, part.start) + expanded;
      from = part.end;
    }
    return text + code.slice(from, node.end);
  }

  function expandCall({ callee, arguments: given }, scope, isStatement) {
    const { names, body, isVoid } = (!scope.hides(callee.name) && accessors.get(callee.name)) || {};
    if (names?.length !== given.length || (isVoid && !isStatement) || scope.depth === DEEPEST) return null;
    const values = given.map((argument) => expand(argument, scope));
    if (values.includes(null)) return null;
    const textOf = (name) => (names.includes(name) ? `(${values[names.indexOf(name)]})` : null);
    const text = expand(body, { textOf, hides: (name) => names.includes(name), depth: scope.depth + 1 }, isVoid);
    return text && `(${text})`;
  }

  function visit(node, scope, isStatement) {
    const text = node.type === "CallExpression" && expandCall(node, scope, isStatement);
    if (text) edits.overwrite(node.start, node.end, text);
    else for (const child of childrenOf(node)) visit(child, scope, node.type === "ExpressionStatement");
  }

  for (const statement of program.body) {
    const doubtful = doubtfulNames(statement);
    visit(statement, { textOf: (name) => name, hides: (name) => doubtful.has(name), depth: 0 }, false);
  }
}

const awaits = (node) =>
  node.type === "AwaitExpression" || node.await || (!node.type.includes("Function") && childrenOf(node).some(awaits));

/** V8 assumes that a module's functions may be reassigned, and checks at each call. In a function it knows better. */
function encloseInFunction(program, edits) {
  const own = program.body.filter(({ type }) => type !== "ImportDeclaration");
  const names = [...new Set(own.at(-1).specifiers.map(({ local }) => local.name))].join(", ");
  const opening = own.some(awaits) ? "await (async function" : "(function";
  edits.appendLeft(own[0].start, `const { ${names} } = ${opening} () { `);
  edits.appendLeft(own.at(-1).start, `return { ${names} }; })(); `);
}

/** For the chunks that hold the engine. */
export const optimize = {
  name: "optimize",
  renderChunk(code, { moduleIds }) {
    if (!moduleIds.some((id) => /engine[\\/]src[\\/]state/.test(id))) return null;
    const program = parseAst(code);
    const edits = new RolldownMagicString(code);
    inlineAccessors(code, program, edits);
    if (program.body.at(-1).specifiers) encloseInFunction(program, edits);
    return edits;
  },
};
