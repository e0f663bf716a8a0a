import { expect, test } from "vitest";
import { idsStartingWith } from "../../src/cli/history/ids.js";

const GAMES = ["209j", "209jzxkwvg", "Old-1", "old-12"].map((id) => ({ id }));

test.each([
  ["209", ["209j", "209jzxkwvg"]],
  ["209JZ", ["209jzxkwvg"]],
  ["209j", ["209j"]],
  ["209J", ["209j"]],
  ["Old-1", ["Old-1"]],
  ["old", ["Old-1", "old-12"]],
  ["", []],
])("%j names the games %j", (prefix, ids) => {
  expect(idsStartingWith(prefix, GAMES)).toEqual(ids);
});
