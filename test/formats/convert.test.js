import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { loadBoard, loadGame } from "../../src/cli/input/sources.js";
import { readGameOrBoard } from "../../src/formats/read.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { layoutOf } from "../support/boards.js";
import { environment, SAPER, saper, scratch } from "../support/cli.js";
import { STARTED_AT, WIN, WIN_MOVES, writeAvf } from "./writers.js";

const CODE = "5x5:2,2,mc54c840";
const layout = layoutOf(...WIN.rows);

function fileOf(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

describe("saper convert", () => {
  it("takes a code through an MBF file to a grid", () => {
    const path = join(scratch(), "board.mbf");
    expect(saper(["convert", CODE, "--to", "mbf", "-o", path])).toMatchObject({ status: 0, stdout: "" });
    expect([...readFileSync(path)]).toEqual([5, 5, 0, 3, 0, 0, 0, 1, 2, 4]);
    expect(saper(["convert", path, "--to", "grid"]).stdout).toBe("*....\n*....\n.....\n.....\n..*..\n");
  });

  it("turns a replay on standard input into RAWVF", () => {
    const { stdout } = saper(["convert", "--to", "rawvf"], { input: writeAvf(WIN) });
    const expected = { replay: { layout, moves: WIN_MOVES }, player: WIN.player };
    expect(readGameOrBoard(Buffer.from(stdout))).toMatchObject({
      ...expected,
      startedAt: Date.UTC(2024, 1, 29, 13, 5, 9),
    });
  });

  it.each([
    [[CODE, "--to", "rawvf"], 1, /only a board, with no moves/],
    [["missing.avf", "--to", "grid"], 1, /cannot read missing.avf: there is no such file/],
    [[CODE], 2, /--to/],
    [[CODE, "--to", "png"], 2, /grid, code, mbf, ptt, discord, json, rawvf/],
  ])("refuses %j", (args, status, message) => {
    const stderr = expect.stringMatching(message);
    expect(saper(["convert", ...args])).toMatchObject({ status, stdout: "", stderr });
  });

  it("does not write MBF to a terminal", async () => {
    const child = spawn(process.execPath, [SAPER, "convert", CODE, "--to", "mbf"], { env: environment() });
    const exit = new Promise((resolve) => child.onExit(resolve));
    expect(await new Promise((resolve) => child.onData(resolve))).toMatch(/^saper: MBF is binary/);
    expect((await exit).exitCode).toBe(2);
  });
});

describe("a source", () => {
  const summary = {
    width: 4,
    height: 3,
    mines: 1,
    mode: "classic",
    result: "won",
    timeMs: 1500,
    unranked: [],
  };
  const played = (id, moves = WIN_MOVES) => ({
    summary: { ...summary, id, startedAt: STARTED_AT, bbbv: 2 },
    replay: { layout, moves },
  });
  const timeOnly = (id) => ({ summary: { ...summary, id, startedAt: STARTED_AT } });

  async function withHistory(...records) {
    const home = scratch();
    vi.stubEnv("SAPER_HOME", home);
    onTestFinished(() => vi.unstubAllEnvs());
    await openFileStore(home).add(records);
  }

  it("may be a replay, whose board starts at its first opened cell", async () => {
    const path = fileOf("game", writeAvf(WIN));
    expect(await loadBoard(path)).toEqual({ layout, start: 8 });
    expect((await loadGame(path)).summary).toMatchObject({ importedFrom: "avf", player: WIN.player });
  });

  it("may be a stored game's ID, or its start", async () => {
    const onAMine = [{ action: "open", cell: 1, timeMs: 0 }];
    await withHistory(played("abc1111111"), played("abd2222222", onAMine));
    expect((await loadGame("abc1111111")).replay.moves).toEqual(WIN_MOVES);
    expect(await loadBoard("ABD")).toEqual({ layout });
    await expect(loadGame("ab")).rejects.toThrow(/2 games' IDs start with "ab"/);
    await expect(loadBoard("zzz")).rejects.toThrow(
      /"zzz" is not a file, a board's code or link, or a stored/,
    );
    await expect(loadBoard("")).rejects.toThrow(/"" is not a file/);
  });

  it("is by default the last stored game that has moves", async () => {
    await withHistory(played("aaaaaaaaaa"), played("bbbbbbbbbb"), timeOnly("cccccccccc"));
    expect((await loadGame(undefined)).summary.id).toBe("bbbbbbbbbb");
    await expect(loadGame("c")).rejects.toThrow(/game cccccccccc is an imported time/);
  });

  it.each([
    [[], /there are no games yet/],
    [[timeOnly("cccccccccc")], /no stored game has its moves/],
  ])("is missing in a history without moves (%#)", async (records, message) => {
    await withHistory(...records);
    await expect(loadGame(undefined)).rejects.toThrow(message);
  });

  it("is named in what is wrong with it", async () => {
    await expect(loadGame(fileOf("a.txt", "*.\n"))).rejects.toThrow(/a.txt: this is only a board/);
    await expect(loadBoard(fileOf("b.avf", writeAvf(WIN).subarray(0, 99)))).rejects.toThrow(
      /b.avf: AVF replay: /,
    );
  });
});
