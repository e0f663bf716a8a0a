import { clamp } from "../../base/clamp.js";
import { LEVELS } from "../../board/levels.js";
import { COVERED, type Side } from "../../board/position.js";
import { type CellIndex, cellCount, NO_CELL, type Size, toCell, toIndex } from "../../board/size.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";

/** What a cell can be set to. */
export type CellValue = number | "covered" | "flag";

/** Saper's levels, and those of Windows and of Google's game. */
const USUAL_BOARDS = [
  ...Object.values(LEVELS),
  { width: 9, height: 9, mines: 10 },
  { width: 10, height: 8, mines: 10 },
  { width: 18, height: 14, mines: 40 },
  { width: 24, height: 20, mines: 99 },
];

const MAX_UNDOS = 500;

/** The total that a board of this size mostly has, upright or on its side. */
export function usualTotal(size: Size): number | undefined {
  const hasSize = (width: number, height: number) => width === size.width && height === size.height;
  return USUAL_BOARDS.find(({ width, height }) => hasSize(width, height) || hasSize(height, width))?.mines;
}

export function coveredPosition({ width, height }: Size): MarkedPosition {
  return { position: { width, height, clues: new Int8Array(width * height).fill(COVERED) }, flags: [] };
}

function valueIn({ position, flags }: MarkedPosition, cell: CellIndex): CellValue {
  const clue = position.clues[cell];
  if (clue !== COVERED) return clue;
  return flags.includes(cell) ? "flag" : "covered";
}

/** An edited position, with whatever differs between `before` and `after` made as it is in `after`. */
export function withChanges(
  edited: MarkedPosition,
  before: MarkedPosition,
  after: MarkedPosition,
): MarkedPosition {
  const { width, height } = after.position;
  const isSameSize = [edited, before].every(
    ({ position }) => position.width === width && position.height === height,
  );
  if (!isSameSize) return after;
  const values = Array.from(after.position.clues, (_, cell) =>
    valueIn(valueIn(before, cell) === valueIn(after, cell) ? edited : after, cell),
  );
  const clues = Int8Array.from(values, (value) => (typeof value === "number" ? value : COVERED));
  const flags = [...values.keys()].filter((cell) => values[cell] === "flag");
  const hasSameSides = before.cutOff?.join() === after.cutOff?.join();
  return { position: { width, height, clues }, flags, cutOff: hasSameSides ? edited.cutOff : after.cutOff };
}

/** A position that can be changed, with undo. Each change makes a new `marked`; one that changes nothing does not. */
export class PositionEditor {
  marked: MarkedPosition;
  private readonly maxSide: number;
  private readonly past: MarkedPosition[] = [];
  private future: MarkedPosition[] = [];

  constructor(marked: MarkedPosition, maxSide: number) {
    this.marked = marked;
    this.maxSide = maxSide;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The total less the flags, which is what a game's counter shows. */
  get minesLeft(): number | undefined {
    const { position, flags } = this.marked;
    return position.mines === undefined ? undefined : position.mines - flags.length;
  }

  setCell(cell: CellIndex, value: CellValue): void {
    if (valueIn(this.marked, cell) === value) return;
    const { position, flags } = this.marked;
    const clues = position.clues.with(cell, typeof value === "number" ? value : COVERED);
    const others = flags.filter((flag) => flag !== cell);
    this.replace({
      ...this.marked,
      position: { ...position, clues },
      flags: value === "flag" ? [...others, cell] : others,
    });
  }

  /** Keeps the top left corner, and adds covered cells. */
  resize(wanted: Size): void {
    const { position, flags } = this.marked;
    const side = (length: number) => clamp(Math.round(length), 1, this.maxSide);
    const size = { width: side(wanted.width), height: side(wanted.height) };
    if (Number.isNaN(cellCount(size)) || (size.width === position.width && size.height === position.height))
      return;
    const clues = Int8Array.from(
      { length: cellCount(size) },
      (_, cell) => position.clues[toIndex(position, toCell(size, cell))] ?? COVERED,
    );
    const moved = flags
      .map((cell) => toIndex(size, toCell(position, cell)))
      .filter((cell) => cell !== NO_CELL);
    const mines = position.mines === undefined ? undefined : Math.min(position.mines, clues.length);
    this.replace({ ...this.marked, position: { ...size, clues, mines }, flags: moved });
  }

  setTotal(total: number | undefined): void {
    const { position } = this.marked;
    const mines = total === undefined ? undefined : clamp(Math.round(total), 0, position.clues.length);
    if (mines !== position.mines) this.replace({ ...this.marked, position: { ...position, mines } });
  }

  toggleSide(side: Side): void {
    const { cutOff = [] } = this.marked;
    this.replace({
      ...this.marked,
      cutOff: cutOff.includes(side) ? cutOff.filter((other) => other !== side) : [...cutOff, side],
    });
  }

  replace(marked: MarkedPosition): void {
    this.past.push(this.marked);
    if (this.past.length > MAX_UNDOS) this.past.shift();
    this.future = [];
    this.marked = marked;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: MarkedPosition[], to: MarkedPosition[]): void {
    const marked = from.pop();
    if (!marked) return;
    to.push(this.marked);
    this.marked = marked;
  }
}
