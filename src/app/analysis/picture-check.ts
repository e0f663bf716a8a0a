import { clamp } from "../../base/clamp.js";
import { type CellIndex, cellCount, type Size } from "../../board/size.js";
import { withSidesContinued } from "../../formats/position/cut-off.js";
import { positionFromRows } from "../../formats/position/position.js";
import { workingsIfPossible, workingsOrImpossible } from "../../jobs/part-of-board.js";
import { MAX_PICTURE_SIDE, type PictureGrid } from "../../picture/grid.js";
import type { Box } from "../../picture/pixels.js";
import { type PictureReading, symbolAt } from "../../picture/reading.js";
import { ImpossiblePosition } from "../../solver/impossible.js";

/** What a tile can be corrected to, as in `PictureReading.rows`. */
export const TILE_SYMBOLS = ["#", "F", "_", "1", "2", "3", "4", "5", "6", "7", "8"] as const;
export type TileSymbol = (typeof TILE_SYMBOLS)[number];

export const CORNERS = ["topLeft", "bottomRight"] as const;
export type Corner = (typeof CORNERS)[number];

/** A picture that is decoded and read elsewhere, so that the screen never waits for it. */
export interface PictureSource {
  /** In bytes. */
  readonly fileSize: number;
  /** Gives the picture's size in pixels. */
  open(): Promise<Size>;
  /** With no grid, it looks for the board. */
  read(grid?: PictureGrid): Promise<PictureReading>;
}

/** A grid while it is being placed. */
export interface Placement {
  readonly box: Box;
  readonly size: Size;
}

/** The player's work on a picture, as plain data, from which a later check of the same picture goes on. */
export interface CheckProgress {
  /** Tells the picture from others: its file's size, and what was read before any correction. */
  readonly fingerprint: string;
  readonly reading: PictureReading;
  readonly isSaidWhole: boolean;
  /** As `PictureCheck.checked` gave it. */
  readonly checked: PictureReading;
}

/** Numbers that no board can have, even one that goes on past the picture. */
export interface Conflict {
  readonly cells: readonly CellIndex[];
  readonly error: ImpossiblePosition;
}

interface SolvedReading {
  readonly reading: PictureReading;
  readonly canBeWhole: boolean;
  readonly conflict?: Conflict;
}

/** The smallest side of a grid that is being placed, in pixels. */
const MIN_BOX = 8;
const USUAL_SIZE: Size = { width: 9, height: 9 };

/** The player's check of what was read from a picture: correcting tiles, and placing the grid by hand. */
export class PictureCheck {
  onChange = () => {};
  /** In pixels. Absent until the picture is decoded, and for good if it cannot be. */
  pictureSize?: Size;
  reading?: PictureReading;
  placement?: Placement;
  cursor: CellIndex = 0;
  isBusy = false;
  /** What the player says of a board whose extent is in doubt. Taking it for a part is never false. */
  isSaidWhole = false;
  /** Why there is no reading. */
  error?: unknown;
  private readonly source: PictureSource;
  private readonly earlier: PictureReading[] = [];
  /** Kept so that a reading is not solved again each time that it is drawn. */
  private lastSolved?: SolvedReading;
  private fingerprint = "";
  private corrected?: { cell: CellIndex; from: TileSymbol };

  constructor(source: PictureSource) {
    this.source = source;
  }

  /** A picture in which no board is found goes straight to placing the grid, unless it was checked `before`. */
  async start(before?: CheckProgress): Promise<void> {
    await this.readBy(async () => {
      this.pictureSize = await this.source.open();
      this.onChange();
      const [outcome] = await Promise.allSettled([this.source.read()]);
      const found = outcome.status === "fulfilled" ? outcome.value : undefined;
      this.fingerprint = `${this.source.fileSize} ${found?.rows ?? ""}`;
      if (before?.fingerprint === this.fingerprint) {
        if (found) this.earlier.push(found);
        this.isSaidWhole = before.isSaidWhole;
        return before.reading;
      }
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    });
    if (!this.reading) this.startPlacing();
  }

  get progress(): CheckProgress | undefined {
    const { fingerprint, reading, isSaidWhole, checked } = this;
    return reading && checked && { fingerprint, reading, isSaidWhole, checked };
  }

  get conflict(): Conflict | undefined {
    return this.reading && this.solved(this.reading).conflict;
  }

  /**
   * What is known of the board's extent: the picture shows all its edges, the numbers show that it goes on, or only
   * the player can tell.
   */
  get extent(): "whole" | "goes-on" | "in-doubt" {
    const { reading } = this;
    if (!reading?.mayGoOn.length) return "whole";
    return this.solved(reading).canBeWhole ? "in-doubt" : "goes-on";
  }

  sayWhole(isWhole: boolean): void {
    this.isSaidWhole = isWhole;
    this.onChange();
  }

  /** The reading as the player has settled it: the board is taken to go on at each side that is left in `mayGoOn`. */
  get checked(): PictureReading | undefined {
    const { reading } = this;
    return reading && this.isSaidWhole && this.extent === "in-doubt" ? { ...reading, mayGoOn: [] } : reading;
  }

  symbolAt(cell: CellIndex): TileSymbol {
    return symbolAt(this.reading as PictureReading, cell) as TileSymbol;
  }

  select(cell: CellIndex): void {
    this.cursor = cell;
    this.onChange();
  }

  moveCursor(across: number, down: number): void {
    if (!this.reading) return;
    const { width, height } = this.reading;
    const row = clamp(Math.floor(this.cursor / width) + down, 0, height - 1);
    this.select(row * width + clamp((this.cursor % width) + across, 0, width - 1));
  }

  selectNextUnsure(): void {
    const unsure = this.reading?.unsure ?? [];
    this.select(unsure.find((cell) => cell > this.cursor) ?? unsure[0] ?? this.cursor);
  }

  /** Says what the tile under the cursor is. Naming it as it was read confirms it. */
  correct(symbol: TileSymbol): void {
    if (!this.reading) return;
    if (this.corrected?.cell !== this.cursor)
      this.corrected = { cell: this.cursor, from: this.symbolAt(this.cursor) };
    this.setTiles(this.reading, [this.cursor], symbol);
  }

  /** The tiles that look like the one just corrected, and that would change or be confirmed with it. */
  get likeTiles(): CellIndex[] {
    const { reading, corrected, cursor } = this;
    if (!reading || corrected?.cell !== cursor) return [];
    const isConfirmed = this.symbolAt(cursor) === corrected.from;
    const cells = isConfirmed ? reading.unsure : [...reading.groups.keys()];
    return cells.filter(
      (cell) => reading.groups[cell] === reading.groups[cursor] && this.symbolAt(cell) === corrected.from,
    );
  }

  correctLikeTiles(): void {
    const cells = this.likeTiles;
    if (this.reading && cells.length > 0) this.setTiles(this.reading, cells, this.symbolAt(this.cursor));
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  undo(): void {
    const reading = this.earlier.pop();
    if (!reading) return;
    this.reading = reading;
    this.corrected = undefined;
    this.select(Math.min(this.cursor, cellCount(reading) - 1));
  }

  startPlacing(): void {
    if (!this.pictureSize) return;
    const { width, height } = this.pictureSize;
    const grid = this.reading?.grid;
    this.placement = grid
      ? { box: gridBox(grid), size: { width: grid.width, height: grid.height } }
      : { box: { left: width / 4, top: height / 4, width: width / 2, height: height / 2 }, size: USUAL_SIZE };
    this.onChange();
  }

  stopPlacing(): void {
    this.placement = undefined;
    this.onChange();
  }

  /** Where a corner of the grid being placed is, in the picture's pixels. */
  cornerAt(corner: Corner): [x: number, y: number] {
    const { left, top, width, height } = (this.placement as Placement).box;
    return corner === "topLeft" ? [left, top] : [left + width, top + height];
  }

  nearestCorner(x: number, y: number): Corner {
    const [first, second] = CORNERS.map((corner) => this.cornerAt(corner)).map((at) =>
      Math.hypot(at[0] - x, at[1] - y),
    );
    return first <= second ? "topLeft" : "bottomRight";
  }

  /** A corner stays in the picture, and pushes the other one ahead of it. */
  moveCorner(corner: Corner, x: number, y: number): void {
    const { placement, pictureSize } = this;
    if (!placement || !pictureSize) return;
    const span = (axis: 0 | 1, place: number, limit: number) => {
      if (corner === "topLeft") {
        const start = clamp(place, 0, limit - MIN_BOX);
        return [start, Math.max(this.cornerAt("bottomRight")[axis] - start, MIN_BOX)];
      }
      const end = clamp(place, MIN_BOX, limit);
      const start = Math.min(this.cornerAt("topLeft")[axis], end - MIN_BOX);
      return [start, end - start];
    };
    const [[left, width], [top, height]] = [span(0, x, pictureSize.width), span(1, y, pictureSize.height)];
    this.placement = { ...placement, box: { left, top, width, height } };
    this.onChange();
  }

  setCellCount(direction: keyof Size, count: number): void {
    if (!this.placement || !Number.isInteger(count)) return;
    this.placement = {
      ...this.placement,
      size: { ...this.placement.size, [direction]: clamp(count, 1, MAX_PICTURE_SIDE) },
    };
    this.onChange();
  }

  async readPlacedGrid(): Promise<void> {
    if (!this.placement || this.isBusy) return;
    const { box, size } = this.placement;
    const grid = {
      ...size,
      left: box.left,
      top: box.top,
      cellWidth: box.width / size.width,
      cellHeight: box.height / size.height,
    };
    await this.readBy(() => this.source.read(grid));
  }

  private solved(reading: PictureReading): SolvedReading {
    if (this.lastSolved?.reading !== reading) this.lastSolved = solve(reading);
    return this.lastSolved;
  }

  private async readBy(read: () => Promise<PictureReading>): Promise<void> {
    this.isBusy = true;
    this.error = undefined;
    this.onChange();
    try {
      const reading = await read();
      if (this.reading) this.earlier.push(this.reading);
      this.reading = reading;
      this.placement = undefined;
      this.corrected = undefined;
      this.cursor = reading.unsure[0] ?? Math.max(reading.rows.join("").search(/\d/), 0);
    } catch (error) {
      this.error = error;
    }
    this.isBusy = false;
    this.onChange();
  }

  private setTiles(reading: PictureReading, cells: readonly CellIndex[], symbol: TileSymbol): void {
    const changed = new Set(cells);
    this.earlier.push(reading);
    this.reading = {
      ...reading,
      rows: reading.rows.map((row, y) =>
        row.replace(/./g, (old, x) => (changed.has(y * reading.width + x) ? symbol : old)),
      ),
      unsure: reading.unsure.filter((cell) => !changed.has(cell)),
    };
    this.onChange();
  }
}

function solve(reading: PictureReading): SolvedReading {
  const marked = positionFromRows(reading.rows);
  if (workingsIfPossible(marked.position)) return { reading, canBeWhole: true };
  const board = withSidesContinued({ ...marked, cutOff: reading.mayGoOn }, { keepsNames: true });
  const found = workingsOrImpossible(board.position);
  if (!(found instanceof ImpossiblePosition)) return { reading, canBeWhole: false };
  const cells = found.clues.flatMap((clue) => board.givenCell(clue) ?? []);
  return { reading, canBeWhole: false, conflict: { cells, error: found } };
}

export function gridBox({ left, top, width, height, cellWidth, cellHeight }: PictureGrid): Box {
  return { left, top, width: width * cellWidth, height: height * cellHeight };
}
