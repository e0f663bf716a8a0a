import { printable } from "../../base/text.js";
import { layoutRows } from "../../board/layout.js";
import { type Level, levelOf } from "../../board/levels.js";
import { NO_CELL, type Size, toCell } from "../../board/size.js";
import type { Action } from "../../game/game.js";
import { type Move, type Replay, score } from "../../game/replay.js";
import type { Details } from "./details.js";
import { SQUARE_SIZE } from "./event-player.js";

const BUTTONS: Readonly<Record<Action, string>> = { open: "l", flag: "r", chord: "m" };
const LEVEL_WORDS: Readonly<Partial<Record<Level | "custom", string>>> = {
  easy: "Beginner",
  normal: "Intermediate",
  hard: "Expert",
};

/** The game as RAWVF: each move is a press and a release in the middle of its cell. */
export function makeRawvf(replay: Replay, { player, startedAt }: Details = {}): string {
  const { layout, moves } = replay;
  const { timeMs, bbbv } = score(replay);
  const header = {
    RawVF_Version: "Rev6",
    Program: "Saper",
    Player: player && printable(player),
    Timestamp: startedAt ? new Date(startedAt).toISOString() : undefined,
    Level: LEVEL_WORDS[levelOf(layout)] ?? "Custom",
    Width: layout.width,
    Height: layout.height,
    Mines: layout.mines,
    Marks: "Off",
    Time: seconds(timeMs),
    BBBV: bbbv,
  };
  return [
    ...Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`)),
    "Board:",
    ...layoutRows(layout).map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...moves.map((move) => pressAndRelease(layout, move)),
    "",
  ].join("\n");
}

function pressAndRelease(size: Size, { action, cell, timeMs }: Move): string {
  const [row, column] = cell === NO_CELL ? [size.height + 1, size.width + 1] : toCell(size, cell);
  const place = `${column} ${row} (${(column - 0.5) * SQUARE_SIZE} ${(row - 0.5) * SQUARE_SIZE})`;
  const lead = `${seconds(timeMs)} ${BUTTONS[action]}`;
  return `${lead}c ${place}\n${lead}r ${place}`;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
