import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, it } from "vitest";
import { parsePosition, positionFromRows } from "../../src/formats/position/position.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { solvePosition } from "../../src/jobs/solve.js";
import { bandedBoardLines } from "../../src/terminal/board-text.js";
import { hintLines, solutionLines } from "../../src/terminal/reports/solution.js";
import { positionOf } from "../support/boards.js";
import { saper, startSaper } from "../support/cli.js";

const FIFTY = '{"mines": 1, "rows": ["##", "11"]}';
const answers = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("the reasons of solve", () => {
  const firstReason = (input) => /^1\. (.*)/m.exec(saper(["solve"], { input }).stdout)[1];

  it.each([
    ["1-2-1", "#####\n11211"],
    ["1-2-2-1", "########\n11122111"],
  ])("name a %s that has a 1-1 beside it", (name, grid) => {
    expect(firstReason(grid)).toMatch(`${name} pattern. Group A`);
  });

  it("do not lean on the untold proof of a flagged mine", () => {
    expect(firstReason("1F#\n122")).toMatch(/^The 2 .* so \(1,2\) and \(1,3\) are mines\.$/);
  });
});

describe("solve --json", () => {
  it("holds a conversation: each line is answered before the next is sent", async () => {
    const child = startSaper(["solve", "--best", "--json"]);
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (text) => {
      child.stdin.write(text);
      return JSON.parse((await replies.next()).value);
    };
    expect(await ask(`${FIFTY}\r`)).toMatchObject({
      exact: true,
      safe: [],
      probabilities: [
        [0.5, 0.5],
        [null, null],
      ],
    });
    expect(await ask("\nnonsense\n")).toEqual({ error: expect.stringMatching(/^line 2: this is not JSON/) });
    expect(await ask('{"mines": 1, "rows": ["1#F"]}\n')).toMatchObject({ mined: [[1, 2]], best: [1, 3] });
    expect(await ask('{"mines": 1, "rows": ["1#"]}\n')).not.toHaveProperty("best");
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([1, null]);
  });

  it("limits a line to 32 MiB, and not the conversation", () => {
    const padded = (bytes) => `${FIFTY.padEnd(bytes)}\n`;
    const { stdout, status } = saper(["solve", "--json"], {
      input: padded(2 ** 25) + padded(2 ** 25 + 1) + FIFTY,
    });
    expect(answers(stdout).map((answer) => answer.error)).toEqual([
      undefined,
      expect.stringMatching(/^line 2: over 32 MiB/),
      undefined,
    ]);
    expect(status).toBe(1);
  });

  it("limits a grid to 32 MiB", () => {
    const { stderr, status } = saper(["solve"], { input: "1#".padEnd(2 ** 25 + 1) });
    expect([status, stderr]).toEqual([1, expect.stringContaining("standard input: over 32 MiB")]);
  });

  it("reads UTF-16, answers a bad first line, and ignores the language", () => {
    const input = Buffer.from(`\ufeffoops\r\n\r\n{"rows": ["1##"]}`, "utf16le");
    const [bad, good] = answers(saper(["solve", "--json", "--proofs", "--lang", "pl"], { input }).stdout);
    expect(bad.error).toMatch(/^line 1/);
    expect(good).toMatchObject({
      probabilities: null,
      proofs: [{ sentence: expect.stringMatching(/touches only/) }],
    });
  });
});

describe("solve, for a person", () => {
  it("shows the board, the odds, a wrong flag and the reasons", () => {
    const { stdout, status } = saper(["solve", "--mines", "1", "--best"], { input: "# 1 # F\n" });
    expect(status).toBe(0);
    expect(stdout).toMatchInlineSnapshot(`
      "    1   2   3   4
      1 50%   1 50%   S

      S is safe, M is a mine, and a percentage is the chance of a mine.
      1 cell is certainly safe, and none is certainly a mine.
      The flag at (1,4) is wrong.
      Open (1,4): it is certainly safe.

      1. Mine count pattern. Group A is (1,1) and (1,3). The 1 at (1,2) must have its mine in group A. 1 mine is left, and A holds 1. That leaves none, so the cell outside A, (1,4), is safe.
      "
    `);
  });

  it("says what the total would add, in the player's language", () => {
    const { stdout } = saper(["solve", "--lang", "pl"], { input: "1##\n" });
    expect(stdout).toMatch(/1 1 M #\n.*--mines N.*to mina/s);
  });

  it("names the clues of an impossible position", () => {
    const { stdout, stderr, status } = saper(["solve"], { input: "1#_\n" });
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^saper: standard input: .*the 1 at \(1,1\) and the 0 at \(1,3\)/);
  });

  const lines = (position, options) =>
    solutionLines(
      CATALOGUES.en,
      solvePosition({ position, flags: [] }, { proofs: true, isForPerson: true }),
      { width: 80, ...options },
    );

  it("fits a wide board to the terminal, in bands", () => {
    const shown = lines(positionOf([`1${"#".repeat(29)}`], 5));
    expect(shown.filter((line) => line.length > 80)).toEqual([]);
    expect(shown.join("\n").match(/14%/g)).toHaveLength(28);
  });

  it("shows a hint on hard in one piece, with the player's flags and the way to the pattern's drill", () => {
    const position = positionOf(["#".repeat(30), `11${"#".repeat(28)}`]);
    const hintIn = (rows, flags) =>
      hintLines(CATALOGUES.en, solvePosition({ position: rows, flags }, { hint: true, isForPerson: true }), {
        width: 80,
      });
    const shown = hintIn(position, [29]);
    expect(shown.slice(0, 2)).toEqual([
      "  1   3   5   7   9   11  13  15  17  19  21  23  25  27  29",
      `1 # # S ${"# ".repeat(26)}F`,
    ]);
    expect(shown).toContain("S is safe, M is a mine, and F is a flag.");
    expect(shown.at(-1)).toBe("To practise it: saper drill --pattern 1-1");
    expect(hintIn(positionOf(["1##", "11#"]), []).join()).not.toContain("drill");
  });

  it.each([9, 26, 27, 30, 37, 38])(
    "prints a position %i wide within 80 columns, and reads it back",
    (width) => {
      const rows = Array.from({ length: 12 }, (_, y) => (y === 5 ? "_2F" : "_2#").padEnd(width, "#"));
      const marked = positionFromRows(rows);
      const sign = (cell) => rows.join("")[cell];
      const shown = bandedBoardLines(marked.position, sign, { maxWidth: 80 });
      expect([shown.length, shown.filter((line) => line.length > 80)]).toEqual([13, []]);
      expect(parsePosition(["The position as read:", ...shown].join("\n"))).toEqual(marked);
    },
  );

  it("stops at a thousand reasons, and still counts every proven cell", () => {
    const eights = Array.from({ length: 120 }, (_, y) => (y % 3 === 1 ? "#8#" : "###").repeat(30));
    const shown = lines(positionOf(eights));
    expect(shown.at(-1)).toMatch(/more reasons/);
    expect(shown.filter((line) => line.includes("touches only"))).toHaveLength(1000);
    expect(shown.join("\n")).toContain("9600 are certainly mines");
  });

  it("paints safe cells, mines and each band of risk differently", () => {
    const [, row] = lines(positionOf(["1#1##1#####"], 3), { colour: true });
    expect(new Set(row.match(/48;5;\d+/g)).size).toBe(4);
  });
});

describe("solve's advice on what is missing", () => {
  it("names the review for a replay", () => {
    expect(saper(["solve", "game.AVF"]).stderr).toMatch(
      /^saper: game.AVF: this is a replay.*saper review.*\n$/,
    );
  });

  it("names --cut-off when an impossible number is on an edge that is not cut off", () => {
    const input = "#3\n__\n";
    expect(saper(["solve"], { input }).stderr).toContain("--cut-off");
    expect(saper(["solve", "--cut-off", "top"], { input }).stderr).toContain("--cut-off top,right");
    expect(saper(["solve", "--cut-off", "top,right"], { input }).status).toBe(0);
    expect(saper(["solve"], { input: "#####\n#111#\n#111#\n#111#\n#####\n" }).stderr).toMatch(
      /Check that number\.\n$/,
    );
  });

  it("does not call for a guess before it has the total", () => {
    const { stdout } = saper(["solve", "--hint"], { input: "###\n#1#\n" });
    expect(stdout).toContain("--mines N");
    expect(stdout).not.toContain("have to guess");
  });
});
