import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { FitState, SpsaState } from "stackwise/ai";
import { InputError, locating } from "stackwise/engine";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { readText } from "../files.ts";
import { MAX_STORED_MEGABYTES, parseVersioned } from "../stored.ts";

const VERSION = 1;
const FORMAT = "stackwise-checkpoint";

const FILES = {
  checkpoint: "checkpoint.json",
  weights: "weights.json",
  report: "report.html",
  selfPlay: "self-play.jsonl",
} as const;

export interface Progress {
  fit?: FitState;
  spsa?: SpsaState;
  /** How long the self-play file was. */
  exported: number;
}

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Only `tune` writes the progress, so a checksum stands in for a schema. */
const schema = z
  .object({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    run: z.string(),
    checksum: z.string(),
    progress: z.custom<Progress>(),
  })
  .refine(({ checksum, progress }) => checksum === digest(progress ?? null), "the checkpoint was damaged or edited");

/** A tuning run's files. The checkpoint is replaced in one step, so a kill at any moment leaves a whole one. */
export class TuningFolder {
  progress: Progress = { exported: 0 };

  private constructor(
    private readonly folder: string,
    private readonly run: string,
  ) {}

  /** `identity` is all that decides the run. The files of any other run are refused, and left alone. */
  static async open(path: string, identity: unknown): Promise<TuningFolder> {
    const folder = new TuningFolder(path, digest(identity));
    const file = folder.path("checkpoint");
    if (existsSync(file)) {
      const text = await readText(file, MAX_STORED_MEGABYTES);
      const { run, progress } = locating({ file }, () => parseVersioned(text, VERSION, schema));
      if (run !== folder.run)
        throw folder.refuse("holds a run with other settings, decks or starting weights, or of another build");
      folder.progress = progress;
      if (folder.exportedBytes() < progress.exported) throw folder.refuse(`its ${FILES.selfPlay} has lost games`);
      // Games past the checkpoint are played again.
      if (folder.exportedBytes() > progress.exported) truncateSync(folder.path("selfPlay"), progress.exported);
      return folder;
    }
    const taken = Object.values(FILES).find((name) => existsSync(join(path, name)));
    if (taken) throw folder.refuse(`already holds a ${taken}, with no ${FILES.checkpoint}`);
    mkdirSync(path, { recursive: true });
    await folder.save({});
    return folder;
  }

  path(file: keyof typeof FILES): string {
    return join(this.folder, FILES[file]);
  }

  /** `selfPlay` holds the lines of the games that this step played. */
  async save(step: Partial<Progress>, selfPlay = ""): Promise<void> {
    if (this.exportedBytes() !== this.progress.exported) throw this.refuse("another process is writing here");
    if (selfPlay) appendFileSync(this.path("selfPlay"), selfPlay);
    const progress = { ...this.progress, ...step, exported: this.exportedBytes() };
    const checkpoint = { format: FORMAT, version: VERSION, run: this.run, checksum: digest(progress), progress };
    await writeFileAtomic(this.path("checkpoint"), JSON.stringify(checkpoint));
    this.progress = progress;
  }

  private exportedBytes(): number {
    return statSync(this.path("selfPlay"), { throwIfNoEntry: false })?.size ?? 0;
  }

  private refuse(reason: string): InputError {
    return new InputError("other-results", `${reason}: give --out another folder`, { file: this.folder });
  }
}
