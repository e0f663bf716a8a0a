import { expect, it } from "vitest";
import { measure } from "../../src/board/metrics.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { DEVICES, solveInOrder, timeMoves } from "../history/simulated-player.js";
import { describeInBrowser, eventually, PHONE, press, serve, textOf, visit } from "../support/browser.js";
import { scratch } from "../support/cli.js";

/** Twelve wins on easy, a day apart, by a player who is slow at reductions. None has been reviewed. */
async function homeOfSlowPlayer() {
  const home = scratch();
  const spec = { width: 8, height: 8, mines: 10 };
  const board = solveInOrder(spec, 3, "a");
  const records = Array.from({ length: 12 }, (_, day) => {
    const replay = timeMoves(DEVICES.mouse, board, { reduction: 4000 }, `${day}`);
    const played = { startedAt: Date.UTC(2026, 0, 1 + day, 12), timeMs: replay.moves.at(-1).timeMs };
    const { bbbv } = measure(board.layout);
    return {
      replay,
      summary: { id: `g${day}`, ...spec, ...played, bbbv, mode: "no-guess", result: "won", unranked: [] },
    };
  });
  await openFileStore(home).add(records);
  return home;
}

describeInBrowser("Statistics", () => {
  it("leads to a drill, a pattern's page and a game, by keys, mouse and touch", async () => {
    const { url } = await serve({ home: await homeOfSlowPlayer() });
    const page = await visit(`${url}#stats`, PHONE);
    const leadsTo = async (hash, act) => {
      await act();
      await eventually(() => page.url()).toBe(`${url}#${hash}`);
      await page.goBack();
      await page.locator(".plot canvas").waitFor();
    };
    await textOf(page, ".advice").toMatch(/Reduction.*This costs you about [\d.]+ s a game/);
    await leadsTo("drill=reduction", () => press(page, "Practise it"));
    await leadsTo("pattern=reduction", () => page.getByRole("button", { name: "Reduction" }).first().click());

    const chart = page.getByRole("slider");
    await chart.press("Home");
    await chart.press("ArrowRight");
    await eventually(() => chart.getAttribute("aria-valuetext")).toMatch(/^2026-01-02/);
    await leadsTo("review=g1", () => chart.press("Enter"));

    await chart.scrollIntoViewIfNeeded();
    const ring = await page.locator(".plot > i").boundingBox();
    const place = [ring.x + ring.width / 2, ring.y + ring.height / 2];
    await chart.press("End");
    await page.touchscreen.tap(...place);
    await eventually(() => chart.getAttribute("aria-valuenow")).toBe("2");
    expect(page.url()).toBe(`${url}#stats`);
    await leadsTo("review=g1", () => page.touchscreen.tap(...place));
    await chart.press("End");
    await leadsTo("review=g0", async () => {
      await chart.press("Home");
      const { x, y } = await page.locator(".plot > i").boundingBox();
      await chart.press("End");
      await page.mouse.click(x + 8, y + 8);
    });
  });
});
