import { dealAtRandom } from "../../src/generator/random-layout.js";

/** A random layout with a block of it and a scattering of other cells open. */
export function randomPosition(n, [width, height] = [4 + (n % 4), 4 + (n % 3)]) {
  const cells = width * height;
  const laid = (share, seed) =>
    dealAtRandom({
      spec: { width, height, mines: Math.round(cells * share) },
      mode: "classic",
      start: 0,
      seed,
    });
  const { mined, counts, mines } = laid(0.15 + (n % 5) / 20, `mines ${n}`);
  const isOpen = laid(n % 2 ? 0.45 : 0.1, `open ${n}`).mined;
  const inBlock = (cell) => n % 2 === 0 && cell < 2 * width && cell % width < 2 + (n % 7);
  const clues = Int8Array.from(counts, (count, cell) =>
    !mined[cell] && (isOpen[cell] || inBlock(cell)) ? count : -1,
  );
  return { width, height, clues, mines: n % 11 === 0 ? undefined : mines };
}
