/** `npm run bench:reach`: the median time of each case. */
import { Bench } from "tinybench";
import { depthCases, entryCases } from "./reach-cases.ts";

const bench = new Bench({ time: 100, warmupTime: 100 });
for (const [name, run] of Object.entries({ ...entryCases(), ...depthCases() })) bench.add(name, run);
for (const { name, result } of bench.runSync())
  console.log(`${name}: ${"latency" in result ? `${(result.latency.p50 * 1000).toFixed(1)} µs` : result.state}`);
