// Every press that was meant lands, and no other does. Animations are on, as they are for most players.
import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { makeCode } from "../../src/formats/board/code.js";
import { deal } from "../../src/generator/deal.js";
import {
  atRest,
  beginSmall,
  describeInBrowser,
  eventually,
  faceOf,
  fingersOn,
  host,
  inPhase,
  middleOf,
  PHONE,
  pressAtRest,
  SMALL,
  visit,
} from "../support/browser.js";
import { cellAt, faces, findWholeBrowser } from "../support/chromium.js";

const MOVING = { reducedMotion: "no-preference" };
const START = 254;
const HARD = makeCode({
  layout: deal({ spec: LEVELS.hard, mode: "no-guess", start: START, seed: "gestures" }),
  start: START,
});

async function click(page, cell, options) {
  const { x, y } = await middleOf(page, cell);
  await page.mouse.click(x, y, options);
}

describeInBrowser("presses", () => {
  it("land after the phone is turned, and after the window is resized", async () => {
    const page = await beginSmall((await host()).url, { ...PHONE, ...MOVING });
    const fingers = await fingersOn(page);
    for (const [cell, width, height, press] of [
      [15, 720, 360, async () => fingers.tap(await middleOf(page, 15))],
      [16, 360, 720, async () => fingers.tap(await middleOf(page, 16))],
      [17, 1100, 900, () => click(page, 17)],
    ]) {
      await page.setViewportSize({ width, height });
      await atRest(page);
      await press();
      await eventually(() => faceOf(page, cell)).toBe("1");
    }
  });

  it("are dropped only where another cell has just come under the pointer", async () => {
    const page = await beginSmall((await host()).url, MOVING);
    // In one turn of the page, so that no time passes between the shift and the press.
    const shiftAndClick = (cell, pixels) =>
      cellAt(page, cell).evaluate((target, by) => {
        document.querySelector(".field").style.translate = `${by}px`;
        dispatchEvent(new Event("resize"));
        const { x, y, width } = target.getBoundingClientRect();
        const place = { bubbles: true, clientX: x + width / 2, clientY: y + width / 2 };
        for (const type of ["mousedown", "mouseup"]) target.dispatchEvent(new MouseEvent(type, place));
      }, pixels);
    await shiftAndClick(15, 4);
    await shiftAndClick(16, 60);
    expect((await faces(page)).slice(15, 17)).toEqual(["1", "covered"]);
  });

  it("land where the button is let go, even if no move to that cell was reported", async () => {
    const page = await beginSmall((await host()).url, MOVING);
    const devTools = await page.context().newCDPSession(page);
    for (const [type, cell] of [
      ["mousePressed", 15],
      ["mouseReleased", 16],
    ]) {
      const place = await middleOf(page, cell);
      await devTools.send("Input.dispatchMouseEvent", { type, button: "left", clickCount: 1, ...place });
    }
    expect((await faces(page)).slice(15, 17)).toEqual(["covered", "1"]);
  });

  it("land in the rounded corner of a cell, and under a finger beside the cell last played", async () => {
    const page = await beginSmall((await host()).url, { ...PHONE, ...MOVING });
    const cornerOf = async (cell) => {
      const { x, y } = await cellAt(page, cell).boundingBox();
      return { x: Math.ceil(x), y: Math.ceil(y) };
    };
    await page.mouse.click(...Object.values(await cornerOf(16)));
    await (await fingersOn(page)).tap(await cornerOf(17));
    await eventually(async () => (await faces(page)).slice(15, 18)).toEqual(["covered", "1", "1"]);
  });

  it("land at once on the game that follows a loss or a win", async () => {
    const page = await beginSmall((await host()).url, MOVING);
    const { x, y } = await middleOf(page, 0);
    for (const [cells, result] of [
      [[18], "lost"],
      [SMALL.safe, "won"],
    ]) {
      for (const cell of cells) await click(page, cell);
      await inPhase(page, result);
      await page.keyboard.press("F2");
      await page.mouse.click(x, y);
      await inPhase(page, "playing");
    }
  });

  it("by the middle button paste nothing, and typing after a hint's button goes to the board", async () => {
    const page = await beginSmall((await host()).url, MOVING);
    await page.evaluate(() => {
      globalThis.pastes = 0;
      addEventListener("paste", () => pastes++, true);
    });
    await page.locator(".brand span").dblclick();
    await click(page, 10, { button: "right" });
    await click(page, 11, { button: "middle" });
    const { x, y } = await page.locator(".stage").boundingBox();
    await page.mouse.click(x + 5, y + 40, { button: "middle" });
    expect([await faceOf(page, 16), await page.evaluate(() => pastes)]).toEqual(["1", 0]);

    await page.keyboard.press("i");
    await page.locator(".next-step").click();
    for (const key of ["4", "Space", "4", "f"]) await page.keyboard.press(key);
    expect(await faceOf(page, 18)).toBe("flag");
  });

  it("in one spot go through all of a hint's steps, however long its sentences are", async () => {
    const page = await visit(`${(await host()).url}#${HARD}`, { ...PHONE, ...MOVING, locale: "pl" });
    await pressAtRest(page, START, "tap");
    await inPhase(page, "playing");
    const before = await faces(page);
    const words = () => page.locator(".remark").first().textContent();
    await page.keyboard.press("i");
    const { x, y, width, height } = await page.locator(".next-step").boundingBox();
    const fingers = await fingersOn(page);
    for (let step = 0; step < 2; step++) {
      const said = await words();
      await fingers.tap({ x: x + width - 12, y: y + height / 2 });
      await eventually(words).not.toBe(said);
      await atRest(page);
    }
    await fingers.tap({ x: x + width - 12, y: y + height / 2 });
    expect(await faces(page)).toEqual(before);
  });
});

describe.skipIf(!findWholeBrowser())("in a whole browser", () => {
  describeInBrowser(
    "a drag",
    () => {
      it("past the left edge of a board does not go Back", async () => {
        const { url } = await host();
        const page = await visit(`${url}#help`, PHONE);
        await page.goto(`${url}#${HARD}`);
        await cellAt(page, 479).waitFor();
        const panned = () => page.locator(".viewport").evaluate(({ scrollLeft }) => scrollLeft);
        await page.locator(".viewport").evaluate((viewport) => viewport.scrollTo(0, 0));
        await atRest(page);
        const fingers = await fingersOn(page);
        // The second drag shows that the browser has finished with the first.
        for (const [from, step] of [
          [40, 20],
          [320, -20],
        ]) {
          await fingers.down({ x: from, y: 300 });
          for (let at = 1; at <= 14; at++) await fingers.move({ x: from + at * step, y: 300 });
          await fingers.up();
          await atRest(page);
        }
        expect(page.url()).toBe(`${url}#${HARD}`);
        expect(await panned()).toBeGreaterThan(0);
      });
    },
    findWholeBrowser(),
  );
});
