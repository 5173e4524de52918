import type { EffectKind } from "../card/index.ts";
import * as actions from "./actions.ts";
import * as chance from "./chance.ts";
import * as choosing from "./choosing.ts";
import * as counters from "./counters.ts";
import * as craft from "./craft.ts";
import { crew } from "./crew.ts";
import * as damage from "./damage.ts";
import type { EffectRule } from "./define.ts";
import * as designations from "./designations.ts";
import { discover } from "./discover.ts";
import * as exchanges from "./exchanges.ts";
import * as flow from "./flow.ts";
import * as hidden from "./hidden.ts";
import * as keywordCosts from "./keyword-costs.ts";
import * as lasting from "./lasting.ts";
import * as layouts from "./layouts.ts";
import * as mana from "./mana.ts";
import * as moving from "./moving.ts";
import * as options from "./options.ts";
import * as permanents from "./permanents.ts";
import * as players from "./players.ts";
import { cast } from "./playing.ts";
import * as sorting from "./sorting.ts";
import * as spells from "./spells.ts";
import * as tokens from "./tokens.ts";
import * as turns from "./turns.ts";
import * as votes from "./votes.ts";

/** Each file exports its rules under their kinds. A kind with no rule, and so no binding, does not compile. */
export const effectRules = (): { [Kind in EffectKind]: EffectRule<Kind> } => ({
  ...actions,
  cast,
  ...chance,
  ...choosing,
  ...counters,
  ...craft,
  crew,
  ...damage,
  ...designations,
  discover,
  ...exchanges,
  ...flow,
  ...hidden,
  ...keywordCosts,
  ...lasting,
  ...layouts,
  ...mana,
  ...moving,
  ...options,
  ...permanents,
  ...players,
  ...sorting,
  ...spells,
  ...tokens,
  ...turns,
  ...votes,
});
