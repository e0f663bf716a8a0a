// Usage: node scripts/picture-terminal.js
// Plays a game of hard in a pseudo-terminal, by its hints, and photographs it as docs/images/terminal.png.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "../test/support/chromium.js";
import { mouse, TerminalRun } from "../test/support/pty.js";
import { buildIfStale, root } from "./freshness.js";
import { TERMINAL_CSS, terminalHtml } from "./picture-terminal.html.js";

const SEED = "picture";
/** The picture is taken at the last step of the first hint with one of these patterns, once enough mines are flagged. */
const PATTERN = /\b(1-2-1|1-2-2-1|1-2|Reduction)\b/;
const MAX_MINES_LEFT = 66;

await buildIfStale(["cli"]);
const home = mkdtempSync(join(tmpdir(), "saper-picture-"));
const args = [join(root, "dist/saper.cjs"), "play", "--level", "hard", "--seed", SEED];
const run = new TerminalRun(process.execPath, args, { env: { LANG: "C.UTF-8", SAPER_HOME: home }, rows: 23 });
try {
  await run.until("Open any cell");
  await run.send(" ").until("hint");
  while (!(await followHint()));
  await bringCursor();
  await photograph(terminalHtml(run));
} finally {
  run.stop();
  await run.ended();
  rmSync(home, { recursive: true, force: true });
}

/** Goes through a hint, flagging its mines and opening its safe cells. True if it stops at the one to show. */
async function followHint() {
  await run.send("i").until("where?");
  await run.send("i").until("why?");
  const opening = clicksOn("✓", "left");
  let told = "";
  let flagging = "";
  do {
    const before = run.lines.slice(17).join();
    await run.send("i").until(() => run.lines.slice(17).join() !== before);
    await sleep(50);
    told += run.text;
    flagging ||= clicksOn("!", "right");
  } while (/\[(\d+)\/(?!\1\])/.test(run.text));
  if (PATTERN.test(told) && Number(/Mines left +(\d+)/.exec(run.text)[1]) <= MAX_MINES_LEFT) return true;
  await run.send(flagging + opening + clicksOn("✓", "left")).until("i hint");
  return false;
}

/** The mouse hides the cursor. Keys bring it back, to a covered cell on its way to the safe one. */
async function bringCursor() {
  const corner = { x: run.lines[0].indexOf("1"), y: 1 };
  const [safe] = placesOf("✓");
  const distance = ({ x, y }) => Math.abs(Math.hypot((x - safe.x) / 2, y - safe.y) - 2);
  const [{ x, y }] = placesOf("░").sort((a, b) => distance(a) - distance(b));
  run.send(`g0${"j".repeat(y - corner.y)}${"l".repeat((x - corner.x) / 2)}`);
  await run.until(() => run.at({ x, y }).getChars() === "[");
}

function clicksOn(sign, button) {
  return placesOf(sign)
    .map((place) => mouse.click(button, place))
    .join("");
}

function placesOf(sign) {
  return run.lines
    .slice(0, 17)
    .flatMap((line, y) =>
      [...line].flatMap((character, x) => (character === sign && x % 2 === 1 ? [{ x, y }] : [])),
    );
}

async function photograph(html) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ deviceScaleFactor: 2 });
    await page.setContent(`<style>${TERMINAL_CSS}</style>${html}`);
    await page
      .locator(".terminal")
      .screenshot({ path: join(root, "docs/images/terminal.png"), omitBackground: true });
  } finally {
    await browser.close();
  }
}
