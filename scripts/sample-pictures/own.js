// One game in each of Saper's own themes, in the page and in the terminal.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cellAt, startWeb } from "../../test/support/chromium.js";
import { mouse, TerminalRun } from "../../test/support/pty.js";
import { buildIfStale, root } from "../freshness.js";
import { TERMINAL_CSS, terminalHtml } from "../picture-terminal.html.js";

const SAPER = join(root, "dist/saper.cjs");
const SIDE = 16;
const START = [8, 8];

/** A board's code, its rows after the first click, and the cells there that one number alone shows to be mines. */
function opening(env) {
  const run = (args, input) => {
    const { stdout } = spawnSync(process.execPath, [SAPER, ...args, "--json"], {
      env,
      input,
      encoding: "utf8",
    });
    return JSON.parse(stdout.trim().split("\n").at(-1));
  };
  const { code } = run(["generate", "--level", "normal", "--seed", "pictures", "--start", START.join()]);
  const shown = run(["play", "--board", code], JSON.stringify({ action: "open", cell: START })).rows.map(
    (row) => [...row],
  );
  const around = (row, column) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [row + dy, column + dx]));
  const mines = shown.flatMap((symbols, row) =>
    symbols.flatMap((symbol, column) => {
      const covered = around(row, column).filter(([y, x]) => shown[y]?.[x] === "#");
      return covered.length === Number(symbol) ? covered.map(([y, x]) => y * SIDE + x) : [];
    }),
  );
  const flags = [...new Set(mines)];
  const rows = shown.map((symbols, y) =>
    symbols.map((symbol, x) => (flags.includes(y * SIDE + x) ? "F" : symbol)).join(""),
  );
  return { code, rows, flags, start: (START[0] - 1) * SIDE + START[1] - 1 };
}

async function inPage(browser, env, { code, start, flags }, screen) {
  const server = await startWeb(SAPER, env);
  const page = await browser.newPage({ ...screen, locale: "en", reducedMotion: "reduce" });
  await page.goto(`${server.url}#${code}`);
  await cellAt(page, start).click();
  await page.locator("[data-phase=playing]").waitFor();
  for (const cell of flags) await cellAt(page, cell).click({ button: "right" });
  await page.mouse.move(0, 0);
  const bytes = await page.screenshot();
  await page.close();
  await server.stop();
  return bytes;
}

async function inTerminal(browser, env, { code, start, flags }, theme) {
  writeFileSync(join(env.SAPER_HOME, "settings.json"), JSON.stringify({ theme }));
  const run = new TerminalRun(process.execPath, [SAPER, "play", "--board", code], { env });
  await run.until("Mines left");
  // A press on a board that has only just appeared is no move.
  await sleep(700);
  const corner = { x: run.lines[0].indexOf("1"), y: 1 };
  const placeOf = (cell) => ({ x: corner.x + 2 * (cell % SIDE), y: corner.y + Math.floor(cell / SIDE) });
  await run.send(mouse.click("left", placeOf(start))).until("hint");
  await run
    .send(flags.map((cell) => mouse.click("right", placeOf(cell))).join(""))
    .until(new RegExp(`left +${40 - flags.length}`));
  const page = await browser.newPage();
  await page.setContent(
    `<style>${TERMINAL_CSS}</style>${terminalHtml(run, theme === "light" ? "light" : "dark")}`,
  );
  run.stop();
  await run.ended();
  return page.locator(".terminal").screenshot();
}

export async function* ownLooks(browser) {
  await buildIfStale(["cli", "web"]);
  const homes = mkdtempSync(join(tmpdir(), "saper-samples-"));
  const newPlayer = () => ({
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    SAPER_HOME: mkdtempSync(join(homes, "home-")),
  });
  const game = opening(newPlayer());
  const sample = (name, bytes) => ({ file: `saper-${name}.png`, bytes, rows: game.rows, cutOff: [] });
  const screens = {
    "page-light": { viewport: { width: 1920, height: 1080 } },
    "page-dark": { viewport: { width: 412, height: 800 }, colorScheme: "dark", deviceScaleFactor: 2 },
  };
  for (const [name, screen] of Object.entries(screens))
    yield sample(name, await inPage(browser, newPlayer(), game, screen));
  for (const theme of ["dark", "light", "colour-blind"]) {
    yield sample(`terminal-${theme}`, await inTerminal(browser, newPlayer(), game, theme));
  }
  rmSync(homes, { recursive: true });
}
