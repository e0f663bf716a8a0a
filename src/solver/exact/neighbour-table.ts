import { type CellIndex, neighbours, type Size } from "../../board/size.js";

/** Each cell's neighbours as offsets from it, so that inner loops neither divide nor allocate. */
export class NeighbourTable {
  readonly width: number;
  readonly height: number;
  /** For each cell, a bit for each wall that it touches. Cells of one kind share their offsets. */
  private readonly kinds: Uint8Array;
  private readonly offsets: number[][] = Array.from({ length: 16 }, () => []);

  constructor(size: Size) {
    const { width, height } = size;
    this.width = width;
    this.height = height;
    this.kinds = new Uint8Array(width * height);
    for (let y = 0, cell = 0; y < height; y++) {
      const rowKind = (y === 0 ? 1 : 0) | (y === height - 1 ? 2 : 0);
      for (let x = 0; x < width; x++, cell++) {
        const kind = rowKind | (x === 0 ? 4 : 0) | (x === width - 1 ? 8 : 0);
        this.kinds[cell] = kind;
        if (this.offsets[kind].length > 0) continue;
        for (const near of neighbours(size, cell)) this.offsets[kind].push(near - cell);
      }
    }
  }

  of(cell: CellIndex): readonly number[] {
    return this.offsets[this.kinds[cell]];
  }
}

let latest: NeighbourTable | undefined;

export function neighbourTableOf(size: Size): NeighbourTable {
  if (latest?.width !== size.width || latest.height !== size.height) latest = new NeighbourTable(size);
  return latest;
}
