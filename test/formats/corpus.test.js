import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { layoutRows } from "../../src/board/layout.js";
import { measure } from "../../src/board/metrics.js";
import { toCell } from "../../src/board/size.js";
import { makeCode } from "../../src/formats/board/code.js";
import { makeMbf } from "../../src/formats/board/mbf.js";
import { makePtt } from "../../src/formats/board/ptt.js";
import { parsePosition, parsePositionLine } from "../../src/formats/position/position.js";
import { readBoardText, readGameOrBoard } from "../../src/formats/read.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { score } from "../../src/game/replay.js";
import { describeCorpus } from "../support/corpus.js";

const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");

function describeLayout(layout) {
  return { width: layout.width, height: layout.height, mines: layout.mines, rows: layoutRows(layout) };
}

describeCorpus("real replays", "replays", (folder) => {
  const games = Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));

  it.each(games)("%s has the right values, whatever it is called", (name, expected) => {
    const bytes = readFileSync(join(folder, name));
    const reading = readGameOrBoard(bytes, name);
    expect({ ...score(reading.replay), ...describeLayout(reading.replay.layout) }).toEqual(expected);
    expect(reading.format).toBe(name.split(".")[1]);
    for (const other of [undefined, "game.mbf", name.endsWith("evf") ? "game.avf" : "game.evf"]) {
      expect(readGameOrBoard(bytes, other).replay.moves.length).toBe(reading.replay.moves.length);
    }
    const rewritten = readGameOrBoard(Buffer.from(makeRawvf(reading.replay, reading)));
    const withoutPointer = ({ replay, ...rest }) => ({ ...rest, replay: { ...replay, pointer: undefined } });
    expect(withoutPointer(rewritten)).toEqual({ ...withoutPointer(reading), format: "rawvf" });
    // RAWVF is written in sixteenths of a cell.
    const places = ({ replay: { layout, pointer = [] } }) => {
      const onBoard = pointer.filter(
        ({ timeMs, x, y }) => timeMs > 0 && x < layout.width && y < layout.height,
      );
      return [
        ...new Set(
          onBoard.map(({ timeMs, x, y }) => `${timeMs} ${Math.floor(x * 16)} ${Math.floor(y * 16)}`),
        ),
      ];
    };
    expect(places(rewritten).join()).toBe(places(reading).join());
    expect(reading.warning).toBeUndefined();
  });
});

describeCorpus("real boards", "boards", (folder) => {
  const boards = linesOf(join(folder, "expected.jsonl")).map((line) => JSON.parse(line));

  it.each(boards)("board %# is read right, and written as it came", ({ file, text, start, ...expected }) => {
    const bytes = file ? readFileSync(join(folder, file)) : Buffer.from(text);
    const { board, format } = readGameOrBoard(bytes);
    expect({ ...describeLayout(board.layout), bbbv: measure(board.layout).bbbv }).toEqual(expected);
    expect(board.start === undefined ? undefined : toCell(board.layout, board.start)).toEqual(start);
    if (text) expect(readBoardText(text)).toEqual(board);
    if (format === "code") expect(makeCode(board)).toBe(text);
    if (format === "ptt") expect(makePtt(board.layout).split("&m=")[1]).toBe(text.split("&m=")[1]);
    if (file?.endsWith(".abf")) expect([...makeMbf(board.layout)]).toEqual([...bytes]);
  });
});

describeCorpus("real positions", "positions", (folder) => {
  it.each([
    ["jsm-beg-midgame.mine", { width: 8, height: 8, mines: 10 }],
    ["jsm-exp-midgame.mine", { width: 30, height: 16, mines: 99 }],
  ])("%s is the same as its rows in JSON", (name, spec) => {
    const rows = linesOf(join(folder, name))
      .slice(1)
      .map((row) => row.replaceAll("H", "#"));
    const read = parsePosition(readFileSync(join(folder, name), "utf8"));
    expect(read.position).toMatchObject(spec);
    expect(read).toEqual(parsePositionLine(JSON.stringify({ mines: spec.mines, rows })));
  });
});
