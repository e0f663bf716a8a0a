// Usage: node scripts/picture-web.js
// Draws docs/images/web.png: real games, played until they take thought, on a desktop and on a phone.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cellAt, faces, launchBrowser, startWeb } from "../test/support/chromium.js";
import { buildIfStale, root } from "./freshness.js";

const HEIGHT = 740;
const DESKTOP = {
  level: "Hard",
  width: 30,
  start: 254,
  seed: 13,
  buttons: ["Hint", "Show where", "Show why", "Step 1", "Step 2", "Step 3"],
  screen: { viewport: { width: 1080, height: 820 } },
};
const PHONE = {
  level: "Easy",
  width: 8,
  start: 27,
  seed: 1,
  buttons: ["Odds"],
  screen: { viewport: { width: 360, height: HEIGHT }, colorScheme: "dark", isMobile: true, hasTouch: true },
};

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

async function photograph(browser, url, { level, width, start, seed, buttons, screen }) {
  const page = await browser.newPage({
    ...screen,
    locale: "en",
    reducedMotion: "reduce",
    deviceScaleFactor: 1.5,
  });
  // The same board every time.
  await page.addInitScript(`crypto.getRandomValues = (array) => array.fill(${seed})`);
  await page.goto(url);
  await page.getByTitle("Choose a board").click();
  await page.locator(".levels").getByText(level).click();
  await cellAt(page, start).click();
  await page.locator("[data-phase=playing]").waitFor();
  const next = async () => obviousClick(await faces(page), width);
  for (let click = await next(); click; click = await next()) {
    await cellAt(page, click[0]).click({ button: click[1] });
  }
  for (const name of buttons) await page.getByRole("button", { name }).click();
  await page.locator("[data-mark=clue], [data-heat]").first().waitFor();
  await page.mouse.move(0, 0);
  const clip = { x: 0, y: 0, width: screen.viewport.width, height: HEIGHT };
  return `data:image/png;base64,${(await page.screenshot({ clip })).toString("base64")}`;
}

await buildIfStale(["cli", "web"]);
const home = mkdtempSync(join(tmpdir(), "saper-picture-"));
const server = await startWeb(join(root, "dist/saper.cjs"), { ...process.env, SAPER_HOME: home });
const browser = await launchBrowser();
try {
  const desktop = await photograph(browser, server.url, DESKTOP);
  const phone = await photograph(browser, server.url, PHONE);
  const sheet = await browser.newPage({ viewport: { width: 1464, height: HEIGHT }, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<body style="margin: 0; display: flex; gap: 24px; align-items: center">
    <img src="${desktop}" width="1080" style="border-radius: 14px">
    <img src="${phone}" width="360" style="border-radius: 24px">`);
  await sheet.screenshot({ path: join(root, "docs/images/web.png"), omitBackground: true });
} finally {
  await browser.close();
  await server.stop();
  rmSync(home, { recursive: true });
}
