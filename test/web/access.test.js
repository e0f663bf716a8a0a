import axe from "axe-core";
import { expect, it } from "vitest";
import { describeInBrowser, drop, goTo, host, PHONE, press, SMALL, visit } from "../support/browser.js";
import { cellAt } from "../support/chromium.js";

const WINS = "73 1685000000 1\n61 1685001000 1\n66 1685002000 1\n";

/** Each view: the way to it from the one before, and something that shows it is there. */
const TOUR = {
  ready: [() => {}, "[data-mark=start]"],
  chooser: [(page) => page.getByTitle("Choose a board").click(), "dialog"],
  moreBoards: [(page) => page.locator("summary").click(), ".option-list"],
  hint: [
    async (page) => {
      await press(page, "Close");
      await cellAt(page, 0).click();
      for (const name of ["Hint", "Show where", "Show why"]) await press(page, name);
    },
    "[data-mark=clue]",
  ],
  odds: [(page) => press(page, "Odds"), "[data-heat]"],
  paused: [(page) => press(page, "Pause"), ".veil"],
  lost: [(page) => press(page, "Continue").then(() => cellAt(page, 18).click()), ".next-step"],
  reason: [(page) => press(page, "Show me why"), ".verdict ~ .remark"],
  share: [(page) => press(page, "Challenge"), "dialog"],
  review: [(page) => press(page, "Close").then(() => press(page, "Review")), ".judged"],
  won: [
    async (page) => {
      await press(page, "Try again from here");
      await page.locator("[data-phase=playing]").waitFor();
      for (const cell of SMALL.safe) await cellAt(page, cell).click();
    },
    ".verdict.good",
  ],
  ranking: [(page) => drop(page, "history.txt", WINS), ".ranking"],
  games: [(page) => press(page, "Close").then(() => page.getByRole("radio").last().check()), ".all-games"],
  statistics: [(page) => goTo(page, "Statistics"), ".plot"],
  settings: [(page) => goTo(page, "Settings"), ".options"],
  keys: [(page) => page.locator("summary").click(), ".keys"],
  help: [(page) => goTo(page, "Help"), ".prose"],
};

describeInBrowser("access", () => {
  it.each([
    ["light, on a desktop", { colorScheme: "light" }],
    ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
  ])("axe-core finds nothing, and nothing is too wide, on any view: %s", async (_, options) => {
    const page = await visit(`${(await host()).url}#${SMALL.code}`, options);
    await page.evaluate(axe.source);
    const faults = [];
    for (const [view, [reach, sign]] of Object.entries(TOUR)) {
      await reach(page);
      await page.locator(sign).first().waitFor();
      const violations = await page.evaluate(
        async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
      );
      for (const { id, nodes } of violations)
        faults.push(`${view}: ${id}: ${nodes[0].html}: ${nodes[0].failureSummary}`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > page.viewportSize().width) faults.push(`${view}: ${width} pixels wide`);
    }
    expect(faults).toEqual([]);
  });

  it("moves nothing when reduced motion is asked for", async () => {
    const page = await visit((await host()).url);
    await page.getByTitle("Choose a board").click();
    const animation = () =>
      page.locator("dialog").evaluate((dialog) => getComputedStyle(dialog).animationName);
    expect(await animation()).toBe("none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await animation()).not.toBe("none");
  });
});
