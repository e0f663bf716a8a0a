// Whole gestures, as the screen reports them. None of them may make a move that was not meant.
import { expect, it } from "vitest";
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
  goTo,
  host,
  inPhase,
  middleOf,
  PHONE,
  press,
  pressAtRest,
  SMALL,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";

const START = 254;
const HARD = makeCode({
  layout: deal({ spec: LEVELS.hard, mode: "no-guess", start: START, seed: "gestures" }),
  start: START,
});

async function middleOfButton(page, name) {
  const { x, y, width, height } = await page.getByRole("button", { name }).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const panned = (page) => page.locator(".viewport").evaluate(({ scrollLeft }) => scrollLeft);

describeInBrowser("gestures", () => {
  it("by touch: flicks, rests, double taps and stray pinches move only the board, and a reload keeps it all", async () => {
    const page = await visit(`${(await host()).url}#${HARD}`, PHONE);
    const fingers = await fingersOn(page);
    await pressAtRest(page, START, "tap");
    await inPhase(page, "playing");
    const before = await faces(page);

    for (const [from, step] of [
      [300, -40],
      [60, 40],
      [300, -40],
    ]) {
      await fingers.flick({ x: from, y: 250 }, step);
      await fingers.tap({ x: 180, y: 200 });
    }
    await press(page, "Flag mode");
    await atRest(page);
    await fingers.hold({ x: 100, y: 180 });
    for (const x of [120, 160, 200]) await fingers.move({ x, y: 180 });
    await fingers.up();

    const side = async () => (await cellAt(page, 0).boundingBox()).width;
    const [small, button] = [await side(), await middleOfButton(page, "Zoom in")];
    await atRest(page);
    await fingers.tap(button);
    await fingers.tap(button);
    await eventually(side).toBeGreaterThan(small * 1.3);
    expect(await middleOfButton(page, "Zoom in")).toEqual(button);

    const large = await side();
    const { y } = await page.locator(".viewport").boundingBox();
    const pair = (apart) => [
      { x: 60, y: y - 6, id: 0 },
      { x: 60, y: y + apart, id: 1 },
    ];
    await fingers.down(pair(0)[0]);
    await fingers.down(...pair(200));
    for (const apart of [180, 160, 140]) await fingers.move(...pair(apart));
    await fingers.up();
    await eventually(side).toBeLessThan(large);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await faces(page)).toEqual(before);

    await atRest(page);
    const view = async () => [
      await side(),
      await panned(page),
      await page.locator("[data-flag-mode]").count(),
    ];
    const kept = await view();
    await goTo(page, "More");
    await page.locator(".more-pages").waitFor();
    await page.goBack();
    await inPhase(page, "paused");
    const carryOn = await middleOfButton(page, "Continue");
    // Stamped as a hand would make them, and sent one after the other, however busy the machine is.
    const tappedAt = Date.now() / 1000;
    await fingers.tap(carryOn, tappedAt);
    await inPhase(page, "playing");
    await fingers.tap(carryOn, tappedAt + 0.15);
    expect([await view(), await faces(page)]).toEqual([kept, before]);
    await page.reload();
    await inPhase(page, "playing");
    expect(await view()).toEqual(kept);
  });

  it("by mouse and keys: the second half of a double click never reaches the board, and dialogs only close", async () => {
    const page = await beginSmall((await host()).url);
    const before = await faces(page);
    const doubleClick = async (name) => {
      const { x, y } = await middleOfButton(page, name);
      await page.mouse.dblclick(x, y);
    };
    await page.keyboard.press("n");
    await textOf(page, ".commentary").toContain("Undo brings it back");
    await press(page, "Undo");
    await press(page, "Pause");
    await doubleClick("Continue");
    expect(await faces(page)).toEqual(before);
    await page.mouse.click(...Object.values(await middleOf(page, 19)));
    expect(await faceOf(page, 19)).toBe("1");

    await cellAt(page, 18).click();
    await press(page, "Challenge");
    await page.mouse.click(
      ...Object.values(await middleOfButton(page, "Close")).map((at, axis) => (axis ? 700 : at)),
    );
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.reload();
    await textOf(page, ".verdict").toContain("showed that this was a mine");

    for (const name of ["Hard 30x16", /^Daily board/]) {
      await page.getByTitle("Choose a board").click();
      await doubleClick(name);
      await atRest(page);
      await inPhase(page, "ready");
    }
    await page.reload();
    await textOf(page, ".setup").toContain("Hard Daily board");
    await page.getByTitle("Choose a board").click();
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("m");
    await page.getByRole("button", { name: "Easy 8x8" }).focus();
    await page.mouse.move(0, 0);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    for (const key of ["Enter", "Enter", "Control+End"]) await page.keyboard.press(key);
    await inPhase(page, "ready");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("covered, (8,8)");
  });

  it("a tap outside a dialog does not press the button beneath", async () => {
    const page = await visit(`${(await host()).url}#${SMALL.code}`, PHONE);
    for (const cell of [0, 18]) await cellAt(page, cell).tap();
    const beneath = await middleOfButton(page, "Review");
    await press(page, "Challenge");
    await page.locator("dialog").waitFor();
    await (await fingersOn(page)).tap(beneath);
    await page.locator("dialog").waitFor({ state: "detached" });
    await atRest(page);
    await inPhase(page, "lost");
  });
});
