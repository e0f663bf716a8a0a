import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { stepOf } from "../../src/app/board/display.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { Game, review } from "../../src/index.js";
import { judgeGame, withExplanation } from "../../src/review/review.js";
import { describeExplanation, describeLoss } from "../../src/wording/explanation.js";
import { layoutOf } from "../support/boards.js";

function lastMove(rows, clicks) {
  const replay = {
    layout: layoutOf(...rows),
    moves: clicks.map(([action, cell], timeMs) => ({ action, cell, timeMs })),
  };
  const move = withExplanation(replay, judgeGame(replay).moves.at(-1));
  return {
    loss: describeLoss(CATALOGUES.en, replay.layout, move),
    captions: describeExplanation(CATALOGUES.en, replay, move),
  };
}

it("a loss by a chord names and marks the wrong flags that it trusted, and no other", () => {
  const { loss, captions } = lastMove(
    [".*.*.", ".....", "....."],
    [
      ["open", 12],
      ["flag", 0],
      ["flag", 4],
      ["chord", 6],
    ],
  );
  expect(loss).toMatch(/^The cells around \(2,2\) were opened, but the flag at \(1,1\) was wrong\./);
  expect([...captions[0].marks].filter(([, mark]) => mark === "wrong")).toEqual([[0, "wrong"]]);
});

it("a forced guess is bad luck only if no other guess was much safer", () => {
  const lossAt = (risk) =>
    describeLoss(CATALOGUES.en, layoutOf("*."), {
      action: "open",
      cell: 0,
      subject: 0,
      verdict: "forced-guess",
      risk,
      explanation: { best: { cell: 1, risk: 0.289 }, wrongFlags: [] },
    });
  expect(lossAt(0.763)).toMatch(
    /^There was no safe move, but there was a much safer guess.*76.3%, against 28.9%/,
  );
  expect(lossAt(0.3)).toMatch(/^Bad luck/);
});

it("an explanation says no sentence twice, where the argument for the mine shows the safe cell too", () => {
  const game = new Game({ seed: "tea" });
  game.open([4, 4]);
  game.toggleFlag([3, 2]);
  game.chord([4, 3]);
  const sentences = review(game)
    .moves.at(-1)
    .lesson.steps.map(({ sentence }) => sentence);
  expect(sentences.filter((sentence) => sentence.includes("The 1 at (6,3) already"))).toHaveLength(1);
  expect(sentences.at(-1)).toBe("It would have been safe to open (5,2) instead.");
});

it("the safe move that follows a mine's reason is announced, and its steps are counted apart", () => {
  const { captions } = lastMove(
    [".....", ".....", "..*.*", ".....", "..*.*"],
    [
      ["open", 0],
      ["open", 12],
    ],
  );
  const steps = captions.map((_, turns) => stepOf(captions, turns));
  expect(steps.map(({ step, next }) => [step, next])).toEqual([
    [undefined, "safe-move"],
    [{ number: 1, of: 2 }, "step"],
    [{ number: 2, of: 2 }, "step"],
  ]);
  expect(steps[1].caption.text).toContain("It would have been safe to open");
});

it("a forced guess's explanation gives the best guess and its reason", () => {
  const { captions } = lastMove(
    ["*...", "....", "...*", "*.*."],
    [
      ["open", 5],
      ["open", 0],
    ],
  );
  expect(captions.map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /^That was a good choice\. The best guess is \(\d,\d\): its chance of a mine is [\d.]+%\. \w.+\.$/,
    ),
  ]);
});

it("the library's review carries the explanation, which ends with its conclusion", () => {
  const game = new Game({ board: ".*.*.\n.....\n....." });
  game.open([3, 3]);
  game.open([1, 2]);
  const [first, { lesson }] = review(game).moves;
  expect(first.lesson).toBeNull();
  expect(lesson.steps.flatMap(({ groups }) => groups)).toContainEqual({
    cells: [[1, 2]],
    least: 1,
    most: 1,
  });
  expect(lesson.steps.at(-1).groups.at(-1)).toEqual({
    cells: expect.arrayContaining([lesson.safe]),
    least: 0,
    most: 0,
  });
});

it('no English message puts "a" before a figure that may need "an"', () => {
  const source = readdirSync("src/i18n/en")
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`src/i18n/en/${name}`, "utf8"));
  expect(source.join().match(/\ba \$\{\w*(risk|chance|percent|time|count)\w*\}/gi)).toBeNull();
});
