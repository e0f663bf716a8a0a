// Usage: node scripts/picture-web.js
// Films docs/images/game.gif: a real game in the page, with a hint where it takes thought, up to the win.
// It films in real time, so run it on a quiet machine.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { cellAt, faces, launchBrowser, startWeb } from "../test/support/chromium.js";
import { buildIfStale, root } from "./freshness.js";

const SCREEN = { viewport: { width: 400, height: 720 }, locale: "en" };
const WIDTH = 8;
const START = 27;
/** With this in place of chance, the board is always the same, and needs one pattern. */
const SEED = 3;
const CLICK_MS = 170;
const READING_MS = 1700;
const SHORTEST_FRAME_MS = 60;

/** A click that one number alone calls for, as `[cell, button]`. */
function obviousClick(shown, width) {
  const isNear = (a, b) =>
    Math.abs((a % width) - (b % width)) < 2 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) < 2;
  for (const [cell, face] of shown.entries()) {
    const around = (kind) => [...shown.keys()].filter((near) => shown[near] === kind && isNear(near, cell));
    const [covered, missing] = [around("covered"), Number(face) - around("flag").length];
    if (covered.length > 0 && missing === 0) return [cell, "left"];
    if (covered.length > 0 && missing === covered.length) return [covered[0], "right"];
  }
  return undefined;
}

/** Collects the frames that the browser paints, each with its time. */
async function startFilming(page) {
  const frames = [];
  const session = await page.context().newCDPSession(page);
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    const frame = { png: Buffer.from(data, "base64"), atMs: metadata.timestamp * 1000 };
    const last = frames.at(-1);
    // A frame that comes too soon takes the last one's place, so that the film always ends on what is shown.
    if (last && frame.atMs - last.atMs < SHORTEST_FRAME_MS) last.png = frame.png;
    else frames.push(frame);
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png" });
  return frames;
}

/** Asks for a hint, reads its reason to the end, and opens the cell that it gives. */
async function followHint(page) {
  await page.getByRole("button", { name: "Hint" }).click();
  for (let step = 0; step < 3; step++) {
    await page.waitForTimeout(step === 2 ? READING_MS : READING_MS / 2);
    const next = page.locator(".next-step");
    if (await next.isVisible()) await next.click();
  }
  await page.waitForTimeout(READING_MS);
  await page.locator("[data-mark=safe]").first().click();
}

async function play(page) {
  await page.waitForTimeout(READING_MS / 2);
  await cellAt(page, START).click();
  await page.locator("[data-phase=playing]").waitFor();
  await page.waitForTimeout(READING_MS / 2);
  while (await page.locator("[data-phase=playing]").isVisible()) {
    const click = obviousClick(await faces(page), WIDTH);
    if (click) await cellAt(page, click[0]).click({ button: click[1] });
    else await followHint(page);
    await page.waitForTimeout(CLICK_MS);
  }
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2 * READING_MS);
}

await buildIfStale(["cli", "web"]);
const home = mkdtempSync(join(tmpdir(), "saper-picture-"));
const server = await startWeb(join(root, "dist/saper.cjs"), { ...process.env, SAPER_HOME: home });
const browser = await launchBrowser();
try {
  const page = await browser.newPage(SCREEN);
  await page.addInitScript(`crypto.getRandomValues = (array) => array.fill(${SEED})`);
  await page.goto(server.url);
  await cellAt(page, START).waitFor();
  const frames = await startFilming(page);
  await play(page);
  await page.close();
  const delay = frames.map(({ atMs }, at) => Math.round((frames[at + 1]?.atMs ?? atMs + READING_MS) - atMs));
  const pictures = frames.map(({ png }) => png);
  await sharp(pictures, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 4 })
    .toFile(join(root, "docs/images/game.gif"));
} finally {
  await browser.close();
  await server.stop();
  rmSync(home, { recursive: true });
}
