import { type Calibration, type FitState, type SpsaState, settledValues } from "stackwise/ai";
import { counted, whole } from "../format.ts";
import { table } from "../report/charts.ts";
import { type Html, html } from "../report/html.ts";
import { page } from "../report/page.ts";
import { describeRatio, describeScore } from "./describe.ts";
import { plot } from "./plot.ts";
import { type Outcome, stagesOf, type Tuning } from "./run.ts";

const VERDICTS = { H1: "are stronger", H0: "are no stronger", undecided: "are not yet shown to be stronger" };

/** What a run came to, a sentence each. */
export function findingsOf({ config, agents }: Tuning, { fit, spsa, check }: Outcome): string[] {
  const change = (name: string, index: number) =>
    `${name} went from ${spsa?.path[0]?.[index]} to ${spsa && settledValues(spsa)[index]}`;
  return [
    check &&
      `The tuned weights ${VERDICTS[check.verdict]}: on the held-out decks, ${agents.check.name} scores ${describeScore(check)} against the starting weights; ${describeRatio(check)}`,
    fit && `The evaluator's held-out log loss went from ${fit.before.loss.toFixed(4)} to ${fit.after.loss.toFixed(4)}`,
    ...(config.spsa?.parameters.map(change) ?? []),
  ].filter((finding) => finding !== undefined);
}

const pointsOf = ({ bins }: Calibration) => bins.map(({ predicted, observed }) => [predicted, observed] as const);

function fitSection({ curve, before, after }: FitState): Html {
  const losses = (key: "training" | "heldOut") => curve.map((point) => [point.games, point[key]] as const);
  const learning = plot("Log loss", "games", [
    { name: "latest games", color: "soft", points: losses("training") },
    { name: "held-out decks", color: "good", points: [[0, before.loss], ...losses("heldOut")] },
  ]);
  const calibration = plot("Share of games won", "predicted chance of winning", [
    { color: "soft", isGuide: true, points: [0, 1].map((end) => [end, end] as const) },
    { name: "starting weights", color: "bad", points: pointsOf(before) },
    { name: "fitted", color: "good", points: pointsOf(after) },
  ]);
  return html`<h2>The evaluator</h2>
<p class="note">Lower loss is better, and always saying 50% gives 0.693. The latest games are scored before they are learnt from.
Calibration is on the held-out decks, where a perfect evaluator would lie on the diagonal.</p>
${learning}${calibration}`;
}

function spsaSection({ path }: SpsaState, parameters: readonly string[]): Html {
  const curve = (name: string, index: number) =>
    plot(name, "iteration", [{ color: "good", points: path.map((values, step) => [step, values[index] as number]) }]);
  return html`<h2>Parameters</h2>
<p class="note">A parameter that matters drifts and then settles. One that wanders makes little difference.</p>
${parameters.map(curve)}`;
}

export function tuningReport(tuning: Tuning, outcome: Outcome): string {
  const { config, decks, heldOut } = tuning;
  const [verdict, ...others] = findingsOf(tuning, outcome);
  const stages = stagesOf(outcome);
  const rows = stages.map(([stage, { games, draws, capped, errors }]) => [
    stage,
    ...[games, draws, capped, errors].map(whole),
  ]);
  const listed = (label: string, names: readonly { name: string }[]) =>
    html`<details><summary>${counted(names.length, "deck")} ${label}</summary><p>${names.map(({ name }) => name).join(", ")}</p></details>`;
  return page(
    "Tuning run",
    html`<p class="verdict">${verdict}.</p>${others.map((finding) => html`<p>${finding}.</p>`)}
${outcome.fit && fitSection(outcome.fit)}
${outcome.spsa && spsaSection(outcome.spsa, config.spsa?.parameters ?? [])}
<h2>Games</h2>
<p class="note">A draw or a capped game counts as half a win. A game that ended in an error teaches nothing.</p>
${table(["stage", "games", "draws", "capped", "errors"], rows)}
${stages.map(([, { failures }]) =>
  failures.map(
    ({ decks, seed, game, error }) =>
      html`<details><summary>Error in game ${game} of ${decks.join(" against ")}, with seed ${seed}</summary><pre>${error}</pre></details>`,
  ),
)}
<h2>This run</h2>
${listed("tuned on", decks.flat())}${listed("held out", heldOut.flat())}
<details><summary>Settings</summary><pre>${JSON.stringify(config, null, 2)}</pre></details>`,
  );
}
