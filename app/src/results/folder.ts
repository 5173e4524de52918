import {
  appendFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gameNumber, isFinished, type Round, type RunRound, type Standings } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import writeFileAtomic from "write-file-atomic";
import { CSV_HEADER, csvLines, jsonLines, parseGame, readLines, storedGames } from "./games-file.ts";
import { differenceFrom, runFileText } from "./run-file.ts";

export const FILES = {
  run: "run.json",
  games: "games.jsonl",
  csv: "games.csv",
  summary: "summary.json",
  report: "report.html",
} as const;

/** A run's results on disk. `games.jsonl` is the record, and every other result is made again from it. */
export class ResultsFolder {
  /** How long `games.jsonl` is, as this run left it. */
  private bytes = 0;

  private constructor(
    private readonly folder: string,
    private readonly standings: Standings,
  ) {}

  /** Adds the rounds that the folder already holds to the standings. Another run's results are refused, and left alone. */
  static async open(folder: string, standings: Standings): Promise<ResultsFolder> {
    const results = new ResultsFolder(folder, standings);
    mkdirSync(folder, { recursive: true });
    await results.claim();
    await results.resume();
    await writeFileAtomic(results.path("run"), runFileText(standings.run));
    return results;
  }

  path(file: keyof typeof FILES): string {
    return join(this.folder, FILES[file]);
  }

  private refuse(reason: string): InputError {
    return new InputError("other-results", `${reason}: give --out another folder`, { file: this.folder });
  }

  private async claim(): Promise<void> {
    const { run } = this.standings;
    if (existsSync(this.path("run"))) {
      const difference = await differenceFrom(this.path("run"), run);
      if (difference) throw this.refuse(`holds another run, which differs in its ${difference}`);
      return;
    }
    const taken = Object.values(FILES).find((name) => existsSync(join(this.folder, name)));
    if (taken) throw this.refuse(`already holds a ${taken}, with no ${FILES.run}`);
    await writeFileAtomic(this.path("run"), runFileText(run));
  }

  private async resume(): Promise<void> {
    const [file, draft] = [this.path("games"), `${this.path("csv")}.part`];
    appendFileSync(file, "");
    writeFileSync(draft, CSV_HEADER);
    try {
      for await (const played of this.storedRounds(file)) {
        this.standings.add(played);
        appendFileSync(draft, csvLines(storedGames(this.standings.run, played)));
      }
      renameSync(draft, this.path("csv"));
    } finally {
      rmSync(draft, { force: true });
    }
    // What follows the last whole round is played again.
    truncateSync(file, this.bytes);
  }

  private async *storedRounds(file: string): AsyncGenerator<RunRound> {
    const { run, overall } = this.standings;
    let games: Round = [];
    for await (const { text, line, end } of readLines(file)) {
      const place = { pairing: Math.floor(overall.rounds / run.rounds), round: overall.rounds % run.rounds };
      const pairing = run.pairings[place.pairing];
      if (!pairing) throw this.refuse("holds more games than this run has");
      const game = parseGame(text, file, line);
      const expected = gameNumber(run, place, games.length);
      if (game.game !== expected) throw new InputError("invalid-file", `expected game ${expected}`, { file, line });
      games.push(game);
      if (!isFinished(games, pairing.bestOf)) continue;
      this.bytes = end;
      yield { ...place, games };
      games = [];
    }
  }

  append(rounds: readonly RunRound[]): void {
    const games = rounds.flatMap((played) => storedGames(this.standings.run, played));
    const text = jsonLines(games);
    if (statSync(this.path("games")).size !== this.bytes) throw this.refuse("another process is writing here");
    try {
      appendFileSync(this.path("games"), text);
      this.bytes += Buffer.byteLength(text);
      appendFileSync(this.path("csv"), csvLines(games));
    } catch (error) {
      const reason = `cannot be written (${(error as Error).message}). The same command resumes from the games so far`;
      throw new InputError("unwritable-file", reason, { file: this.folder });
    }
  }
}
