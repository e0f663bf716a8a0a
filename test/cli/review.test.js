import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { textWidth } from "../../src/terminal/text.js";
import { saper, scratch } from "../support/cli.js";
import { describeCorpus } from "../support/corpus.js";

function afterALoss(input = "3 3\nf 1 4\n1 2\n") {
  const home = scratch();
  const code = saper(["convert", "--to", "code", "-"], { input: ".*.*.\n.....\n.....\n" }).stdout.trim();
  saper(["play", "--board", code], { home, input });
  return home;
}

describe("review and replay", () => {
  it("judge the last game", () => {
    const home = afterALoss();
    expect(JSON.parse(saper(["review", "--json"], { home }).stdout)).toMatchObject({
      ...{ result: "lost", width: 5, height: 3, mines: 2, bbbv: 4, solvedBbbv: 1, openings: 1, islands: 3 },
      ...{ leftClicks: 2, rightClicks: 1, chordClicks: 0, rows: [".*.*.", ".....", "....."] },
      moves: [
        { timeMs: 0, action: "open", cell: [3, 3], verdict: "safe", risk: 0 },
        { action: "open", cell: [1, 2], verdict: "blunder", risk: 1, pattern: null, lesson: { best: null } },
      ],
      ...{ zini: 4, par: 4 },
    });
    expect(saper(["review"], { home }).stdout).toMatch(
      /showed that \(1,2\) was a mine.*3BV: 1\/4.*\n1 . X /s,
    );
    expect(saper(["replay"], { home }).stdout).toMatch(
      /open +\(3,3\) +safe\n.*flag +\(1,4\)\n.*open +\(1,2\) +avoidable mine +100%/,
    );
  });

  it("say so when a stored game is damaged, as it may be the one that was meant", () => {
    const home = afterALoss();
    appendFileSync(join(home, "games.jsonl"), '\n{"v":1,"crc":"torn');
    const { status, stderr } = saper(["review"], { home });
    expect([status, stderr]).toEqual([0, expect.stringContaining("games.jsonl")]);
  });

  it("have a damaged replay again once a backup is imported, and only from the same game", () => {
    const home = afterALoss();
    const [before, backup] = [["review"], ["history", "export"]].map((args) => saper(args, { home }).stdout);
    const file = join(home, "replays.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace("[", "("));
    const imported = (input) => saper(["history", "import"], { home, input }).stdout;
    const stranger = saper(["history", "export"], { home: afterALoss("3 3\n") }).stdout;
    expect(imported(JSON.stringify({ ...JSON.parse(stranger), id: JSON.parse(backup).id }))).toContain(
      "1 already",
    );
    expect(saper(["review"], { home }).status).toBe(1);
    expect(imported(backup + backup)).toContain("0 games added, 1 lost replay restored, 1 already");
    expect(saper(["review"], { home }).stdout).toBe(before);
    expect(saper(["history", "export"], { home }).stdout).toBe(backup);
  });

  it("let the player try again from a mistake, unranked", () => {
    const home = afterALoss();
    expect(saper(["review", "--retry", "2"], { home }).stderr).toContain("no mistake 2");
    expect(saper(["review", "--retry", "1"], { home, input: "1 1\n1 3\n1 5\n" }).stdout).toMatch(
      /You win!.*Second tries don't count/s,
    );
  });
});

describeCorpus("reviews of real games", "replays", (folder) => {
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));

  it.each(["avf-exp-loss.avf", "evf4-custom-60x36-win.evf", "rawvf3-int-loss.rawvf", "rmv1-exp-win.rmv"])(
    "give the figures of %s, and its story in one screenful",
    (name) => {
      expect(JSON.parse(saper(["review", join(folder, name), "--json"]).stdout)).toMatchObject(
        expected[name],
      );
      const lines = saper(["review", join(folder, name), "--lang", "zh-TW"]).stdout.split("\n");
      expect(lines.length).toBeLessThanOrEqual(40);
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(80);
    },
  );
});
