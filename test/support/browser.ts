import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, onTestFinished, vi } from "vitest";
import { commandLine } from "../cli.ts";

export const CHROMIUM = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim())
  .find(Boolean);

/** The page in a real browser, on a server of its own. A script error or a broken security policy fails the test. */
export async function openPage() {
  const cli = commandLine();
  const { output } = cli.start(["serve", "--port", "0", "--workers", "1"]);
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  onTestFinished(() => browser.close());
  const [url] = await vi.waitUntil(() => /http:\S+/.exec(output.stdout), { timeout: 60_000 });
  const page = await browser.newPage({ viewport: { width: 1366, height: 680 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(30_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^http/.test(request.url()) && !request.url().startsWith(url) && faults.push(request.url()),
  );
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(url);

  const button = (name) => page.getByRole("button", { name }).first();
  return {
    cli,
    page,
    button,
    /** Presses Play, with what the page does not offer, such as a seed or a position, added to its request. */
    async play(change) {
      const amend = (route) => route.continue({ postData: JSON.stringify(change(route.request().postDataJSON())) });
      await page.route(/\/v1\/games(\?|$)/, amend, { times: 1 });
      await button("Play").click();
      await page.waitForSelector(".table");
    },
    /** Waits for a question, and gives its kind, or "over". */
    async asked(kind = "") {
      const selector = `.prompt[aria-busy=false]${kind && `[data-kind=${kind}]`}${kind ? "" : ", .result"}`;
      return (await (await page.waitForSelector(selector)).getAttribute("data-kind")) ?? "over";
    },
  };
}
