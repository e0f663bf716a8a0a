import { expect, it } from "vitest";
import { makeCode } from "../../src/formats/board/code.js";
import { layoutOf } from "../support/boards.js";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  eventually,
  goTo,
  host,
  inPhase,
  PHONE,
  press,
  SMALL,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";

/** Has the page note each sound, buzz and canvas from now on. */
function spyOn(page) {
  return page.evaluate(() => {
    const seen = { sounds: 0, buzzes: 0, canvases: 0 };
    globalThis.seen = seen;
    AudioBufferSourceNode.prototype.start = () => seen.sounds++;
    navigator.vibrate = () => seen.buzzes++;
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      seen.canvases += added.filter(({ tagName }) => tagName === "CANVAS").length;
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const seenIn = (page) => page.evaluate(() => seen);

describeInBrowser("the feel of the page", () => {
  it("is silent until one tap, animates a loss and a win, and then comes to rest", async () => {
    const page = await beginSmall((await host()).url, { ...PHONE, reducedMotion: "no-preference" });
    await page.waitForLoadState("networkidle");
    await spyOn(page);
    await cellAt(page, 18).tap();
    await eventually(() => seenIn(page)).toEqual({ sounds: 0, buzzes: 1, canvases: 1 });

    await press(page, "Sound");
    await eventually(async () => (await seenIn(page)).sounds).toBe(1);
    await press(page, "Play again");
    expect(await page.locator("canvas, .unlit").count()).toBe(0);
    await atRest(page);
    for (const cell of [0, ...SMALL.safe]) await cellAt(page, cell).tap();
    await inPhase(page, "won");
    expect(await seenIn(page)).toMatchObject({ sounds: 6, buzzes: 2 });
    await page.locator("body > canvas").waitFor();
    await eventually(() => page.locator("canvas").count()).toBe(0);
  });

  it.each([
    ["the system asks for less motion", "reduce"],
    ["animations are off", "no-preference"],
  ])("moves nothing if %s", async (_, reducedMotion) => {
    const page = await visit(`${(await host()).url}#settings`, { reducedMotion });
    if (reducedMotion !== "reduce") await page.getByLabel("Animations").uncheck();
    await page.evaluate((code) => location.assign(`#${code}`), SMALL.code);
    await page.locator("[data-mark=start]").waitFor();
    await page.waitForLoadState("networkidle");
    await spyOn(page);
    await atRest(page);
    for (const cell of [0, ...SMALL.safe]) await cellAt(page, cell).click();
    await inPhase(page, "won");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await atRest(page);
    expect((await seenIn(page)).canvases).toBe(0);
  });

  it("fills a phone with cells for a finger, also in the classic look, whose face restarts", async () => {
    const page = await visit(`${(await host()).url}#settings`, PHONE);
    await page.getByRole("radio", { name: "Classic" }).check();
    await goTo(page, "Play");
    await page.getByTitle("Choose a board").tap();
    await page.getByRole("button", { name: /^Mines close together/ }).tap();
    await atRest(page);
    const [cell, grid, viewport] = await Promise.all(
      [cellAt(page, 0), page.getByRole("grid"), page.locator(".viewport")].map((part) => part.boundingBox()),
    );
    expect(cell.width).toBeGreaterThanOrEqual(36);
    expect(grid).toEqual(viewport);
    await cellAt(page, 40).tap();
    await inPhase(page, "playing");
    for (const name of ["Hint", "Odds"]) await press(page, name);
    await page.locator("[data-heat]").first().waitFor();
    await textOf(page, ".commentary").toContain("in percent");
    await atRest(page);
    expect(await page.locator(".viewport").boundingBox()).toEqual(viewport);
    await page.locator(".face").tap();
    await inPhase(page, "ready");
    expect(new Set(await faces(page))).toEqual(new Set(["covered"]));
  });

  it("leaves a board that is larger than a phone its height, beside a hint and the reason for a loss", async () => {
    // The small board's corner, on a field that is otherwise covered by mines.
    const corner = [".....", ".....", "*....", "...*.", "....."];
    const rows = Array.from({ length: 30 }, (_, row) => (corner[row] ?? "").padEnd(30, "*"));
    const page = await visit(
      `${(await host()).url}#${makeCode({ layout: layoutOf(...rows), start: 0 })}`,
      PHONE,
    );
    const height = () => page.locator(".viewport").evaluate((viewport) => viewport.clientHeight);
    await atRest(page);
    await cellAt(page, 0).tap();
    await inPhase(page, "playing");
    const whole = await height();
    await press(page, "Hint");
    await press(page, "Show where");
    await press(page, "Show why");
    expect(await height()).toBe(whole);
    await atRest(page);
    await cellAt(page, 60).tap();
    await press(page, "Show me why");
    await page.locator(".commentary.has-remark").waitFor();
    expect(await height()).toBe(whole);
  });
});
