import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toCell } from "../../src/board/size.js";
import { dailyBoard } from "../../src/generator/deal.js";
import { solve } from "../../src/index.js";
import { rushExercise } from "../../src/training/rush/exercises.js";
import { saper, scratch } from "../support/cli.js";

const jsonLines = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

describe("saper rush", () => {
  it("prints a run's exercises as solve proves them, and stores nothing", () => {
    const home = scratch();
    const lines = jsonLines(saper(["rush", "--json", "--seed", "a", "--count", "6"], { home }));
    expect(lines.map(({ grade }) => grade)).toEqual([1, 1, 1, 1, 2, 2]);
    for (const line of lines) {
      const { safe, mined } = solve(line);
      expect(line).toMatchObject({ safe, mined, link: expect.stringContaining("#puzzle=") });
    }
    expect(readdirSync(home)).toEqual([]);
  });

  it("is played line by line, and its runs go to another device by export and import, once", () => {
    const [here, there] = [scratch(), scratch()];
    const answers = [0, 1, 2].map((index) => {
      const { position, safe } = rushExercise({ seed: "a", index });
      return `${toCell(position, safe[0]).join(" ")}\n`;
    });
    const played = saper(["rush", "--seed", "a"], { home: here, input: answers.join("") });
    expect(played.stdout).toMatch(/Rush ended\nScore: 3\n.*#rush=a\n$/s);

    const file = join(scratch(), "export.jsonl");
    saper(["history", "export", "--with-training", "-o", file], { home: here });
    saper(["history", "import", file, file], { home: there });
    const exported = (home) => saper(["history", "export", "--with-training"], { home }).stdout;
    expect(exported(there).match(/"collection":"rush"/g)).toHaveLength(4);
    expect(exported(there)).toBe(exported(here));
  });
});

describe("saper play --daily --date", () => {
  it("plays an earlier day's board, which is unranked and in no streak", () => {
    const home = scratch();
    const { layout, start } = dailyBoard("easy", "2020-02-29");
    const safe = [...layout.mined.keys()].filter((cell) => !layout.mined[cell]);
    const input = [start, ...safe].map((cell) => `${toCell(layout, cell).join(" ")}\n`).join("");
    saper(["play", "--daily", "--date", "2020-02-29"], { home, input });
    const game = jsonLines(saper(["history", "export"], { home }))[0];
    expect(game).toMatchObject({ result: "won", daily: "2020-02-29", unranked: ["daily-late"] });
    expect(jsonLines(saper(["daily", "--json"], { home }))).toEqual([{ streak: 0, bestStreak: 0, days: [] }]);
  });

  it.each([
    [["--daily", "--date", "9999-01-01"], "in the future"],
    [["--daily", "--date", "2021-02-29"], "year first"],
    [["--date", "2020-02-29"], "needs --daily"],
  ])("refuses %j", (flags, cause) => {
    expect(saper(["play", ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});
