import { expect, it } from "vitest";
import { makeCode } from "../../src/formats/board/code.js";
import { layoutOf } from "../support/boards.js";
import { describeInBrowser, host, inPhase, press, textOf, visit } from "../support/browser.js";
import { cellAt } from "../support/chromium.js";

describeInBrowser("a hint's reason", () => {
  it("is drawn over its cells, named to a screen reader, and leads to its pattern's page and back", async () => {
    const code = makeCode({ layout: layoutOf("*..*.", ".....", "....."), start: 12 });
    const page = await visit(`${(await host()).url}#${code}`);
    await cellAt(page, 12).click();
    await inPhase(page, "playing");
    await page.keyboard.press("i");
    for (const next of [/where/i, /why/i])
      await page.locator(".commentary").getByRole("button", { name: next }).click();

    await textOf(page, ".argument .badge").toBe("A=1");
    await textOf(page, ".remark > span[aria-hidden]").toBe("This 1 must have its mine in group A.");
    await textOf(page, ".remark .unseen").toMatch(
      /^1-1 pattern\. Group A is \(1,\d\) and \(1,\d\)\. The 1 at \(2,\d\)/,
    );
    const boxesOf = async (selector) =>
      Promise.all((await page.locator(selector).all()).map((each) => each.boundingBox()));
    expect(await boxesOf(".argument .outline")).toEqual(await boxesOf('[aria-label*="A=1"]'));

    const nextStep = page.getByRole("button", { name: /^Show step 2/ });
    const place = await nextStep.boundingBox();
    await nextStep.click();
    await textOf(page, ".next-step").toMatch(/^(Show step 3|Explain again)/);
    expect(await page.locator(".next-step").boundingBox()).toEqual(place);

    await page.getByRole("link", { name: "Pattern: 1-1" }).click();
    await press(page, "Why?");
    await textOf(page, ".example .badge").toBe("A=1");
    await page.getByRole("link", { name: "Hole" }).click();
    await textOf(page, ".example h2").toMatch(/^Hole/);
    await press(page, "Back");
    await inPhase(page, "paused");
  });
});
