/** Asking about a position. */
export const analysis = {
  read: (size: string) => `The position as read, ${size}:`,
  unsure: (cells: string) =>
    `Unsure of ${cells}. Compare them with the picture; to mend one, save these rows as text.`,
  seemsCutOff: (sides: string) =>
    `The picture seems to cut the board off. If it does, add --cut-off ${sides}.`,
  continued:
    "A line of covered cells stands for the rest of the board on each side that is cut off, and the total is not used.",
};

export type AnalysisWords = typeof analysis;
