// Runs the quick commands on starter cards given as text, so that what they need is compiled, and keeps the bytecode.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CardLibrary, toOracle } from "../dist/engine.js";
import { loadQuick } from "../dist/precompiled.js";

const home = mkdtempSync(join(tmpdir(), "stackwise-"));
process.env.STACKWISE_HOME = home;
const starter = new CardLibrary();
const cards = join(home, "cards.json");
const names = ["Lightning Bolt", "Cancel", "Giant Growth"];
writeFileSync(cards, JSON.stringify(names.map((name) => toOracle(starter.get(name)))));

const { runQuick, saveBytecode } = loadQuick({ afresh: true });
await runQuick(["decide", "examples/position.json", "--agent", "search:sims=50", "--cards", cards]);
await runQuick(["reach", "examples/position.json"]);
saveBytecode();
rmSync(home, { recursive: true });
