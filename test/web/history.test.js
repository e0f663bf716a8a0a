import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { exportLine } from "../../src/history/transfer/export.js";
import { smallWin } from "../history/games.js";
import {
  atRest,
  describeInBrowser,
  drop,
  eventually,
  goTo,
  host,
  openTab,
  press,
  textOf,
  visit,
} from "../support/browser.js";

/** Makes the first release's database, and leaves it open as a stuck tab would. */
function holdOldDatabase(summaries) {
  const request = indexedDB.open("saper", 1);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { autoIncrement: true });
    for (const summary of summaries) games.add(summary);
    request.result.createObjectStore("replays").put({ layout: "!", moves: "" }, summaries[0].id);
    request.result.createObjectStore("findings");
  };
  return new Promise((resolve) => {
    request.onsuccess = () => {
      globalThis.held = request.result;
      resolve();
    };
  });
}

describeInBrowser("History", () => {
  it("waits for another tab to upgrade, mends a replay, and keeps its list through Back and a reload", async () => {
    const { url } = await host();
    const game = smallWin();
    const stuck = await visit(`${url}#help`);
    await stuck.evaluate(holdOldDatabase, [game.summary, { ...game.summary, id: "other", mode: "moving" }]);
    const page = await openTab(stuck.context(), `${url}#history`);
    await textOf(page, ".problem").toContain("Another tab has an older Saper open");
    // A tab behind that one hears nothing from the browser, and can only run out of patience.
    const third = await stuck.context().newPage();
    await third.clock.install();
    await third.goto(`${url}#stats`);
    await eventually(async () => {
      await third.clock.fastForward(3000);
      return third.locator(".problem").allTextContents();
    }).toEqual([expect.stringContaining("Another tab has an older Saper open")]);
    await third.close();
    await stuck.close();
    await page.reload();
    await textOf(page, ".problem").toContain("skipped 1 line with a value that this Saper does not know");
    await textOf(page, ".aside").toContain("may clear them");

    await drop(page, "backup.jsonl", exportLine(game));
    await textOf(page, ".news").toContain("1 lost replay restored");
    await textOf(page, "main a[href='#stats']").toContain("See what to work on");
    await page.getByRole("radio", { name: "All games" }).check();
    await page.getByLabel("Level").selectOption("Custom");
    await goTo(page, "Review");
    await page.getByRole("gridcell").first().waitFor();
    await page.goBack();
    await page.reload();
    await textOf(page, ".all-games .result").toBe("won");
    await textOf(page, "option:checked").toContain("Custom");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(`${exportLine(game)}\n`);

    await drop(page, "game.rawvf", makeRawvf(game.replay));
    await page.getByRole("gridcell").first().waitFor();
    await goTo(page, "History");
    await press(page, "Remove");
    await textOf(page, ".all-games .result").toBe("won");
    await page.getByRole("button", { name: "Restore" }).focus();
    // Pressed once and repeated once, each key counts once.
    for (const [key, next] of [
      ["Delete", "Remove"],
      ["Enter", "Restore"],
    ]) {
      await page.keyboard.down(key);
      await page.getByRole("button", { name: next }).waitFor();
      await page.keyboard.down(key);
      await page.keyboard.up(key);
      await atRest(page);
      expect(await page.getByRole("button", { name: next }).count()).toBe(1);
    }
  });
});
