import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { history } from "../../src/i18n/en/history.js";
import { messages } from "../../src/i18n/en/index.js";
import { plain } from "../../src/i18n/en/plain.js";
import { parseInstruction } from "../../src/terminal/plain/game.js";
import { environment, SAPER, saper, scratch, startSaper } from "../support/cli.js";
import { runOnTerminal } from "./screen-driver.js";

function play(rows, input, { args = [], home = scratch(), ...rest } = {}) {
  const file = join(scratch(), "board.txt");
  writeFileSync(file, rows.join("\n"));
  return { ...saper(["play", "--board", file, ...args], { input, home, ...rest }), home };
}

const stored = (home) => JSON.parse(saper(["history", "--all", "--json"], { home }).stdout);
const ROWS = [".*.*.", ".....", "....."];

describe("plain play", () => {
  it("leads from an empty ranking to the wins that are not ranked", () => {
    const { home } = play(["*."], "1 2\n");
    expect(saper([], { home, input: "2\n" }).stdout).toContain(history.seeFastest);
  });

  it("fits hard into a terminal of 80 columns, a row to a line", async () => {
    const run = runOnTerminal(process.execPath, [SAPER, "play", "--plain", "--level", "hard"]);
    await run.until("Open any cell");
    expect(run.lines).toContain(`16${" #".repeat(30)}`);
  });

  it("opens, flags, chords and wins, with no escape codes", () => {
    const { stdout, status, home } = play(ROWS, "3 3\nF 1 2\n2,1\nf1,4\n2 4\n");
    expect(stdout).toContain("  1 2 3 4 5\n1 1 F # # #\n2 1 1 2 1 1\n3 _ _ _ _ _\n");
    expect(stdout).toMatch(/Mines left: 1 +Time: \d+\.\d{3} s/);
    expect(stdout).toMatch(/You win!\nTime: [\d.]+ s +3BV: \d+ +3BV\/s: \S+ +Efficiency: \d+%\n/);
    expect(stdout).not.toContain("\x1b");
    expect(status).toBe(0);
    expect(stored(home)).toMatchObject([{ result: "won", ranked: false, level: "custom", mines: 2 }]);
  });

  it.runIf(existsSync("/dev/full"))("fails if its output goes to a full disk", () => {
    const options = { env: environment(), stdio: ["ignore", openSync("/dev/full", "w"), "pipe"] };
    const { stderr, status } = spawnSync(process.execPath, [SAPER, "play"], options);
    closeSync(options.stdio[1]);
    expect(`${stderr}`).toMatch(/^saper: cannot write standard output: .*\n$/);
    expect(status).toBe(1);
  });

  it("keeps the mode that a script picks for that run alone", () => {
    const home = scratch();
    expect(saper([], { input: "1\n7\n3\n1\n", home }).stdout).toContain("Easy, random (classic)");
    expect(saper(["play"], { home }).stdout).toContain("Easy, no-guess");
  });

  it("shows the mines after a loss, says why it was lost, and exits with 0", () => {
    const { stdout, status } = play(ROWS, "3 3\n1 2\n");
    expect(stdout).toMatch(/1 # \* # \* #\n.*BOOM!.*showed that \(1,2\) was a mine/s);
    expect(status).toBe(0);
  });

  it.each([
    ["UTF-16", Buffer.from("\ufeff3 3\r\n1 2\r\n", "utf16le")],
    ["a byte-order mark, CR and no last line end", "\ufeff3 3\r1 2"],
  ])("reads moves saved with %s", (_, input) => {
    const { stdout } = play(ROWS, input);
    expect([stdout.includes("BOOM!"), stdout.includes("not a move")]).toEqual([true, false]);
  });

  it("says so when the daily board opens at another cell than the one given", () => {
    const daily = (input) => saper(["play", "--daily"], { input, now: "2026-01-02T12:00Z" }).stdout;
    const [, row, column] = /\((\d),(\d)\)/.exec(daily(""));
    expect(daily(`${(row % 8) + 1} ${column}\n`)).toContain(`daily board at (${row},${column}), so`);
    expect(daily(`f 1 1\nf 1 1\n${row} ${column}\n`)).not.toContain("Everyone");
  });

  it("does not offer the menu again once the input has ended", () => {
    expect(saper([], { input: "1\n1\n" }).stdout.match(/3\. Exit/g)).toHaveLength(1);
  });

  it("gives the command for a code that is too long to show", () => {
    const { stdout, home } = play(Array(60).fill("*".padEnd(60, ".")), "1 60\n");
    const args = /Board code: saper (.*)/.exec(stdout)[1].split(" ");
    expect(saper(args, { home }).stdout).toMatch(/^60x60:59,0,m[0-9a-f]{900}\n$/);
  });

  it("keeps column numbers whole and aligned on a wide board", () => {
    const lines = saper(["play", "--level", "hard"]).stdout.split("\n");
    const header = lines.findIndex((line) => line.endsWith("28 29 30"));
    expect(lines[header + 16]).toBe(`16${"  #".repeat(30)}`);
    expect(lines[header]).toHaveLength(lines[header + 16].length);
  });

  it("gives each bad line its reason and a new prompt", () => {
    const { stdout } = play(ROWS, "9 1\n1 0\nabc\x1b[2J\n3\nf 1 1\n1 1\n3 3\n3 3\n2 3\n");
    const reasons = [
      "no row 9",
      "no column 0",
      '"abc\ufffd[2J" is not a move',
      '"3" is not',
      "(1,1) has a flag",
      "open already",
      "needs 2 flags",
    ];
    for (const reason of reasons) expect(stdout).toContain(reason);
    expect(stdout.match(/^> $/gm)).toHaveLength(10);
  });

  it("gives hints in steps", () => {
    expect(play(ROWS, "3 3\nh\nh\nh\n").stdout).toMatch(/There is a safe move.*\(1,\d\) is safe.*\(2,\d\)/s);
  });

  it.each([["q\n"], [""]])("stores the game as abandoned when the input goes on %j", (end) => {
    const { status, home } = play(ROWS, `3 3\n${end}`);
    expect([status, stored(home)[0].result]).toEqual([0, "abandoned"]);
  });

  it.each(["SIGINT", "SIGTERM", "SIGHUP", "a closed pipe"])("keeps the game after %s", async (ending) => {
    const home = scratch();
    const child = startSaper(["play", "--level", "hard"], { home });
    let output = "";
    child.stdin.write("8 8\n");
    while (!output.includes(" _ ")) output += await once(child.stdout, "data");
    if (ending.startsWith("SIG")) child.kill(ending);
    else child.stdout.destroy().once("close", () => child.stdin.write("?\n"));
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(stored(home)).toMatchObject([{ result: "abandoned", level: "hard" }]);
  });

  it("goes on when the folder cannot be written, and says that it could not save", () => {
    const home = join(scratch(), "file");
    writeFileSync(home, "");
    const { stdout, stderr, status } = play(ROWS, "3 3\n1 1\n1 3\n1 5\n", { home });
    expect(stdout).toContain("You win!");
    expect(stderr).toContain("Could not save the game: cannot write");
    expect(status).toBe(1);
  });

  it("deals the same board for the same seed and first cell", () => {
    const board = (seed) =>
      saper(["play", "--level", "normal", "--seed", seed], { input: "8 8\n" }).stdout.match(/^ ?\d+ .*/gm);
    expect(board("żółw")).toEqual(board("żółw"));
    expect(board("żółw")).not.toEqual(board("other"));
  });

  it.each([
    [["--lang", "pl"], {}, "Wygrana!"],
    [[], { LANG: "zh_TW.UTF-8" }, "你贏了！"],
  ])("speaks the language of %j and %j", (args, env, win) => {
    expect(play(ROWS, "３　３\n1 1\n1 3\n1 5\n", { args, env }).stdout).toContain(win);
  });

  it("reads any line without failing, and never names a cell off the board", () => {
    const line = fc.string({ unit: fc.constantFrom(..."fF0123 ,;-()hq\t\x00é9") });
    const isOnBoard = (text) => {
      const { cell = 0 } = parseInstruction({ messages, say: plain }, text, { width: 3, height: 2 });
      return cell >= 0 && cell < 6;
    };
    fc.assert(fc.property(line, isOnBoard), { seed: 2, numRuns: 5000 });
  });
});

describe("the plain menu", () => {
  it("answers letters at a numeric prompt, and leaves cleanly at the end of input", () => {
    const { stdout, status } = saper([], { input: "abc\n77\n2\n1\n5\nwide\n" });
    expect(stdout).toContain("1. Play\n  2. History\n  3. Exit");
    expect(stdout).toMatch(/"abc" is not a choice.*"77" is not a choice.*"wide" is not a whole number/s);
    expect(status).toBe(0);
  });

  it("starts Easy, Normal and Hard from 1, 2 and 3", () => {
    const { stdout } = saper([], { input: "1\n1\nq\n1\n2\nq\n1\n3\nq\n3\n" });
    expect(stdout.match(/Mines left: \d+/g)).toEqual(["Mines left: 10", "Mines left: 40", "Mines left: 99"]);
  });

  it("sorts, filters and removes games under All games", () => {
    const home = scratch();
    saper(["history", "import"], { home, input: "73 1685000000 1\n9 1600000000 1\n5 1500000000 1\n" });
    const { stdout } = saper([], { home, input: "7\n3\n2\n6\n2020-02-30\n2020-01-01\n\n7\n1\nq\n3\n" });
    expect(stdout).toMatch(
      /is not a date.*\n1 .* 9\.000 s.*\n2 .* 73\.000 s[^\n]*\nAll games.*is gone from/s,
    );
    expect(stored(home).map(({ timeMs }) => timeMs)).toEqual([73_000, 5000]);
  });

  it("ranks a win, tells its place and shows it under History", () => {
    const { stdout } = saper([], { input: "1\n7\n3\n5\n2\n1\n9\n2\n1\n1\n1 1\n2\n3\n" });
    expect(stdout).toMatch(/You win!.*new personal best.*random \(classic\).*\n +1 +0\.000 s/s);
  });
});
