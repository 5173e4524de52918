import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commandLine } from "./cli.ts";

const typed = (...lines) => `${lines.join("\n")}\n`;

function burn() {
  const cli = commandLine();
  cli.write("burn.txt", "20 Mountain\n40 Lightning Bolt");
  cli.write("idle.txt", "60 Wastes");
  return { cli, args: ["play", "burn.txt", "idle.txt", "--agent", "greedy", "--seed", "1", "--first", "you"] };
}

test("a game is played to its end", async () => {
  const { cli, args } = burn();
  // "1" makes the first move on offer. At a target it would be ourselves, so the name comes first: elsewhere it is refused.
  const { code, stdout, stderr } = await cli.run(
    [...args, "--json"],
    typed("keep", ...Array(60).fill("AI (greedy)\n1")),
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout).result).toEqual({ outcome: "won", winner: 0 });
  expect(stderr).toContain("You win.");
});

test("mistakes are explained, and a move can be hinted, cancelled and given up", async () => {
  const { cli, args } = burn();
  const { stdout } = await cli.run(
    args,
    typed("maybe", "n", "99", "hint", "card bolt", "1", "1", "undo", "stop their upkeep", "concede"),
  );
  for (const words of [
    "! type y or n",
    '! "99" is not on the list',
    "%  Play Mountain",
    "Instant",
    "takes back a move",
    "their turn: Upkeep",
    "You lose.",
  ])
    expect(stdout).toContain(words);
});

test("a game left in the middle of a cast is saved, and resumes there", async () => {
  const { cli, args } = burn();
  const left = await cli.run(args, typed("n", "1", "1", "board"));
  const [, file] = /--resume (\S+)/.exec(left.stdout);
  const resumed = await cli.run(["play", "--resume", file], typed("board", "2", "quit"));
  expect(resumed.stdout).toContain("Lightning Bolt: Choose a target");
  expect(resumed.stdout).toContain("AI (greedy): 17 life");
  expect(resumed.stdout).toContain(/--- .*\n(.+\n){4}Stack/.exec(left.stdout)[0]);

  cli.write("broken.json", "{}");
  expect(await cli.run(["play", "--resume", "broken.json"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/broken.json.*not a saved game/),
  });
});

test("the golden save of version 1 resumes", async () => {
  const file = fileURLToPath(new URL("golden/play-v1-mid-cast.json", import.meta.url));
  const { stdout } = await commandLine().run(["play", "--resume", file], typed("2", "quit"));
  expect(stdout).toMatch(/Lightning Bolt: Choose a target[\s\S]*AI \(greedy\): 17 life/);
});

test("a game that cannot be saved goes on, and can be saved elsewhere", async () => {
  const { cli, args } = burn();
  cli.write("saves", "a file, where the folder would be");
  const { stdout } = await cli.run(args, typed("quit", "save here.json"));
  expect(stdout).toMatch(/! Not saved[\s\S]*--resume here.json/);
});

test.each(["SIGTERM", "SIGHUP"])("%s saves the game", async (signal) => {
  const { cli, args } = burn();
  const playing = cli.start(args);
  await expect.poll(() => playing.output.stdout, { timeout: 20_000 }).toContain(" > ");
  const [, file] = /--resume (.+)/.exec((await playing.stop(signal)).stdout);
  expect((await cli.run(["play", "--resume", file], typed("concede"))).stdout).toContain("You lose");
});

test("a closed output saves the game", async () => {
  const { cli, args } = burn();
  const playing = cli.start(args);
  await expect.poll(() => playing.output.stdout, { timeout: 20_000 }).toContain(" > ");
  playing.child.stdout.destroy();
  playing.child.stdin.write(typed("board"));
  await playing.closed;
  expect(readdirSync(`${cli.home}/saves`)).toHaveLength(1);
});
