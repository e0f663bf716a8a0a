import { expect, it } from "vitest";
import { COVERED } from "../../src/board/position.js";
import { parseGameLink } from "../../src/formats/replay/link.js";
import { dailyBoard } from "../../src/generator/deal.js";
import { rushExercise } from "../../src/training/rush/exercises.js";
import {
  atRest,
  describeInBrowser,
  eventually,
  faceOf,
  goTo,
  host,
  inPhase,
  PHONE,
  press,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt } from "../support/chromium.js";

const ON_A_KNOWN_DAY = { ...PHONE, now: "2026-01-02T12:00Z" };

describeInBrowser("Today and Rush in the page", () => {
  it("leads from a won daily board to the streak, and hands its line to the share sheet", async () => {
    const { url } = await host();
    const page = await visit(url, ON_A_KNOWN_DAY);
    await page.evaluate(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await goTo(page, "Today");
    await page.getByRole("button", { name: /^Easy/ }).tap();
    const { layout, start } = dailyBoard("easy", "2026-01-02");
    await inPhase(page, "ready");
    await atRest(page);
    await cellAt(page, start).tap();
    await inPhase(page, "playing");
    for (const cell of layout.mined.keys()) {
      if (!layout.mined[cell] && (await faceOf(page, cell)) === "covered") await cellAt(page, cell).tap();
    }
    await press(page, "Share result");
    await press(page, "Share");
    expect(await page.evaluate(() => window.shared)).toMatch(/^Saper daily 2026-01-02, Easy: Won .*#game=/);
    await page.getByLabel("What should your friends call you?").pressSequentially("Ola K");
    const shownLine = () => page.locator(".chat-line :is(input, textarea)").first().inputValue();
    await eventually(async () => parseGameLink(await shownLine()).name).toBe("Ola K");
    await page.keyboard.press("Escape");
    await atRest(page);
    await press(page, "See your streak");
    await textOf(page, ".streak h2").toBe("1 day in a row");
    await page.getByRole("button", { name: "2 January 2026: won" }).waitFor();
    await press(page, "Share");
    expect(await page.evaluate(() => window.shared)).toMatch(/^Saper daily 2026-01-02, Easy: Won .*#game=/);
  });

  it("keeps the board of a Rush in one place, and the run and its result through reloads", async () => {
    const { url } = await host();
    const page = await visit(`${url}#rush=a%20b`, PHONE);
    const places = new Set();
    const answerRightly = async (index) => {
      const { position, safe } = rushExercise({ seed: "a b", index });
      const number = position.clues.findIndex((clue) => clue > 0);
      await page
        .locator(`[role=gridcell] >> nth=${number}`)
        .and(page.locator(`[data-face="${position.clues[number]}"]`))
        .waitFor();
      await atRest(page);
      places.add(JSON.stringify(await cellAt(page, 41).boundingBox()));
      await cellAt(page, safe[0]).tap();
      await textOf(page, ".score b").toBe(`${index + 1}`);
    };
    await answerRightly(0);
    await answerRightly(1);
    await page.reload();
    await answerRightly(2);
    expect(places.size).toBe(1);
    await press(page, "End this Rush");
    await page.reload();
    await textOf(page, ".final-score").toBe("3 boards solved");
  });

  it("opens the result of today's Rush again, and comes back to it from a missed board", async () => {
    const page = await visit(`${(await host()).url}#daily`, ON_A_KNOWN_DAY);
    const todaysRush = page.getByRole("button", { name: /^Today's Rush/ });
    await todaysRush.tap();
    await page.locator('[data-face="1"], [data-face="2"]').first().waitFor();
    const seed = decodeURIComponent(page.url().split("#rush=")[1]);
    const { position, flags, safe } = rushExercise({ seed, index: 0 });
    const isWrong = (clue, cell) => clue === COVERED && !flags.includes(cell) && !safe.includes(cell);
    await atRest(page);
    await cellAt(page, position.clues.findIndex(isWrong)).tap();
    await press(page, "End this Rush");
    await goTo(page, "Today");
    await todaysRush.tap();
    await page.locator(".stumbles li button").first().tap();
    await page.locator(".look-head").waitFor();
    await page.goBack();
    await textOf(page, ".final-score").toBe("0 boards solved");
    await page.goBack();
    await todaysRush.waitFor();
  });
});
