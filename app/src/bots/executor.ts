import { type Executor, threadExecutor } from "stackwise/ai";
import type { SeatView } from "stackwise/engine";
import { Bot } from "./bot.ts";

/** Plays in this thread, with one process for each side that a bot plays. */
export function botExecutor(timeoutMs: number): Executor {
  const bots = new Map<string, Bot>();
  /** By side, for the game in hand. */
  const seated = new Map<number, Bot>();
  const executor = threadExecutor({
    createPlayer(side, _seed, _stream, { command }) {
      seated.delete(side);
      if (command === undefined) return undefined;
      const key = `${side} ${command}`;
      const bot = bots.get(key) ?? new Bot(command, timeoutMs);
      bots.set(key, bot);
      seated.set(side, bot);
      return bot;
    },
    watch(game, referee, seatOfA) {
      for (const [side, bot] of seated) bot.sit(referee.views[side ^ seatOfA] as SeatView);
      game.observe((_, event) => {
        for (const bot of seated.values()) bot.hear(game, event);
      });
    },
    finish(game) {
      for (const bot of seated.values()) bot.leave(game);
    },
  });
  return {
    ...executor,
    async close() {
      for (const bot of bots.values()) bot.stop();
    },
  };
}
