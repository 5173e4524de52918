import { advise, parseAgent } from "stackwise/ai";
import { CardLibrary, parseScenario, playToDecision } from "stackwise/engine";

const scenario = parseScenario({
  players: [
    { life: 3, battlefield: ["Mountain"], hand: ["Shock"] },
    { life: 2, battlefield: ["Colossal Dreadmaw"] },
  ],
});

const { move, candidates } = await advise(playToDecision(scenario, new CardLibrary()), parseAgent("medium"));

console.log(JSON.stringify(move));
for (const { label, winProbability } of candidates) console.log(`${Math.round(100 * winProbability)}% ${label}`);
