import { describe, expect, it } from "vitest";
import { readPictureFile } from "../../src/node/files/picture.js";
import { cellBox } from "../../src/picture/grid.js";
import { resample } from "../../src/picture/pixels.js";
import { readGrid, readPicture } from "../../src/picture/read.js";
import { describeCorpus } from "../support/corpus.js";
import { opened, samplesIn } from "./samples.js";

function cropped(pixels, box, scale = 1) {
  return resample(pixels, box, Math.round(box.width * scale), Math.round(box.height * scale));
}

/** A picture of so many tiles, each a copy of the cell of another picture that `cellAt(column, row)` names. */
function tiled({ pixels, grid }, width, height, cellAt) {
  const SIDE = 16;
  const data = new Uint8Array(width * height * SIDE * SIDE * 4);
  const tiles = [];
  for (let y = 0; y < height * SIDE; y++) {
    for (let column = 0; column < width; column++) {
      const cell = cellAt(column, Math.floor(y / SIDE));
      tiles[cell] ??= resample(
        pixels,
        cellBox(grid, cell % grid.width, Math.floor(cell / grid.width)),
        SIDE,
        SIDE,
      ).data;
      const line = (y % SIDE) * SIDE * 4;
      data.set(tiles[cell].subarray(line, line + SIDE * 4), (y * width + column) * SIDE * 4);
    }
  }
  return { width: width * SIDE, height: height * SIDE, data };
}

describe("reading a picture", () => {
  it.each(samplesIn())(
    "reads every cell of $file, and sees where it is cut off",
    async ({ file, rows, cutOff }) => {
      const { reading } = await opened(file);
      expect(reading).toMatchObject({ rows, mayGoOn: expect.arrayContaining(cutOff) });
    },
  );

  it("sees where a board ends, if the picture shows its surroundings", async () => {
    for (const name of ["bevel-1011.png", "lip-1036.jpg", "checker-1006.jpg", "saper-page-light.png"])
      expect([name, (await opened(name)).reading.mayGoOn]).toEqual([name, []]);
  });

  it("reads the same at other scales", async () => {
    const { pixels, rows } = await opened("bevel-1011.png");
    const whole = { left: 0, top: 0, width: pixels.width, height: pixels.height };
    for (const scale of [0.55, 1.7]) expect(readPicture(cropped(pixels, whole, scale)).rows).toEqual(rows);
  });

  it("allows that a board is cut off exactly between two rows", async () => {
    const { pixels, rows, grid } = await opened("saper-page-dark.png");
    const box = { ...cellBox(grid, 0, 0), width: grid.width * grid.cellWidth, height: 8 * grid.cellHeight };
    expect(readPicture(cropped(pixels, box))).toMatchObject({
      rows: rows.slice(0, 8),
      mayGoOn: expect.arrayContaining(["bottom"]),
    });
  });

  it("groups the tiles that look alike, and no others", async () => {
    const { rows, groups } = (await opened("checker-1043.png")).reading;
    const symbols = rows.join("");
    const pairs = new Set(groups.map((group, cell) => `${group}${symbols[cell]}`));
    expect([pairs.size, new Set(groups).size]).toEqual([new Set(symbols).size, new Set(symbols).size]);
  });

  it("names a number that cannot be right as unsure", async () => {
    const source = await opened("gaps-1027.png");
    const symbols = source.rows.join("");
    const { width, height } = source.grid;
    const lone = symbols.lastIndexOf("_");
    const pixels = tiled(source, width, height, (column, row) =>
      row * width + column === lone ? symbols.indexOf("2") : row * width + column,
    );
    expect(readPicture(pixels).unsure).toContain(lone);
  });

  it("snaps a grid that is placed roughly by hand", async () => {
    const { pixels, rows, grid } = await opened("gaps-1027.png");
    const rough = {
      ...grid,
      left: grid.left + grid.cellWidth / 5,
      top: grid.top - grid.cellHeight / 6,
      cellWidth: grid.cellWidth * 0.99,
    };
    const reading = readGrid(pixels, rough);
    expect(reading.rows).toEqual(rows);
    expect(Math.abs(reading.grid.left - grid.left)).toBeLessThan(1.5);
  });

  it("finds no board in an unopened one, in a table of numbers or in a single pixel", async () => {
    const source = await opened("bevel-1011.png");
    const symbols = source.rows.join("");
    const unopened = tiled(source, 9, 9, () => symbols.indexOf("#"));
    const table = tiled(source, 9, 9, (column, row) => symbols.indexOf("12_"[(column * row + column) % 3]));
    for (const pixels of [unopened, table, { width: 1, height: 1, data: new Uint8Array(4) }]) {
      expect(() => readPicture(pixels)).toThrow(/no board/);
    }
  });

  it("takes a side of 100 cells and refuses one of 101", async () => {
    const source = await opened("bevel-1011.png");
    const { width, height } = source.grid;
    const covered = source.rows.join("").indexOf("#");
    const widened = (to) =>
      tiled(source, to, height, (column, row) => (column < width ? row * width + column : covered));
    expect(readPicture(widened(100)).width).toBe(100);
    expect(() => readPicture(widened(101))).toThrow(/larger than 100x100/);
  });

  it("names the limit where numbers run along the whole of a side that is too long", async () => {
    const source = await opened("bevel-1011.png");
    const symbols = source.rows.join("");
    const pixels = tiled(source, 110, 12, (_, row) => symbols.indexOf("_____1"[row] ?? "#"));
    expect(() => readPicture(pixels)).toThrow(/larger than 100x100/);
  });
});

describeCorpus("screenshots of other programs", "pictures", (folder) => {
  it.each(samplesIn(folder))("reads every cell of $file", async ({ bytes, rows }) => {
    expect((await readPictureFile(bytes)).rows).toEqual(rows);
  });
});
