import fc from "fast-check";

/** Looks at each cell's eight neighbours. */
export function obviousFill(rows, zero = "0") {
  const count = (y, x) =>
    [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => rows[y + dy]?.[x + dx] === "*")).length;
  return rows.map((row, y) => [...row].map((cell, x) => (cell === "*" ? "*" : count(y, x) || zero)).join(""));
}

export const asText = (rows) => rows.map((row) => `${row}\n`).join("");

/** Rows of `*` and `.`, sparse, even or dense. */
export function gridOf(height, width) {
  return fc.constantFrom("*....", "*.", "****.").chain((cells) => {
    const row = fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
}

export const anyGrid = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 20 }))
  .chain(([height, width]) => gridOf(height, width));
