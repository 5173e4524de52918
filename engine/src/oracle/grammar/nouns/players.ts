import { THAT_PLAYER } from "../../link/surface.ts";
import { phrase, type Rules, synonym, table, wording } from "../rules.ts";

/** Selectors of players. */
export const players: Rules = {
  playerSort: table({ player: "players", opponent: "opponents" }),
  player: [
    phrase("[up to one<upTo><count=1>] target {id:position} {players:playerSort}", { kind: "target" }),
    phrase("each {playerSort}"),
    synonym("each other player", "opponents"),
    phrase("[the] defending player", "defendingPlayer"),
    phrase("the active player", "activePlayer"),
    phrase("enchanted (player|opponent)", "attached"),
    phrase("the player targeted by ~", "linkedPlayer"),
    phrase("{of:its} controller", { kind: "controllerOf" }),
    phrase("{of:its} owner", { kind: "ownerOf" }),
    synonym("the (controller<kind=controllerOf>|owner<kind=ownerOf>) of {of:object}"),
    phrase("the chosen (player|opponent)", "chosenPlayer"),
  ],
  players: [
    phrase("you", "you"),
    phrase("{targetCount} target {id:position} (players<players=players>|opponents<players=opponents>) [each]", {
      kind: "target",
    }),
    synonym("your opponents", "opponents"),
    synonym("players", "players"),
    phrase("you and {of.1:player} each", { kind: "union", of: ["you"] }),
  ],
  anyPlayer: [phrase("{player}"), phrase("{players}")],
  whose: [
    phrase("your", "you"),
    phrase("(their|his or her)", THAT_PLAYER),
    wording("their", "each"),
    phrase("a opponent's", "opponents"),
    phrase("{player}'s"),
  ],
  /** Any one of them, in an event or a condition. */
  somePlayer: [
    phrase("a {playerSort}"),
    phrase("{player}"),
    synonym("(one of your opponents|another player)", "opponents"),
  ],
  somePlayers: [phrase("you", "you"), synonym("they", THAT_PLAYER)],
};
