import fc from "fast-check";
import { makeLayout } from "../../src/board/layout.js";

/** Layouts of every small shape, sparse and dense, with at least one safe cell. */
export const layouts = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height, odds]) =>
    fc.array(fc.noBias(fc.nat(odds)), { minLength: width * height, maxLength: width * height }).map((draws) =>
      makeLayout(
        { width, height },
        Uint8Array.from(draws, (draw) => (draw === 0 ? 1 : 0)),
      ),
    ),
  )
  .filter((layout) => layout.mined.includes(0));
