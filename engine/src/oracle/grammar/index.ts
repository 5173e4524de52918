import { Grammar } from "../syntax/grammar.ts";
import { abilities } from "./abilities/abilities.ts";
import { anchorWords } from "./abilities/anchor-words.ts";
import { castingKeywordPhrases } from "./abilities/casting-keywords.ts";
import { combatRules } from "./abilities/combat-rules.ts";
import { costChanges } from "./abilities/cost-changes.ts";
import { damageShields } from "./abilities/damage-shields.ts";
import { forbidding } from "./abilities/forbidding.ts";
import { instead } from "./abilities/instead.ts";
import { joined } from "./abilities/joined.ts";
import { keywords } from "./abilities/keywords.ts";
import { limits } from "./abilities/limits.ts";
import { modifiers } from "./abilities/modifiers.ts";
import { permanentKeywords } from "./abilities/permanent-keywords.ts";
import { standingPermissions } from "./abilities/permissions.ts";
import { reanimation } from "./abilities/reanimation.ts";
import { replacements } from "./abilities/replacements.ts";
import { statics } from "./abilities/statics.ts";
import { triggering } from "./abilities/triggering.ts";
import { types } from "./abilities/types.ts";
import { choices } from "./choices.ts";
import { conditions } from "./conditions.ts";
import { costs } from "./costs.ts";
import { designations } from "./designations.ts";
import { keywordActions } from "./effects/actions.ts";
import { amounts } from "./effects/amounts.ts";
import { becoming } from "./effects/becoming.ts";
import { branches } from "./effects/branches.ts";
import { cards } from "./effects/cards.ts";
import { chance } from "./effects/chance.ts";
import { copies } from "./effects/copies.ts";
import { counters } from "./effects/counters.ts";
import { damage } from "./effects/damage.ts";
import { delays } from "./effects/delays.ts";
import { faces } from "./effects/faces.ts";
import { flow } from "./effects/flow.ts";
import { gatherings } from "./effects/gatherings.ts";
import { halves } from "./effects/halves.ts";
import { keywordChoices } from "./effects/keyword-choices.ts";
import { lasting } from "./effects/lasting.ts";
import { keptCards, library } from "./effects/library.ts";
import { loops } from "./effects/loops.ts";
import { mana } from "./effects/mana.ts";
import { modes } from "./effects/modes.ts";
import { payments } from "./effects/payments.ts";
import { permanents } from "./effects/permanents.ts";
import { permissions } from "./effects/permissions.ts";
import { playerEffects } from "./effects/players.ts";
import { prohibitions } from "./effects/prohibitions.ts";
import { sentences } from "./effects/sentences.ts";
import { spells } from "./effects/spells.ts";
import { stats } from "./effects/stats.ts";
import { tokens } from "./effects/tokens.ts";
import { turns } from "./effects/turns.ts";
import { values } from "./effects/values.ts";
import { votes } from "./effects/votes.ts";
import { zones } from "./effects/zones.ts";
import { combatEvents } from "./events/combat.ts";
import { moveEvents } from "./events/moves.ts";
import { riders } from "./events/riders.ts";
import { thresholds } from "./events/thresholds.ts";
import { events } from "./events.ts";
import { history } from "./history.ts";
import { howCast } from "./how-cast.ts";
import { idioms } from "./idioms/index.ts";
import { attributes } from "./nouns/attributes.ts";
import { nouns } from "./nouns/nouns.ts";
import { objects } from "./nouns/objects.ts";
import { players } from "./nouns/players.ts";
import { references } from "./nouns/references.ts";
import { relations } from "./nouns/relations.ts";
import { twoKinds } from "./nouns/two-kinds.ts";
import { words } from "./nouns/words.ts";
import { numbers } from "./numbers.ts";
import { outcomes } from "./outcomes.ts";
import { outsideGame } from "./outside-game.ts";
import { playerFacts } from "./player-facts.ts";
import { quantities } from "./quantities.ts";

export const grammar = new Grammar([
  keptCards,
  numbers,
  words,
  nouns,
  attributes,
  objects,
  players,
  references,
  twoKinds,
  relations,
  outcomes,
  history,
  quantities,
  playerFacts,
  conditions,
  thresholds,
  combatEvents,
  events,
  moveEvents,
  riders,
  costs,
  howCast,
  sentences,
  amounts,
  halves,
  keywordActions,
  flow,
  delays,
  branches,
  choices,
  modes,
  cards,
  library,
  counters,
  chance,
  turns,
  loops,
  votes,
  values,
  payments,
  gatherings,
  stats,
  prohibitions,
  zones,
  permanents,
  damage,
  playerEffects,
  spells,
  tokens,
  copies,
  faces,
  designations,
  lasting,
  keywordChoices,
  becoming,
  abilities,
  keywords,
  permanentKeywords,
  reanimation,
  modifiers,
  types,
  statics,
  combatRules,
  forbidding,
  triggering,
  replacements,
  damageShields,
  instead,
  joined,
  anchorWords,
  castingKeywordPhrases,
  costChanges,
  limits,
  permissions,
  standingPermissions,
  mana,
  outsideGame,
  ...idioms,
]);
