import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { cut, snipOutcomes } from "../../bench/snip-trial.js";
import { SIDES } from "../../src/board/position.js";
import { decodePicture } from "../../src/node/files/picture.js";
import { cellsAlong } from "../../src/picture/grid.js";
import { readGrid, readPicture } from "../../src/picture/read.js";
import { saper } from "../support/cli.js";
import { describeCorpus } from "../support/corpus.js";
import { opened, samplesIn } from "./samples.js";

/** So many rows and columns of a board, from its top left corner, with nothing around them. */
function corner({ pixels, grid }, columns = grid.width, rows = grid.height) {
  const [left, top, width, height] = [
    grid.left,
    grid.top,
    columns * grid.cellWidth,
    rows * grid.cellHeight,
  ].map(Math.round);
  return cut(pixels, { left, top, width, height });
}

const encoded = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 4 } });
const solved = (input, ...flags) => JSON.parse(saper(["solve", "--json", ...flags], { input }).stdout);

describe("a snip of a board", () => {
  it("is answered nine times in ten, and never with a sure cell that the whole board does not prove", async () => {
    const outcomes = [];
    for (const name of [
      "bevel-1011.png",
      "checker-1043.png",
      "gaps-1027.png",
      "lip-1036.jpg",
      "merged-1020.png",
    ])
      outcomes.push(...snipOutcomes(await opened(name), 8, 1));
    expect(outcomes.filter(({ unproven, missesCut }) => unproven > 0 || missesCut)).toEqual([]);
    expect(outcomes.filter(({ isAnswered }) => isAnswered).length).toBeGreaterThanOrEqual(36);
    expect(outcomes.filter(({ sure }) => sure > 0).length).toBeGreaterThan(10);
  });

  it("keeps a column that is two thirds in sight, and marks it unsure", async () => {
    const board = await opened("saper-page-light.png");
    const reading = readPicture(corner(board, 16 - 1 / 3));
    expect(reading.rows).toEqual(board.rows);
    expect(reading.unsure).toEqual(cellsAlong(reading, "right"));
  });

  it.each([
    [
      "a scroll bar",
      "right",
      (side, length) =>
        `<rect x="${0.38 * side}" y="9" width="${0.24 * side}" height="${length - 18}" fill="#555"/>`,
    ],
    [
      "a bar of buttons",
      "top",
      (side, length) =>
        `<path d="M2 ${side / 2}h${length}" stroke="#bbb" stroke-width="${side - 4}" stroke-dasharray="${side - 4} 4"/>`,
    ],
  ])("does not silently take %s for a part of the board", async (_, side, draw) => {
    const board = await opened("bevel-1011.png");
    const pixels = corner(board);
    const cell = Math.round(board.grid.cellWidth);
    const [width, height] = side === "top" ? [pixels.width, cell] : [cell, pixels.height];
    const bar = `<svg width="${width}" height="${height}">${draw(cell, pixels.width)}</svg>`;
    const picture = encoded(pixels)
      .extend({ [side]: cell, background: "#eee" })
      .composite([{ input: Buffer.from(bar), top: 0, left: side === "top" ? 0 : pixels.width }]);
    const reading = readPicture(await decodePicture(await picture.png().toBuffer()));
    if (reading.width * reading.height === 64) expect(reading.rows).toEqual(board.rows);
    else expect(reading.unsure).toEqual(expect.arrayContaining(cellsAlong(reading, side)));
  });

  it("may go on past a grid that is placed by hand on a part of the board", async () => {
    const { pixels, grid } = await opened("saper-page-light.png");
    expect(readGrid(pixels, { ...grid, width: 9, height: 7 }).mayGoOn).toEqual(["right", "bottom"]);
  });
});

describeCorpus("snips that once got a false answer", "pictures", (folder) => {
  const snip = (name, width, height, left, top) =>
    sharp(samplesIn(folder).find(({ file }) => file === name).bytes)
      .extract({ left, top, width, height })
      .png()
      .toBuffer();

  it("warns before a hint that rests on a side which is cut near a line", async () => {
    const input = await snip("classic-10.png", 189, 135, 160, 147);
    expect(solved(input)).toMatchObject({ mayGoOn: expect.arrayContaining(["right", "bottom"]), sure: [] });
    const { stdout } = saper(["solve", "--hint"], { input });
    expect(stdout.replace(/\s+/g, " ")).toMatch(
      /Is this the whole board\?.*Only if this is the whole board: /,
    );
  });

  it("does not take a snip for whole because its size is a usual one", async () => {
    const { mayGoOn, sure } = solved(await snip("google-like-1.png", 338, 338, 231, 281));
    expect(mayGoOn).toEqual(SIDES);
    expect(sure).not.toContainEqual([2, 3]);
  });

  it("keeps the cut sides of a grid that is placed by hand", async () => {
    const pixels = await decodePicture(await snip("classic-9.jpg", 356, 292, 295, 306));
    expect(readGrid(pixels, readPicture(pixels).grid).mayGoOn).toEqual(SIDES);
  });

  it("answers a snip that is impossible as a whole board, unless it is said to be whole", async () => {
    const input = await snip("google-1.png", 490, 429, 358, 393);
    const answer = solved(input, "--best");
    expect(answer).toMatchObject({ mayGoOn: SIDES, safe: answer.sure, probabilities: null });
    expect(answer.rows).toEqual(readPicture(await decodePicture(input)).rows);
    expect(solved(input, "--cut-off", "none").error).toMatch(/impossible/i);
  });
});

describe("the answer to a snip, for a person", () => {
  const snip = async () =>
    encoded(corner(await opened("saper-page-light.png"), 9, 9))
      .png()
      .toBuffer();

  it("says to leave out --mines, which made it a whole board", async () => {
    const { stdout, stderr } = saper(["solve", "--hint", "--mines", "20"], { input: await snip() });
    expect(stdout).toContain("The position as read");
    expect(stderr).toContain("leave out --mines");
  });

  it("draws the board once for a hint", async () => {
    const { stdout } = saper(["solve", "--hint"], { input: await snip() });
    expect(stdout.match(/^ +1 2 3 4 5 6 7 8 9$/gm)).toHaveLength(1);
  });
});
