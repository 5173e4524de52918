import { createHmac } from "node:crypto";
import type { AgentSpec } from "stackwise/ai";
import { type EventView, type Id, Presenter, type Seat } from "stackwise/engine";
import { type Habits, NO_WISHES } from "./auto-pass.ts";
import type { AnswerRequest, LoggedEvent, Preferences } from "./protocol.ts";
import type { GameSetup } from "./setup.ts";

/** Keyed, so that an object has the same id after a restart or an undo, and the id says nothing. */
function keyedAlias(secret: string) {
  const made = new Map<Id, string>();
  const digest = (id: Id) => createHmac("sha256", secret).update(String(id)).digest("hex").slice(0, 12);
  return (id: Id) => made.get(id) ?? (made.set(id, `c${digest(id)}`).get(id) as string);
}

/** Lines within a turn are indented under it. */
export const logLine = ({ type, text }: EventView): string => (type === "step" ? text : `  ${text}`);

/** One seat's side of a hosted game. Its numbers count only what it has seen. */
export class Chair implements Habits {
  readonly facesClient: boolean;
  readonly name: string;
  readonly presenter: Presenter;
  log: LoggedEvent[] = [];
  preferences: Preferences;
  wishes = NO_WISHES;
  /** Of its pending decision, or else its next. */
  decisionNumber = 1;
  /** What it sent under each number so far, and how long its log was then. */
  readonly sent = new Map<number, { request: AnswerRequest | "undo"; cursor: number }>();

  constructor(
    readonly seat: Seat,
    readonly agent: AgentSpec | null,
    { table, secret, preferences, agents }: GameSetup,
  ) {
    const names = table.seats.map(({ name }) => name);
    this.facesClient = agents[1 - seat] === null;
    this.name = names[seat] as string;
    this.presenter = new Presenter(seat, { names, alias: keyedAlias(secret) });
    this.preferences = preferences[seat] as Preferences;
  }

  /** Of what it has sent, only the last: the one that a client may still be retrying. */
  get snapshot() {
    const { decisionNumber, preferences, wishes, sent, log } = this;
    return { decisionNumber, preferences, wishes, sent: [...sent].slice(-1), cursor: log.length };
  }

  restore({ decisionNumber, preferences, wishes, sent }: Chair["snapshot"]): void {
    Object.assign(this, { decisionNumber, preferences, wishes });
    for (const [number, what] of sent) this.sent.set(number, what);
  }

  hear(event: EventView | null): void {
    if (event !== null) this.log.push({ seq: this.log.length + 1, ...event });
  }

  useNumber(request: AnswerRequest | "undo"): void {
    this.sent.set(this.decisionNumber++, { request, cursor: this.log.length });
  }
}
