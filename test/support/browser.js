import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { DOUBLE_MS } from "../../src/app/board/press-guard.js";
import { makeCode } from "../../src/formats/board/code.js";
import { layoutOf } from "./boards.js";
import { cellAt, faces, findBrowser, launchBrowser, NO_BROWSER, startWeb } from "./chromium.js";
import { environment, ROOT, SAPER, scratch } from "./cli.js";
import { nextSeed } from "./next-seed.js";
import { seededValues } from "./seeded-values.cjs";

export const SITE = join(ROOT, "dist/web");
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = Number(process.env.SAPER_PATIENCE_MS ?? 40_000);

/**
 * A board that logic wins. Opening 0 leaves cell 10 and the last row covered:
 *
 *      0  1  2  3  4      _ _ _ _ _
 *      5  6  7  8  9      1 1 _ _ _
 *     10 11 12 13 14      * 1 1 1 1
 *     15 16 17 18 19      1 1 1 * 1
 */
export const SMALL = {
  code: makeCode({ layout: layoutOf(".....", ".....", "*....", "...*."), start: 0 }),
  safe: [15, 16, 17, 19],
};

let browser;

/** Tests that need a browser, and share one. Without any they are skipped, but never in CI. */
export function describeInBrowser(title, defineTests, executablePath = findBrowser()) {
  if (!executablePath && !process.env.CI) {
    console.warn(`Skipped "${title}": ${NO_BROWSER}.`);
    return it.skip(title, () => {});
  }
  return describe(title, () => {
    beforeAll(async () => {
      browser = await launchBrowser(executablePath);
    });
    afterAll(() => browser?.close());
    defineTests();
  });
}

/** `saper web`, until the test ends. */
export async function serve({ home = scratch(), env, args } = {}) {
  const server = await startWeb(SAPER, environment({ home, env }), args);
  onTestFinished(server.stop);
  return { ...server, home };
}

/** A plain static host with the site under a sub-path. It notes what it was asked for and did not have. */
export async function host(folder = SITE) {
  const serveFile = sirv(folder, { dev: true });
  const missed = [];
  const server = createServer((request, response) => {
    const miss = () => missed.push(request.url) && response.writeHead(404).end();
    if (!request.url.startsWith("/games/saper/")) return miss();
    request.url = request.url.slice("/games/saper".length);
    serveFile(request, response, miss);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/games/saper/`, missed, stop };
}

/** A new visitor's page. The test fails if it throws, breaks its security policy or asks another host. */
export async function visit(url, { now, ...options } = {}) {
  const usual = { locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" };
  const context = await browser.newContext({ ...usual, ...options });
  const faults = [];
  if (now) await context.addInitScript(fixDate, Date.parse(now));
  await context.addInitScript(makeClockSkippable);
  await context.addInitScript(`(${seedPage})(${seededValues}, ${nextSeed()})`);
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return openTab(context, url);
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("main").waitFor();
  return page;
}

/** The small board, with its first opening made. */
export async function beginSmall(url, options) {
  const page = await visit(`${url}#${SMALL.code}`, options);
  await cellAt(page, 0).click();
  await inPhase(page, "playing");
  return page;
}

export function inPhase(page, phase) {
  return page.locator(`[data-phase=${phase}]`).waitFor();
}

export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 30 });
}

export function textOf(page, selector) {
  return eventually(async () => (await page.locator(selector).allTextContents()).join(" | "));
}

export async function faceOf(page, cell) {
  return (await faces(page))[cell];
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

const UNDER_MORE = /^(Analysis|Statistics|Settings|Help|Ustawienia|設定)$/;

/** Follows a link, by way of the last tab if it is to a page that has no tab of its own. */
export async function goTo(page, name) {
  const link = page.getByRole("link", { name, exact: true });
  if (UNDER_MORE.test(name) && (await link.count()) === 0) await page.locator(".top nav a").last().click();
  await link.last().click();
}

export async function middleOf(page, cell) {
  const { x, y, width, height } = await cellAt(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function pointAt(page, cell) {
  const { x, y } = await middleOf(page, cell);
  await page.mouse.move(x, y);
}

/** Drops a file on the page, as a file manager would. */
export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Runs in the page before it loads, so that it takes `now` for the date and the time of day. */
function fixDate(now) {
  Date.now = () => now;
}

/** Runs in the page. A cookie counts the visitor's draws, so that no reload or other tab repeats one. */
function seedPage(valuesFrom, seed) {
  crypto.getRandomValues = (array) => {
    const draws = Number(/draws=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API cannot answer at once
    document.cookie = `draws=${draws}; path=/`;
    return valuesFrom(seed + draws)(array);
  };
}

/** Runs in the page, and gives it `skipTime(ms)`, which puts its clock and its events' stamps forward. */
function makeClockSkippable() {
  let skipped = 0;
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + skipped;
    },
  });
  globalThis.skipTime = (ms) => {
    skipped += ms;
  };
}

/**
 * Stands for a player's pause. It waits until the board has kept its place for a few frames, and then puts
 * the page's clock forward past the time of a double click.
 */
export function atRest(page) {
  return page.evaluate(async (pauseMs) => {
    const place = () => JSON.stringify(document.querySelector("[role=grid]")?.getBoundingClientRect());
    for (let stillFrames = 0; stillFrames < 3; ) {
      const before = place();
      await new Promise(requestAnimationFrame);
      stillFrames = place() === before ? stillFrames + 1 : 0;
    }
    skipTime(pauseMs);
  }, DOUBLE_MS + 50);
}

/**
 * Brings a cell into sight, and lets the board come to rest before pressing it. Playwright's own click or tap
 * would scroll a large board and press at once, and the page takes no press on a board that has just moved.
 */
export async function pressAtRest(page, cell, how = "click") {
  await cellAt(page, cell).scrollIntoViewIfNeeded();
  await atRest(page);
  await cellAt(page, cell)[how]();
}

/** Real touches, as the screen would report them. */
export async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  return {
    down: (...points) => send("touchStart", points),
    /** Puts a finger down, and waits for the buzz by which the page says that it counts as held. */
    async hold(point) {
      await page.evaluate(() => {
        globalThis.buzzed = new Promise((resolve) => {
          navigator.vibrate = resolve;
        });
      });
      await send("touchStart", [point]);
      await page.evaluate(() => buzzed);
    },
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    tap: (point, at) => Promise.all([send("touchStart", [point], at), send("touchEnd", [], at)]),
    /** The stamps make it quick enough to glide, however busy the machine is. */
    async flick({ x, y }, step) {
      const start = Date.now() / 1000;
      await send("touchStart", [{ x, y }], start);
      for (let at = 1; at <= 4; at++) await send("touchMove", [{ x: x + at * step, y }], start + at * 0.016);
      await send("touchEnd", [], start + 0.07);
    },
  };
}
