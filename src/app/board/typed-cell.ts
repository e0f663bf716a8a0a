import { type CellIndex, NO_CELL, type Size, toIndex } from "../../board/size.js";
import type { Messages } from "../../i18n/en/index.js";

const MAX_LENGTH = 12;

/** A row and a column that are being typed, key by key. */
export class TypedCell {
  /** The flag key came first, as in `f 3 5`. */
  isFlag = false;
  /** Such as `3`, `3 ` or `3 5`. */
  private text = "";

  get isActive(): boolean {
    return this.text !== "";
  }

  /** False for a key that is no part of a row and a column. */
  take(key: string): boolean {
    const character = key.normalize("NFKC");
    if (/^\d$/.test(character)) this.text = (this.text + character).slice(0, MAX_LENGTH);
    else if (this.isActive && key === "backspace") this.text = this.text.slice(0, -1);
    else if (/^(space|[,;.])$/.test(character) && /^\d+ ?$/.test(this.text))
      this.text = `${this.text.trim()} `;
    else return false;
    return true;
  }

  clear(): void {
    this.text = "";
    this.isFlag = false;
  }

  /** `NO_CELL` until both numbers are there and name a cell. */
  cellOn(size: Size): CellIndex {
    const [row, column] = this.text.split(" ");
    return column ? toIndex(size, [Number(row), Number(column)]) : NO_CELL;
  }

  describe({ play }: Messages, size: Size): string | undefined {
    const [row, column] = this.text.split(" ");
    if (!this.isActive) return undefined;
    return describeOffBoard({ play }, size, row, column) ?? play.typed(row, column || "…", this.isFlag);
  }
}

/** Which of the two numbers is off the board, if one is. */
export function describeOffBoard(
  { play }: Pick<Messages, "play">,
  { width, height }: Size,
  row: string,
  column?: string,
): string | undefined {
  if (Number(row) < 1 || Number(row) > height) return play.noSuchRow(row, height);
  return column && (Number(column) < 1 || Number(column) > width)
    ? play.noSuchColumn(column, width)
    : undefined;
}
