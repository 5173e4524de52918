import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHROMIUM, openPage } from "./support/browser.ts";

if (!CHROMIUM) process.stderr.write("Skipped the tests of the page: Chromium is not installed.\n");

const MARKUP = "<img src=x onerror=alert(1)>";

const from =
  (position, preferences = {}) =>
  () => ({
    position,
    seats: [
      { name: "Player", preferences },
      { name: "Opponent", agent: "greedy" },
    ],
  });

describe.skipIf(!CHROMIUM)("the page", () => {
  test("plays a pasted deck to the end of a game against the AI, through a reload, and reviews it", async () => {
    const { page, button, play, asked } = await openPage();
    await page.getByRole("group", { name: "Your deck" }).getByLabel("paste").check();
    const list = page.getByLabel("Your deck, as a list");
    await list.fill("20 Mountain\n4 Lightning Blot");
    expect(await page.locator(".pasted .error").innerText()).toMatch(/2.*Lightning Blot/);
    await list.fill(`About\nName ${MARKUP}\n\nDeck\n18 Mountain\n26 Lightning Bolt\n16 Raging Goblin`);
    await page.getByText("60 cards, ready to play").waitFor();
    await page.getByLabel("easy").check();
    await play((game) => ({ ...game, seed: 1 }));
    expect(await page.locator(".who").last().innerText()).toContain(MARKUP);
    expect(await page.locator("img").count()).toBe(0);

    const kinds = [];
    for (let kind = await asked(); kind !== "over"; kind = await asked()) {
      kinds.push(kind);
      const hasMove = kind === "priority" && (await page.locator(".hand .offered").count()) > 0;
      if (kinds.length === 12) {
        await page.reload();
        await page.locator(".log").getByText("Turn 1:").waitFor();
      } else if (kind === "pick") await button(/^Opponent, \d+ life/).click();
      else if (hasMove) await page.keyboard.press("1");
      else {
        if (kind === "attack") await page.keyboard.press("a");
        await page.keyboard.press("Space");
      }
    }
    expect(kinds).toEqual(expect.arrayContaining(["confirm", "priority", "pick", "attack"]));
    const [theirLife] = await page.locator(".life").allInnerTexts();
    expect(await page.locator(".result h2").innerText()).toBe(Number(theirLife) <= 0 ? "You win" : "You lose");
    expect(await page.evaluate("document.documentElement.scrollHeight <= innerHeight")).toBe(true);

    await button("Review the game").click();
    await page.waitForSelector(".graph circle");
    expect(await page.locator(".moves .theirs .reasons li").count()).toBeGreaterThan(0);
  });

  test("answers each kind of decision, and shows what the stack will do", async () => {
    const { cli, page, button, play, asked } = await openPage();
    const card = (name) => page.locator(`.board .thing[aria-label^="${name}"]`).first().click();
    const restart = async (...setup) => {
      await page.evaluate("location.hash = ''");
      await play(from(...setup));
      await asked();
    };
    const log = () => page.locator(".log").innerText();

    await restart(
      {
        players: [
          { battlefield: ["6 Mountain"], hand: ["Arc Trail", "Blaze", "Forked Bolt"] },
          { battlefield: ["Hill Giant", "Elvish Mystic"] },
        ],
      },
      { holdPriority: true, fullControl: true },
    );
    await card("Blaze");
    await asked("number");
    await button(/^2/).click();
    await asked("pick");
    await page.keyboard.press("Escape");
    await asked("priority");
    expect(await page.locator(".hand .card").count()).toBe(3);

    await card("Arc Trail");
    for (const target of ["Hill Giant", "Elvish Mystic"]) {
      await asked("pick");
      await card(target);
    }
    await asked("priority");
    await page.waitForSelector(".arrow");
    expect(await page.locator(".arrow text").allTextContents()).toEqual(["2", "1"]);
    expect(await page.locator(".thing:has(.doom) .name").allInnerTexts()).toEqual(["Elvish Mystic"]);

    await page.keyboard.press("o");
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download this moment").click()]);
    const reach = await cli.run(["reach", "-"], readFileSync(await download.path(), "utf8"));
    expect(reach.stdout).toMatch(/deals 2 damage.*deals 1 damage.*will leave the battlefield/s);

    await page.keyboard.press("u");
    await page.waitForSelector(".stack", { state: "detached" });
    await card("Forked Bolt");
    await asked("pick");
    await card("Hill Giant");
    await card("Elvish Mystic");
    await page.keyboard.press("h");
    await page.waitForSelector("section.hint");
    await button("Done").click();
    await asked("priority");
    expect(await log()).toContain("Forked Bolt targeting Hill Giant, Elvish Mystic");

    await restart({
      step: "declareBlockers",
      active: 1,
      players: [
        { battlefield: ["Grizzly Bears", "Wall of Stone"] },
        {
          battlefield: [
            { card: "Hill Giant", attacking: true },
            { card: "Gray Ogre", attacking: true },
          ],
        },
      ],
    });
    await card("Wall of Stone");
    await card("Hill Giant");
    await button("Block with 1").click();
    await page.locator(".log").getByText("Wall of Stone blocks Hill Giant").waitFor();

    await restart({
      step: "combatDamage",
      players: [
        { battlefield: [{ card: "War Mammoth", attacking: true }] },
        { battlefield: [{ card: "Elvish Mystic", blocking: "War Mammoth" }] },
      ],
    });
    await button("More to Elvish Mystic").click();
    expect(await button("1 too many").isDisabled()).toBe(true);
    await button("Less to Opponent").click();
    await button("Assign").click();
    await button("Opponent, 19 life").waitFor();

    await restart({
      cards: ["Test Rite {0}\nSorcery\nScry 3. Choose a creature type. Destroy all creatures of the chosen type."],
      players: [{ hand: ["Test Rite"], library: ["Opt", "Fog", "Zap", "9 Island"] }, { battlefield: ["Hill Giant"] }],
    });
    await card("Test Rite");
    await card("Fog");
    await page.keyboard.press("Space");
    await page.getByText("Choose them in order").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await button("Use this order").click();
    await page.getByLabel("Filter the options").fill("gian");
    await page.keyboard.press("Enter");
    await button("Opponent: graveyard, 1 card").click();
    expect(await page.locator("dialog .name").allInnerTexts()).toEqual(["Hill Giant"]);
    await page.keyboard.press("Escape");

    await button("Options").click();
    await button("Concede").click();
    await button("Really concede").click();
    expect(await page.locator(".result").innerText()).toMatch(/You lose\s+Player conceded/);
  });
});
