import { expect, it } from "vitest";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  eventually,
  host,
  press,
  textOf,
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
});
