import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Game } from "../../src/index.js";
import { saper, scratch } from "../support/cli.js";

const move = (action, ...cell) => JSON.stringify({ action, cell });

function replies(flags, lines, home) {
  const { status, stdout, stderr } = saper(["play", "--json", ...flags], { input: lines.join("\r\n"), home });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

it("answers each move with what a player sees, and stores nothing", () => {
  const home = scratch();
  const { code } = new Game({ board: ".*.*.\n.....\n....." });
  const lines = [
    move("flag", 1, 2),
    "",
    move("open", 3, 3),
    move("chord", 2, 1),
    move("open", 1, 4),
    move("open", 1, 5),
  ];
  const state = (status, ...rows) => ({ status, mines: 2, rows });
  expect(replies(["--board", code], lines, home)).toEqual([
    state("playing", "#####", "#####", "#####"),
    state("playing", "#F###", "#####", "#####"),
    state("playing", "#F###", "11211", "_____"),
    state("playing", "1F###", "11211", "_____"),
    state("lost", "1F#*#", "11211", "_____"),
    state("lost", "1F#*#", "11211", "_____"),
  ]);
  expect(readdirSync(home)).toEqual([]);
});

it("answers each bad line with its cause, and plays on", () => {
  const faults = [
    ["3 5", "not a JSON object"],
    ["null", "not a JSON object"],
    [move("dig", 1, 1), '"action" must be'],
    [move("constructor", 1, 1), '"action" must be'],
    ['{"action": "open"}', '"cell" must be'],
    [move("open", 1.5, 1), '"cell" must be'],
    [move("open", "1", 1), '"cell" must be'],
    [move("open", 1, 1, 1), '"cell" must be'],
    [move("open", 0, 1), "from [1, 1] to [8, 8]"],
    [" ".repeat(70_000) + move("open", 1, 1), "64 KiB"],
  ];
  const [, ...answers] = replies(
    ["--seed", "s", "--grade", "2"],
    [...faults.map(([line]) => line), move("open", 4, 4)],
  );
  const game = new Game({ seed: "s", grade: 2 });
  game.open([4, 4]);
  expect(answers.pop().rows).toEqual(game.rows);
  expect(answers).toEqual(faults.map(([, cause]) => ({ error: expect.stringContaining(cause) })));
});

it("answers any line with one state or one error", () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const coordinate = fc.oneof(fc.integer({ min: -1, max: 10 }), fc.integer({ min: 1, max: 8 }), any);
  const fields = {
    action: fc.oneof(fc.constantFrom("open", "flag", "chord"), any),
    cell: fc.oneof(fc.tuple(coordinate, coordinate), any),
  };
  const whole = fc.record(fields).map((each) => JSON.stringify(each));
  const damaged = fc
    .tuple(whole, fc.nat(40), fc.string())
    .map(([line, at, noise]) => `{${line.slice(1, at)}${noise}`);
  const lines = fc.sample(fc.oneof(whole, damaged), { seed: 1, numRuns: 1000 });
  const [, ...answers] = replies(["--seed", "s"], lines);
  expect(answers).toHaveLength(lines.length);
  expect(new Set(answers.map((answer) => Object.keys(answer).join()))).toEqual(
    new Set(["error", "status,mines,rows"]),
  );
});
