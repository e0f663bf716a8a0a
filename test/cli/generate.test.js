import { expect, it } from "vitest";
import { layoutRows } from "../../src/board/layout.js";
import { parseCode } from "../../src/formats/board/code.js";
import { generate } from "../../src/library/generate.js";
import { saper } from "../support/cli.js";

it("writes a line of JSON for each board, the first being the seed's own", () => {
  const { stdout, stderr } = saper([
    "generate",
    "--level",
    "normal",
    "--seed",
    "a",
    "--start",
    "3,9",
    "--count",
    "3",
    "--json",
  ]);
  const boards = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(boards[0]).toEqual(generate({ level: "normal", seed: "a", start: [3, 9] }));
  expect(new Set(boards.map((board) => board.code)).size).toBe(3);
  for (const { code, rows } of boards) expect(layoutRows(parseCode(code).layout)).toEqual(rows);
  expect(stderr).toBe("");
});

it("writes grids apart by a blank line, and says where each starts", () => {
  const { stdout, stderr } = saper(["generate", "--seed", "a", "--count", "2"]);
  const [first, second] = ["a", "a/2"].map((seed) => generate({ seed }));
  expect(stdout).toBe(`${first.rows.join("\n")}\n\n${second.rows.join("\n")}\n`);
  expect(stderr).toBe(`Start at (${first.start}).\nStart at (${second.start}).\n`);
});

it.each([
  [["--size", "30x16", "--mines", "400"], 1, /from 0 to 174 mines.*would work in modern mode/],
  [["--start", "9,1"], 1, /row from 1 to 8/],
  [["--start", "nine"], 2, /ROW,COLUMN/],
  [["--json", "--to", "code"], 2, /cannot be used with/],
  [["--to", "mbf", "--count", "2"], 2, /holds one board/],
])("refuses %j", (args, status, message) => {
  expect(saper(["generate", ...args])).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
