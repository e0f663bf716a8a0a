import { expect, it } from "vitest";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  drop,
  eventually,
  host,
  press,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt } from "../support/chromium.js";

describeInBrowser("the analysis board", () => {
  it("takes pasted text, is edited, survives a reload, and opens the game in progress", async () => {
    const page = await beginSmall((await host()).url);
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "? ? ?\n1 2 1\n. . .");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await press(page, "Show where");
    await textOf(page, ".commentary").toMatch(/^This cell is safe.*\(1,2\) is safe/);

    await page.getByRole("radio", { name: "3", exact: true }).check();
    await atRest(page);
    await cellAt(page, 3).click();
    await eventually(() => page.url()).toMatch(/#position=1\.3\.3\.\.\.c321C$/);
    await page.reload();
    await textOf(page, ".commentary").toMatch(/the 3 at \(2,1\)/);

    await press(page, "Paste text");
    await page.goBack();
    await eventually(() => page.getByRole("dialog").count()).toBe(0);
    await press(page, "My game (counts as a hint)");
    await page.keyboard.press("y");
    expect(await page.getByRole("dialog").locator("textarea").inputValue()).toMatch(
      /^\d+x\d+x\d+\n[#_\d\n]+$/,
    );
  });

  it("stripes each line that stands for a cut side, closes a hint on Esc, and keeps an edit over a reload", async () => {
    const page = await visit(`${(await host()).url}/#position=1.3.2..b.121c`);
    const isStriped = (cell) =>
      cellAt(page, cell).evaluate((element) => getComputedStyle(element).maskImage !== "none");
    expect([await isStriped(4), await isStriped(7)]).toEqual([false, true]);
    expect(await cellAt(page, 7).getAttribute("aria-label")).toBe("covered, (below,2)");

    await press(page, "Show where");
    await page.keyboard.press("Escape");
    await textOf(page, ".commentary").toMatch(/There is a safe move/);

    await cellAt(page, 3).hover();
    await page.keyboard.type("f");
    await page.reload();
    await eventually(() => cellAt(page, 3).getAttribute("data-face")).toBe("flag");

    // A notice stands above the page, and covers none of it.
    await drop(page, "holiday.zip", "not a board");
    const notice = await page.locator(".news").boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual((await page.locator("main").boundingBox()).y);
  });
});
