import { expect, it } from "vitest";
import {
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
  pointAt,
  press,
  SMALL,
  textOf,
  visit,
} from "../support/browser.js";
import { cellAt, faces } from "../support/chromium.js";

const pressedCount = (page) => page.locator(".pressed").count();
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("aria-label"));

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describeInBrowser("input", () => {
  it("Mouse: a flag goes down on the press, and both buttons, released in either order, make one chord", async () => {
    const page = await beginSmall((await host()).url);
    await pointAt(page, 10);
    await page.mouse.down({ button: "right" });
    expect(await faceOf(page, 10)).toBe("flag");
    await page.mouse.up({ button: "right" });
    await cellAt(page, 18).click({ button: "right" });
    for (const [cell, first, second] of [
      [12, "left", "right"],
      [14, "right", "left"],
    ]) {
      await pointAt(page, cell);
      await page.mouse.down({ button: "left" });
      await page.mouse.down({ button: "right" });
      expect(await pressedCount(page)).toBe(cell === 12 ? 2 : 1);
      await page.mouse.up({ button: first });
      await page.mouse.up({ button: second });
    }
    await cellAt(page, 11).click({ button: "middle" });
    await inPhase(page, "won");
    await press(page, "Review");
    await page.getByRole("radio", { name: "Clicks" }).check();
    await textOf(page, ".report").toContain("1 left, 2 right, 3 chords");
  });

  it("Mouse: pressed on one cell and released on another, or off the board, the release decides", async () => {
    const page = await beginSmall((await host()).url);
    await pointAt(page, 10);
    await page.mouse.down();
    expect(await pressedCount(page)).toBe(1);
    await page.mouse.move(2, 300);
    expect(await pressedCount(page)).toBe(0);
    await page.mouse.up();
    await pointAt(page, 18);
    await page.mouse.down();
    await pointAt(page, 19);
    await page.mouse.up();
    expect((await faces(page)).slice(10)).toEqual(["covered", ..."1111", ...Array(4).fill("covered"), "1"]);
  });

  it("Mouse: a click on a number chords, unless that is switched off", async () => {
    const page = await beginSmall((await host()).url);
    await cellAt(page, 18).click({ button: "right" });
    await cellAt(page, 14).click();
    expect(await faceOf(page, 19)).toBe("1");
    await goTo(page, "Settings");
    await page.getByLabel("Clicking a number opens around it").uncheck();
    await goTo(page, "Play");
    await press(page, "Continue");
    await cellAt(page, 12).click();
    expect(await faceOf(page, 17)).toBe("covered");
  });

  it("Touch: taps open and chord, a hold flags, and flag mode swaps them", async () => {
    const page = await visit(`${(await host()).url}#${SMALL.code}`, PHONE);
    const fingers = await fingersOn(page);
    const hold = async (cell, face) => {
      await fingers.down(await middleOf(page, cell));
      await eventually(() => faceOf(page, cell)).toBe(face);
      await fingers.up();
    };
    await goTo(page, "Settings");
    await page.getByRole("slider").fill("400");
    await goTo(page, "Play");
    await cellAt(page, 0).tap();
    await hold(10, "flag");
    await page.getByRole("button", { name: "Flag mode" }).tap();
    await cellAt(page, 18).tap();
    expect(await faceOf(page, 18)).toBe("flag");
    await fingers.hold(await middleOf(page, 19));
    await fingers.up();
    await eventually(() => faceOf(page, 19)).toBe("1");
    await cellAt(page, 11).tap();
    await inPhase(page, "won");
  });

  it("Touch: the hold time can be set", async () => {
    const page = await beginSmall((await host()).url, PHONE);
    await goTo(page, "Settings");
    await page.getByRole("slider").fill("800");
    await goTo(page, "Play");
    await press(page, "Continue");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await (await fingersOn(page)).down(await middleOf(page, 10));
    await eventually(() => pressedCount(page)).toBe(1);
    await page.clock.runFor(790);
    expect(await faceOf(page, 10)).toBe("covered");
    await page.clock.runFor(20);
    expect(await faceOf(page, 10)).toBe("flag");
  });

  it("Touch: dragging pans and pinching zooms, and neither makes a move", async () => {
    const page = await visit((await host()).url, PHONE);
    await page.getByTitle("Choose a board").tap();
    await page.getByRole("button", { name: "Hard 30x16" }).tap();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const fingers = await fingersOn(page);
    const box = () => cellAt(page, 255).boundingBox();
    const before = await box();
    await fingers.down({ x: 150, y: 300, id: 0 }, { x: 210, y: 300, id: 1 });
    for (const apart of [15, 30])
      await fingers.move({ x: 150 - apart, y: 300, id: 0 }, { x: 210 + apart, y: 300, id: 1 });
    await fingers.up();
    await eventually(async () => (await box()).width).toBeGreaterThan(before.width * 1.5);

    const zoomed = await box();
    // The cell that lay between the fingers is still there.
    expect(Math.abs(zoomed.x - 180 - (before.x - 180) * 2)).toBeLessThan(4);
    await fingers.down({ x: 300, y: 300 });
    for (const x of [260, 200, 100]) await fingers.move({ x, y: 300 });
    await fingers.up();
    await eventually(async () => (await box()).x).toBeLessThan(zoomed.x - 100);
    await page.clock.runFor(2000);
    expect(new Set(await faces(page))).toEqual(new Set(["covered"]));
    await inPhase(page, "ready");

    await press(page, "Show the whole board");
    expect((await page.getByRole("grid").boundingBox()).width).toBeLessThan(360);
  });

  it("Keys: a whole game, with each move announced", async () => {
    const page = await visit(`${(await host()).url}#${SMALL.code}`);
    await page.getByTitle("Choose a board").focus();
    await type(page, "Tab");
    expect(await focused(page)).toBe("covered, start here, (1,1)");
    await type(page, "Enter");
    await textOf(page, "[role=status]").toBe("Opened 14 cells.");
    await type(page, "ArrowDown", "j", "f");
    await textOf(page, "[role=status]").toBe("flag, (3,1). Mines left: 1.");
    await type(page, "d", "Space", "l", "l", "s", "f", "End", "Space");
    await textOf(page, "[aria-live]").toContain("You win!");
    await type(page, "n");
    expect(await faces(page)).toEqual(Array(20).fill("covered"));
    expect(await focused(page)).toMatch(/^covered/);
  });

  it("Keys: the focus goes to the board when its button goes away, and Esc comes back from help", async () => {
    const page = await beginSmall((await host()).url);
    await cellAt(page, 19).click();
    await cellAt(page, 18).click();
    await page.mouse.move(0, 0);
    await page.getByRole("button", { name: "Undo" }).press("Enter");
    await eventually(() => focused(page)).toBe("covered, (4,4)");
    await type(page, "?");
    await textOf(page, "h1").toBe("Help");
    await type(page, "Escape");
    await inPhase(page, "paused");
  });

  it("Keys: crossing a large board, by jumps to an edge and to the next frontier cell", async () => {
    const page = await beginSmall((await host()).url);
    const visited = [];
    for (const key of ["]", "]", "[", "End", "PageUp", "Home", "Shift+ArrowDown"]) {
      await type(page, key);
      visited.push((await focused(page)).slice(-5));
    }
    expect(visited).toEqual(["(3,1)", "(4,1)", "(3,1)", "(3,5)", "(1,5)", "(1,1)", "(4,1)"]);
  });

  it("Keys: they can be rebound, and act on the cell under the pointer", async () => {
    const page = await beginSmall((await host()).url);
    await goTo(page, "Settings");
    await page.locator("summary").click();
    await press(page, "Add a key: Flag");
    await type(page, "n");
    await press(page, "Remove F: Flag");
    await page.reload();
    await goTo(page, "Play");
    await press(page, "Continue");
    await pointAt(page, 10);
    await type(page, "n");
    await pointAt(page, 18);
    await type(page, "f");
    // With the focus on a button, Space still goes to the cell under the pointer.
    await page.getByRole("button", { name: "New game" }).focus();
    await pointAt(page, 19);
    await type(page, "Space");
    const shown = await faces(page);
    expect([shown[10], shown[18], shown[19]]).toEqual(["flag", "covered", "1"]);
  });
});
