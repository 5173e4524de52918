import type { Ability, Condition, Modification, Of } from "../../../card/index.ts";
import { FLAG_KEYWORDS } from "../../../card/vocabulary.ts";
import { kindOf, rewrite, says, type Tree } from "../../syntax/tree.ts";
import { list, type Rules, synonym } from "../rules.ts";

type Static = Of<Ability, "static">;

const ENTERS = { kind: "replacement", event: { on: "enter", subject: "self" } } as const;
const TAPPED = { ...ENTERS, change: { kind: "tapped" } } as const;

/** The words of a condition come first, so that a pronoun in the rest can mean what it names. */
const under = ({ condition, parts }: { condition?: Condition; parts: Tree[] }) =>
  parts.map((part) => ({ ...(condition && { condition }), ...part }));

function otherwise({ first, modifications }: { first: Static; modifications: Modification[] }) {
  if (!first.condition || kindOf(first.affects) === "all") return undefined;
  return [first, { ...first, condition: { kind: "not", condition: first.condition }, modifications }];
}

function insteadWhile({ first, pump, condition }: { first: Static; pump: Modification; condition: Condition }) {
  const isPump = first.modifications.every(({ kind }) => kind === "pump");
  return isPump
    ? otherwise({ first: { ...first, modifications: [pump], condition }, modifications: first.modifications })
    : undefined;
}

/** What it enters with lasts as long as it is that object, and so does having been kicked. */
function entersWith({
  condition,
  counters,
  abilities,
}: {
  condition: Condition;
  counters: Tree[];
  abilities?: Ability[];
}) {
  const gains = abilities ? [{ kind: "static", affects: "self", modifications: [{ kind: "gain", abilities }] }] : [];
  const replacements = counters.map((each) => ({ ...ENTERS, change: { kind: "withCounters", ...each } }));
  return condition.kind === "paid" || !abilities ? under({ condition, parts: [...replacements, ...gains] }) : undefined;
}

/** "The same is true for first strike and trample" repeats what was said of one keyword. */
function forEachKeyword({ ability, others }: { ability: Ability; others: string[] }) {
  const isText =
    ability.kind === "static" || (ability.kind === "triggered" && !ability.condition && !says(ability, "target"));
  const [said, rival] = FLAG_KEYWORDS.filter((keyword) => JSON.stringify(ability).includes(`"keyword":"${keyword}"`));
  if (!isText || !said || rival) return undefined;
  const about = <Part>(part: Part, keyword: string) => rewrite(part, (word) => (word === said ? keyword : undefined));
  if (ability.kind === "static") return [said, ...others].map((keyword) => about(ability, keyword));
  return [{ ...ability, effects: [said, ...others].flatMap((keyword) => about(ability.effects, keyword)) }];
}

/** Lines that hold several static abilities. */
export const joined: Rules = {
  line: [
    synonym("{standingAbilities}"),
    synonym("{ability:ability}. the same is true for {others:allKeywords}", undefined, { read: forEachKeyword }),
    synonym("[as long as {condition:conditions},|{condition:period},] {parts:staticList}", undefined, { read: under }),
    synonym("{first:static}. it @one {pump:pump+} instead as long as {condition:conditions}", undefined, {
      read: insteadWhile,
    }),
    synonym("{first:conditionalStatic}. otherwise, @one {modifications:traits+}", undefined, { read: otherwise }),
    synonym("~ enters [the battlefield] tapped {1.change:enteringChange}", [TAPPED, ENTERS]),
    synonym("~ enters [the battlefield] tapped and doesn't untap during your untap step", [
      TAPPED,
      { kind: "static", affects: "self", modifications: [{ kind: "rule", rule: "doesntUntap" }] },
    ]),
    synonym("~ enters [the battlefield] tapped. as it enters [the battlefield], {1.change.effects:sentences}", [
      TAPPED,
      { ...ENTERS, change: { kind: "first" } },
    ]),
    synonym(
      "if {condition:conditions}, (it|~) enters [the battlefield] with {counters:counterSeries} on it [and with {abilities:grantedAbilities}]",
      undefined,
      { read: entersWith },
    ),
  ],
  counterSeries: [list("counters", "and")],
  staticList: [list("static", "and", { min: 2 })],
  standingAbilities: [list("standingAbility", ".", { between: ".", min: 2 })],
  standingAbility: [synonym("{conditionalStatic}"), synonym("{replacement}", { kind: "replacement" })],
  condition: [
    synonym("{filter.attachedTo:object}'s (equipped<filter.subtypes.0=Equipment>|enchanted<filter.subtypes.0=Aura>)", {
      kind: "exists",
    }),
  ],
};
