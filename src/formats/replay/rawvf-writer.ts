import { printable } from "../../base/text.js";
import { layoutRows } from "../../board/layout.js";
import { type Level, levelOf } from "../../board/levels.js";
import { NO_CELL, type Size, toCell } from "../../board/size.js";
import { type Action, Game } from "../../game/game.js";
import { cellUnder, type Move, type PointerSample, type Replay, score } from "../../game/replay.js";
import { type Details, modeWord } from "./details.js";
import { SQUARE_SIZE } from "./event-player.js";
import { OUR_PROGRAM } from "./rawvf.js";

const BUTTONS: Readonly<Record<Action, string>> = { open: "l", flag: "r", chord: "m" };
const LEVEL_WORDS: Readonly<Partial<Record<Level | "custom", string>>> = {
  easy: "Beginner",
  normal: "Intermediate",
  hard: "Expert",
};

/** The game as RAWVF. Each move is a press and a release: where the pointer was, or else mid-cell. */
export function makeRawvf(replay: Replay, details: Details = {}): string {
  const { layout } = replay;
  const { player, startedAt } = details;
  const { timeMs, bbbv } = score(replay);
  const header = {
    RawVF_Version: "Rev6",
    Program: OUR_PROGRAM,
    Player: player && printable(player),
    Timestamp: startedAt ? new Date(startedAt).toISOString() : undefined,
    Level: LEVEL_WORDS[levelOf(layout)] ?? "Custom",
    Width: layout.width,
    Height: layout.height,
    Mines: layout.mines,
    Marks: "Off",
    Mode: modeWord(details),
    Time: seconds(timeMs),
    BBBV: bbbv,
  };
  return [
    ...Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`)),
    "Board:",
    ...layoutRows(layout).map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...eventLines(replay),
    "",
  ].join("\n");
}

function* eventLines({ layout, moves, pointer = [] }: Replay): Generator<string> {
  const game = new Game(layout);
  /** Whether a click here reads back as this move. */
  const makes = ({ action, cell }: Move, place: PointerSample) => {
    const under = cellUnder(layout, place);
    return under === cell || (cell === NO_CELL && action === "flag" && game.isOpen(under));
  };
  let next = 0;
  for (const move of moves) {
    let place = pointer[next - 1];
    // A clock can be coarser than the pointer, so a move may lie amid the samples of one time.
    while (next < pointer.length && pointer[next].timeMs <= move.timeMs) {
      if (move !== moves.at(-1) && place?.timeMs === move.timeMs && makes(move, place)) break;
      place = pointer[next++];
      yield eventLine("mv", place);
    }
    const at = { ...(place && makes(move, place) ? place : middleOf(layout, move)), timeMs: move.timeMs };
    yield eventLine(`${BUTTONS[move.action]}c`, at);
    yield eventLine(`${BUTTONS[move.action]}r`, at);
    game.apply(move);
  }
  for (const place of pointer.slice(next)) yield eventLine("mv", place);
}

function middleOf(size: Size, { cell }: Move) {
  const [row, column] = cell === NO_CELL ? [size.height + 1, size.width + 1] : toCell(size, cell);
  return { x: column - 0.5, y: row - 0.5 };
}

function eventLine(kind: string, { timeMs, x, y }: PointerSample): string {
  const pixels = `${Math.floor(x * SQUARE_SIZE)} ${Math.floor(y * SQUARE_SIZE)}`;
  return `${seconds(timeMs)} ${kind} ${Math.floor(x) + 1} ${Math.floor(y) + 1} (${pixels})`;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
