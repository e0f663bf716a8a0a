import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { solve } from "../../src/index.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { ANSWERS } from "../../src/training/log.js";
import { saper, scratch, startSaper } from "../support/cli.js";

const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("saper drill --json", () => {
  it("prints what solve proves, never a position with no safe cell, and stores nothing", () => {
    const home = scratch();
    const lines = jsonLines(saper(["drill", "--json", "--count", "12", "--seed", "a"], { home }));
    expect(lines).toHaveLength(12);
    for (const line of lines) {
      const { safe, mined } = solve(line);
      expect(Object.keys(line)).toEqual(["pattern", "grade", "mines", "rows", "safe", "mined", "link"]);
      expect(line).toMatchObject({ safe, mined });
      expect(safe).not.toEqual([]);
    }
    expect(readdirSync(home)).toEqual([]);
  });

  it("names the game of an own mistake", () => {
    const [home, board] = [scratch(), join(scratch(), "board.txt")];
    writeFileSync(board, ".....\n.....\n..*.*\n.....\n..*.*\n");
    const { stdout } = saper(["play", "--board", board], { home, input: "1 1\n3 3\n" });
    const [, game] = /saper review (\w+)\nTo practise it: saper drill --mistakes/.exec(stdout);
    expect(jsonLines(saper(["drill", "--mistakes", "--json"], { home }))).toMatchObject([{ game }]);
  });
});

describe("progress", () => {
  it("outlives a kill beside a second writer, and merges by export and import with no duplicates", async () => {
    const [home, other] = [scratch(), scratch()];
    const start = (count) => {
      const child = startSaper(["drill", "--pattern", "reduction", "--count", `${count}`], { home });
      const run = { child, ended: once(child, "close"), verdicts: 0 };
      let output = "";
      child.stdout.on("data", (text) => {
        output += text;
        run.verdicts = output.split("Not quite.").length - 1;
        if (run.verdicts >= 10 && count > 20) child.kill("SIGKILL");
      });
      child.stdin.write("g\n".repeat(count));
      return run;
    };
    const [killed, whole] = [start(5000), start(20)];
    await Promise.all([killed.ended, whole.ended]);
    const answers = await openFileStore(home).all(ANSWERS);
    expect(answers.size).toBeGreaterThanOrEqual(killed.verdicts + 20);
    expect(answers.size).toBeLessThanOrEqual(killed.verdicts + 21);

    expect(saper(["learn"], { home, input: "3 3\n" }).stdout).toContain("Well done!");
    const input = saper(["history", "export", "--with-training"], { home }).stdout;
    expect(saper(["history", "import", "-"], { home: other, input: input + input }).status).toBe(0);
    expect(await openFileStore(other).all(ANSWERS)).toEqual(answers);
    expect(saper(["learn"], { home: other }).stdout).toContain("What a number means, Lesson 2 of 24");
  });
});

describe("the first start", () => {
  it("offers the course once", () => {
    const home = scratch();
    const offers = () => saper([], { home, input: "3\n" }).stdout.includes("New to Minesweeper?");
    expect([offers(), offers()]).toEqual([true, false]);
  });
});
