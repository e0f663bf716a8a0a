// Input that must not make a move, or must make the one that was meant.
import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eastAsianWidthType } from "get-east-asian-width";
import { expect, test } from "vitest";
import { automaticTheme, THEMES } from "../../src/terminal/screen/look/themes.js";
import { SAPER, saper, scratch } from "../support/cli.js";
import { KEYS, mouse } from "../support/pty.js";
import { boardFile, keysTo, openSaper, runOnTerminal, SMALL, smallGame } from "./screen-driver.js";

const CURSOR_COLOUR = 220;

test("Ctrl-click flags, Alt and pastes do nothing, and typed cells and Cyrillic keys do what they say", async () => {
  const run = await smallGame();
  const { x, y } = run.place(3, 4);
  await run.send(`\x1b[<16;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`).untilCell(3, 4, "⚑");
  await run.send(`${keysTo(5, 1)}`).untilCell(5, 1, "[]");
  const slips = ["\x1b3", "\x1bq", "\x1b ", "quit now and open a mine\r", "and so on"];
  for (const [at, slip] of slips.entries()) {
    run.send(slip);
    // A key that comes hard on the heels of a paste is taken for a part of it, so press until one is obeyed.
    const [key, row] = at % 2 === 0 ? ["g", 1] : ["G", 5];
    const hasCursor = () => run.send(key).at(run.place(row, 1)).getBgColor() === CURSOR_COLOUR;
    await expect.poll(hasCursor, { interval: 60, timeout: 30_000 }).toBe(true);
  }
  await run.send("5").until("Row 5");
  await run.send(" 2\r").untilCell(5, 2, "1");
  await run.send("hа").untilCell(5, 1, "⚑");
  await run.send("9 9").until("There is no row 9");
  await run.send("\r").until(/Mines left +1/);
  expect(run.games).toEqual([]);
});

test("a double click or a double Enter on Continue opens nothing, and a reused process id hides no game", async () => {
  const first = await smallGame();
  await first.send(`${keysTo(3, 4)}f`).untilCell(3, 4, "⚑");
  await first.send("f").untilCell(3, 4, "[]");
  await first.quit();
  const folder = join(first.home, "saves");
  const [name] = readdirSync(folder);
  renameSync(join(folder, name), join(folder, name.replace(".json", `.${process.pid}.json`)));

  const run = await openSaper([], { home: first.home });
  await run.until("Continue");
  await run.send(KEYS.enter.repeat(2)).untilCell(3, 4, "[]");
  await run.send("p").until("Paused");
  await run.send(mouse.click("left", run.place(3, 4)).repeat(2)).untilCell(2, 3, "1");
  await run.quit();
  expect(run.games).toEqual([]);
});

test("in Chinese nothing is drawn whose width terminals disagree on; FORCE_COLOR=0 is no colour", async () => {
  const run = await smallGame({ env: { LANG: "zh_TW.UTF-8" } });
  await run.send(`${keysTo(3, 4)} `).until("轟");
  await run.send("r").until("速度");
  await run.send("?").until("按鍵");
  const drawn = [...new Set(run.output)];
  expect(drawn.filter((glyph) => eastAsianWidthType(glyph.codePointAt(0)) === "ambiguous")).toEqual([]);
  expect(automaticTheme({ FORCE_COLOR: "0" })).toBe(THEMES.none);
});

test("plain play follows the settings, shows the odds and skips a line that is too long", () => {
  const home = scratch();
  writeFileSync(join(home, "settings.json"), '{"language": "pl", "mode": "classic", "hideClock": true}');
  const { stdout } = saper(["play"], { home });
  expect(stdout).toContain("Łatwy, losowy (klasyczny)");
  expect(stdout).not.toContain("Czas");
  const input = `1 1\n${"4".repeat(70_000)}\no\n`;
  expect(saper(["play", "--board", boardFile(SMALL)], { input }).stdout).toMatch(/over 64 KiB.*100%/s);
});

test("Ctrl-Z stops the clock of plain play", async () => {
  const shell = runOnTerminal("bash", ["--norc", "-i"]);
  await shell
    .send(`"${process.execPath}" "${SAPER}" play --plain --board "${boardFile(SMALL)}"\r`)
    .until("first cell");
  const started = performance.now();
  await shell.send("1 1\r").until("2 _ _ 1");
  await shell.send("\x1a").until("Stopped");
  // The game stays stopped for as long as the shell takes to run something else.
  const stoppedAt = performance.now();
  await shell.send(`"${process.execPath}" -p "'ran' + 'meanwhile'"\r`).until("ranmeanwhile");
  const stoppedMs = performance.now() - stoppedAt;
  await shell.send("clear; fg\r3 4\r").until("BOOM!");
  const [, seconds] = /Time: ([\d.]+) s/.exec(shell.output.slice(shell.output.indexOf("BOOM!")));
  expect(seconds * 1000).toBeLessThan(performance.now() - started - stoppedMs);
});

test("All games lists a loss after the shortcut to the wins, when asked for and at the next visit", async () => {
  const home = scratch();
  for (const input of ["1 1\n1 4\n", "1 1\n1 3\n"])
    saper(["play", "--plain", "--board", boardFile(["..*."])], { home, input });
  const run = await openSaper([], { home });
  await run.send("2").until("enter show every win");
  await run.send("\r").until("Fastest wins");
  await run.send("2").until(/lost/i);
  await run.send("1").until("enter show every win");
  await run.send("\r").until("Fastest wins");
  await run.send("\x1b").until("Exit");
  await run.send("2").until(/lost/i);
});
