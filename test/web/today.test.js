import { expect, it } from "vitest";
import { dailyBoard } from "../../src/generator/deal.js";
import { rushExercise } from "../../src/training/rush/exercises.js";
import {
  atRest,
  describeInBrowser,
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

describeInBrowser("Today and Rush in the page", () => {
  it("leads from a won daily board to the streak, and hands its line to the share sheet", async () => {
    const { url } = await host();
    const page = await visit(url, PHONE);
    await page.evaluate(() => {
      Date.now = () => Date.UTC(2026, 0, 2, 12);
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
});
