import { expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { makeCode } from "../../src/formats/board/code.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import {
  describeInBrowser,
  eventually,
  host,
  inPhase,
  PHONE,
  press,
  pressAtRest,
  textOf,
  visit,
} from "../support/browser.js";
import { faces } from "../support/chromium.js";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

async function begin(spec, start, options) {
  const layout = dealAtRandom({ spec, mode: "modern", start, seed: "screens" });
  const page = await visit(`${(await host()).url}#${makeCode({ layout, start })}`, options);
  // A press just after a large board has been fitted is no move, but a key always is.
  await page.locator("[data-mark=start]").press("Enter");
  await inPhase(page, "playing");
  return { page, layout };
}

/** Whether the element's first and last lines can be seen without scrolling, and nothing lies over them. */
function isInSight(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
}

describeInBrowser("screens", () => {
  it.each([
    ["an upright phone", phone(360, 640)],
    ["a phone on its side", phone(640, 360)],
    ["a small laptop", { viewport: { width: 1024, height: 600 } }],
  ])("shows a loss on evil with its reason, figures and buttons, unscrolled: %s", async (_, screen) => {
    const { page, layout } = await begin(LEVELS.evil, 315, screen);
    await pressAtRest(page, layout.mined.indexOf(1, 315));
    await page.getByRole("button", { name: "Show me why" }).waitFor();
    for (const part of [".hud", ".verdict", ".figures", ".toolbar"]) {
      expect(await isInSight(page, part), part).toBe(true);
    }
    // On an upright phone the reason takes the place of the result.
    await press(page, "Show me why");
    await page.locator(".verdict ~ .remark").waitFor();
    for (const part of [".hud", ".remark", ".toolbar"]) {
      expect(await isInSight(page, part), part).toBe(true);
    }
    // A mouse can do with small cells, so it is spared the panning.
    expect(await page.locator(".zoom").count()).toBe(screen.hasTouch ? 1 : 0);
  });

  it("fits a hint, the buttons and the name of every page on a phone either way up, in Polish", async () => {
    const { page } = await begin(LEVELS.hard, 255, { ...phone(360, 640), locale: "pl" });
    await press(page, "Podpowiedź");
    await page.locator(".position-links").waitFor();
    const misfits = (parts) =>
      parts.flatMap((part) => {
        const { left, right } = part.getBoundingClientRect();
        const isWhole = part.scrollWidth <= part.clientWidth + 1 && left >= 0 && right <= screen.width;
        return isWhole ? [] : part.textContent;
      });
    for (const { viewport } of [phone(360, 640), phone(640, 360)]) {
      await page.setViewportSize(viewport);
      expect(await page.$$eval("nav a, nav span, .commentary p, .toolbar button", misfits)).toEqual([]);
    }
  });

  it("stops a slow deal when asked, and deals at the next tap", async () => {
    const page = await visit((await host()).url, PHONE);
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = () => {};
      globalThis.hurry = () => Object.assign(Worker.prototype, { postMessage });
    });
    await page.getByTitle("Choose a board").tap();
    await page.locator("summary").tap();
    await page.getByRole("combobox", { name: "Difficulty" }).selectOption({ index: 4 });
    await page.locator(".levels").getByText("Normal").tap();
    await pressAtRest(page, 120, "tap");
    await textOf(page, ".remark").toMatch(/^Laying the mines…\s+Cancel$/);
    await press(page, "Cancel");
    await inPhase(page, "ready");
    await page.evaluate("hurry(), 0");
    await pressAtRest(page, 120, "tap");
    await inPhase(page, "playing");
  });

  it("closes a dialog with Back, also one that was open before a reload", async () => {
    const page = await visit((await host()).url);
    await page.getByTitle("Choose a board").click();
    await page.reload();
    await page.getByTitle("Choose a board").click();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  it("on a phone, warns before a game is given up, and brings a refusal into sight", async () => {
    const { page } = await begin(LEVELS.easy, 27, phone(360, 640));
    await page.getByTitle("Choose a board").tap();
    await page.getByText("Starting a new game ends the one you are playing.").waitFor();
    await page.locator("summary").tap();
    await page.getByRole("textbox").fill("hello");
    await page.keyboard.press("Enter");
    await eventually(() => isInSight(page, ".problem")).toBe(true);
    await press(page, "Close");
    await inPhase(page, "paused");
  });

  it("paints the part of a large board that is in sight first, and then all the rest", async () => {
    const { page } = await begin({ width: 60, height: 100, mines: 150 }, 3030);
    const coveredCount = async () => (await faces(page)).filter((face) => face === "covered").length;
    await eventually(coveredCount).toBeLessThan(300);
    const atOnce = await page.evaluate(async () => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
      await new Promise((drawn) =>
        new MutationObserver(drawn).observe(document.querySelector(".field"), { attributes: true }),
      );
      const rows = document.querySelectorAll("[role=row]");
      return [50, 99].map((row) => rows[row].querySelector("[data-face='0']") === null);
    });
    expect(atOnce).toEqual([true, false]);
    await eventually(coveredCount).toBe(6000);
  });
});
