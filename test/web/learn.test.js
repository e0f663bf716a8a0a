import { expect, it } from "vitest";
import {
  atRest,
  describeInBrowser,
  goTo,
  host,
  inPhase,
  PHONE,
  press,
  SMALL,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt } from "../support/chromium.js";

describeInBrowser("learning in the page", () => {
  it("is offered once, keeps its progress on a static site, and takes up a lost game's last move", async () => {
    const { url } = await host();
    const page = await visit(url, PHONE);
    const tap = (cell) => atRest(page).then(() => cellAt(page, cell).tap());
    await tap(27);
    await textOf(page, ".commentary").toContain("A number tells how many mines");
    await goTo(page, "New to Minesweeper? Learn it by playing.");
    await textOf(page, ".commentary").toContain("Tap a cell to open it.");
    expect(await page.locator(".ruler span").count()).toBe(0);
    await tap(14);
    await page.getByRole("button", { name: "Next lesson" }).dblclick();
    await textOf(page, ".hud h2").toBe("What a number means");

    await page.goto(`${url}#`);
    await page.reload();
    await inPhase(page, "paused");
    expect(await page.getByText("New to Minesweeper?").count()).toBe(0);
    await page.goto(`${url}#${SMALL.code}`);
    await textOf(page, ".setup").toContain("5x4");
    await tap(0);
    await tap(10);
    // On a phone, a button of the drill comes up under the second click.
    await page.getByRole("button", { name: "Practise this" }).dblclick({ delay: 120 });
    await textOf(page, ".commentary").toContain("from one of your games");
    await press(page, "I must guess");
    await textOf(page, ".verdict").toContain("You don't have to guess here");

    await page.locator(".commentary a").click();
    await textOf(page, ".name").toContain("Difficulty");
    await page.goBack();
    await textOf(page, ".verdict").toContain("You don't have to guess here");
    await page.keyboard.press("Escape");
    await inPhase(page, "lost");

    await page.goForward();
    await page.reload();
    await textOf(page, ".hud .aside").toBe("Exercise 2 of 10");

    await goTo(page, "Learn");
    await textOf(page, ".today").toContain('at "What a number means"');
    await textOf(page, ".progress").toContain("0%tomorrow");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("leaves what a move did behind with its lesson, and has one button for a hint's next step", async () => {
    const page = await visit(`${(await host()).url}#lesson=game-1`);
    await cellAt(page, 27).waitFor();
    await atRest(page);
    await cellAt(page, 27).click();
    await textOf(page, ".field [role=status]").toContain("Opened");
    await press(page, "Skip");
    await textOf(page, ".hud .aside").toBe("Lesson 7 of 24");
    await textOf(page, ".field [role=status]").toBe("");
    await page.keyboard.press("i");
    await expect.poll(() => page.getByRole("button", { name: /step/ }).count()).toBe(1);
  });

  it("keeps a lesson's board whole under long words on a low phone, and its labels apart", async () => {
    const viewport = { width: 360, height: 600 };
    const page = await visit(`${(await host()).url}#lesson=2-2-2-corner`, { ...PHONE, viewport });
    await textOf(page, ".argument .badge").toBe("A≥1 | B≥1");
    await page.getByText("What do the marks mean?").tap();
    await page.getByText("Group A holds at least one mine.").waitFor();
    await atRest(page);
    await cellAt(page, 0).tap();
    await textOf(page, ".commentary").toContain("would be a guess");
    expect(await page.locator(".viewport").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

    const labels = await Promise.all(
      (await page.locator(".argument b").all()).map((each) => each.boundingBox()),
    );
    const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
    const meetsAnother = (a) => labels.some((b) => a !== b && !isBefore(a, b) && !isBefore(b, a));
    expect([labels.length, labels.filter(meetsAnother)]).toEqual([4, []]);
  });
});
