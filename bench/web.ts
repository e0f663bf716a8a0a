import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { median } from "../src/base/median.js";
import { type BoardSpec, LEVELS } from "../src/board/levels.js";
import { toIndex } from "../src/board/size.js";
import { makeCode } from "../src/formats/board/code.js";
import { Game } from "../src/game/game.js";
import { dealAtRandom } from "../src/generator/random-layout.js";
import { findBrowser, launchBrowser, NO_BROWSER, startWeb } from "../test/support/chromium.js";
import { plainEnvironment, type Row, SAPER } from "./measure.js";

const BUDGET_KB = 80;
const FRAME_MS = 1000 / 60;
const MAX_CLICKS = 200;
const IDLE_MS = 3000;
/** By then the confetti has fallen and the audio device has been stopped. */
const SETTLING_MS = 7000;
export const WINDOW = { viewport: { width: 1440, height: 900 }, serviceWorkers: "block" } as const;

// These scripts run in the page. They are text, since they share untyped globals of their own there.

const NOTE_FIRST_BOARD = `new MutationObserver(() => {
  if (document.querySelector("[role=grid]")) window.boardAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

const LIST_FIRST_FILES = `performance.getEntriesByType("resource")
  .filter(({ startTime }) => startTime <= boardAt)
  .map(({ name }) => new URL(name).pathname)`;

/** The main thread's time on the next frame: style, layout and paint. Waiting for the display is left out. */
const TIME_FRAME = `window.timeFrame = (before) => new Promise((resolve) => requestAnimationFrame(() => {
  const started = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now() - started);
  before();
  port2.postMessage(0);
}))`;

/** A click costs its handlers and the frame after them, which must already show the cell open. */
const TIME_CLICKS = `{
  let started;
  addEventListener("mouseup", () => { started = performance.now(); }, true);
  addEventListener("mouseup", ({ target }) => {
    const handled = performance.now() - started;
    let isShown;
    window.cost = timeFrame(() => { isShown = target.dataset.face !== "covered"; })
      .then((drawn) => (isShown ? handled + drawn : Infinity));
  });
}`;

const TIME_PANNING = `(async () => {
  const viewport = document.querySelector(".viewport");
  const costs = [];
  viewport.scrollTo(0, 0);
  while (costs.length < 100) costs.push(await timeFrame(() => viewport.scrollBy(12, 18)));
  return costs;
})()`;

export async function run(): Promise<Row[]> {
  if (!findBrowser()) throw new Error(NO_BROWSER);
  const { buildIfStale } = await import(pathToFileURL("scripts/freshness.js").href);
  await buildIfStale(["web"]);
  const home = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const server = await startWeb(SAPER, plainEnvironment({ SAPER_HOME: home }));
  const browser: Browser = await launchBrowser();
  try {
    const size = await downloadRow(browser, server.url);
    const page = await browser.newPage(WINDOW);
    await page.addInitScript(TIME_FRAME);
    await storeSettings(page);
    const hard = await clickCosts(page, server.url, LEVELS.hard);
    const idle = await idleRow(browser, page);
    const largest = await clickCosts(page, server.url, { width: 100, height: 100, mines: 2000 });
    return [
      size,
      frameRow("click on hard, all effects on", hard),
      idle,
      frameRow("click on 100x100", largest),
      frameRow("frame of panning on 100x100", await page.evaluate<number[]>(TIME_PANNING)),
    ];
  } finally {
    await browser.close();
    await server.stop();
    rmSync(home, { recursive: true });
  }
}

/** Has the page start with every effect on, and with these other settings. */
export async function storeSettings(page: Page, others: object = {}): Promise<void> {
  const settings = JSON.stringify({ version: 1, sound: true, dimNumbers: true, ...others });
  await page.addInitScript((text) => {
    if (location.protocol === "http:") localStorage.setItem("saper/player/settings", text);
  }, settings);
}

/** What all the browser's processes use once a game has ended, and its effects with it. */
async function idleRow(browser: Browser, page: Page): Promise<Row> {
  const covered = page.locator("[data-face=covered]");
  while ((await page.locator("[data-phase=playing]").count()) > 0) await covered.first().click();
  await page.waitForTimeout(SETTLING_MS);
  const system = await browser.newBrowserCDPSession();
  const usedMs = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  const before = await usedMs();
  await page.waitForTimeout(IDLE_MS);
  const share = ((await usedMs()) - before) / IDLE_MS;
  return {
    work: "browser: CPU time of an idle page after a result, all effects on",
    ours: `${(share * IDLE_MS).toFixed(0)} ms`,
    baseline: `the time that passed: ${IDLE_MS} ms`,
    ratio: `${share.toFixed(3)}x`,
    target: "under 1%",
    met: share < 0.01,
  };
}

/** In Polish, the longest catalogue. */
async function downloadRow(browser: Browser, url: string): Promise<Row> {
  const page = await browser.newPage({ ...WINDOW, locale: "pl" });
  await page.addInitScript(NOTE_FIRST_BOARD);
  await page.goto(url);
  await page.waitForLoadState("networkidle");
  const first = kilobytes(["index.html", ...(await page.evaluate<string[]>(LIST_FIRST_FILES))]);
  await page.close();
  const everything = readdirSync("dist/web", { recursive: true, encoding: "utf8" });
  return {
    work: "browser: gzipped download before the first board",
    ours: `${first.toFixed(1)} KB`,
    baseline: `the whole site: ${kilobytes(everything.filter((name) => name.includes(".") && !name.endsWith(".map"))).toFixed(1)} KB`,
    ratio: `${(first / BUDGET_KB).toFixed(2)}x the budget`,
    target: `at most ${BUDGET_KB} KB`,
    met: first <= BUDGET_KB,
  };
}

function kilobytes(files: readonly string[]): number {
  return (
    [...new Set(files)].reduce(
      (sum, file) => sum + gzipSync(readFileSync(join("dist/web", file))).length,
      0,
    ) / 1000
  );
}

/** Opens the safe cells in reading order with a real mouse, and gives the cost of each click after the first. */
async function clickCosts(page: Page, url: string, spec: BoardSpec): Promise<number[]> {
  const start = toIndex(spec, [1, 1]);
  const layout = dealAtRandom({ spec, mode: "modern", start, seed: "bench" });
  const game = new Game(layout);
  await page.goto("about:blank");
  await page.goto(`${url}#${makeCode({ layout, start })}`, { waitUntil: "networkidle" });
  await page.locator("[data-mark=start]").click();
  await page.locator("[data-phase=playing]").waitFor();
  await page.evaluate(TIME_CLICKS);
  game.apply({ action: "open", cell: start });

  const corner = await page.locator("[role=gridcell]").first().boundingBox();
  if (!corner) throw new Error("The board is not drawn.");
  const costs: number[] = [];
  for (let cell = 0; cell < layout.mined.length && costs.length < MAX_CLICKS; cell++) {
    const [row, column] = [Math.floor(cell / spec.width), cell % spec.width];
    const isInSight = row < LEVELS.hard.height && column < LEVELS.hard.width;
    if (!isInSight || layout.mined[cell] || game.apply({ action: "open", cell }).length === 0) continue;
    await page.mouse.click(corner.x + (column + 0.5) * corner.width, corner.y + (row + 0.5) * corner.height);
    costs.push(await page.evaluate<number>("cost"));
  }
  return costs;
}

function frameRow(work: string, costs: readonly number[]): Row {
  const sorted = costs.toSorted((a, b) => a - b);
  const usualWorst = sorted[Math.floor(sorted.length * 0.95)];
  const ms = (cost: number) => cost.toFixed(1);
  return {
    work: `browser: main thread's time for a ${work}, 95th percentile of ${costs.length}`,
    ours: `${ms(usualWorst)} ms (median ${ms(median(costs))}, slowest ${ms(Math.max(...costs))})`,
    baseline: `a 60 Hz frame: ${ms(FRAME_MS)} ms`,
    ratio: `${(usualWorst / FRAME_MS).toFixed(2)}x`,
    target: "within one frame",
    met: usualWorst <= FRAME_MS && costs.every(Number.isFinite),
  };
}
