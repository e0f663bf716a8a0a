import { describe, expect, it } from "vitest";
import { Game } from "../../src/library/game.js";
import { saper } from "../support/cli.js";

describe("solve", () => {
  it("takes an alphabet", () => {
    const { stdout } = saper(["solve", "--json", "--covered", "x"], { input: "2\nx x x\n1 2 1\n" });
    expect(JSON.parse(stdout)).toMatchObject({
      safe: [[1, 2]],
      probabilities: [
        [1, 0, 1],
        [null, null, null],
      ],
    });
  });

  it("takes a link, and claims nothing that rests on a side that is cut off", () => {
    const solved = (sides) =>
      JSON.parse(saper(["solve", "--json", `http://localhost/#position=1.3.2.1.${sides}.c111`]).stdout);
    expect(solved("")).toMatchObject({ rows: ["###", "111"], mined: [[1, 2]] });
    expect(solved("rl")).toMatchObject({
      rows: ["#####", "#111#"],
      safe: [],
      mined: [],
      probabilities: null,
    });
  });
});

it("fill takes an alphabet", () => {
  expect(saper(["fill", "--mine", "M", "--empty", "X"], { input: "XMX\nXXX\nMXX\n" }).stdout).toBe(
    "1M1\n221\nM10\n",
  );
});

it.each([
  [["--lang", "pl", "convert", "5x5:2,2,mc5", "--to", "grid"], {}, /kod planszy: dla planszy 5x5/],
  [["solve"], { input: "q 1\n1 z\n", env: { LANG: "zh_TW.UTF-8" } }, /第 1 行第 1 格.*--covered/],
  [["play", "--level", "\x1b[31mred"], {}, /^\P{Cc}*31mred\P{Cc}*\n/u],
  [
    ["convert", "--to", "grid"],
    { input: Buffer.from([0x11, 0x4d, 0, 0, 0]) },
    /MVF.*(cut short|niepełny|不完整)/,
  ],
])("%j says what is wrong, safely and in the player's language", (args, options, message) => {
  expect(saper(args, options).stderr).toMatch(message);
});

it("convert --to json extends the line of generate, reads back, and its clicks win", () => {
  const dealt = saper(["generate", "--json", "--seed", "par"]).stdout;
  const line = saper(["convert", "--to", "json"], { input: dealt }).stdout;
  const { zini, par, parClicks, ...rest } = JSON.parse(line);
  expect(rest).toEqual(JSON.parse(dealt));
  const game = new Game({ board: line });
  for (const { action, cell } of parClicks) game[action === "flag" ? "toggleFlag" : action](cell);
  expect([game.status, parClicks.length]).toEqual(["won", par]);
  expect(par).toBeLessThanOrEqual(zini);
});
