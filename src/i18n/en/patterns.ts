const ideas = {
  full: "When a number touches only as many covered cells as it counts, they are all mines. Look at corners first.",
  satisfied:
    "When a number has all of its mines, every other cell around it is safe. A chord opens them at once.",
  "1-1":
    "When a wall starts with two 1s, the third cell is safe. It also works beside any cell that is known to be safe.",
  "1-2":
    "Where a 1 and a 2 stand along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe.",
  "1-2-1":
    "Along a wall, the mines face the two 1s. The cell that faces the 2 is safe, and so are those past the ends.",
  "1-2-2-1":
    "Along a wall, the mines face the two 2s. The cells that face the 1s are safe, and so are those past the ends.",
  reduction:
    "Take each number's known mines away from it. What is left is often a plain 1-1 or 1-2. Above the wall patterns, this is the one that you will need most.",
  hole: "A number in a gap of a wall shares the cells on either side with the number in front. If those hold all of its mines, the row behind is safe.",
  triangle:
    "Two numbers side by side share three cells. If those hold all of the mines of both, the cells that only one touches are safe.",
  overlap:
    "The rule behind every pattern of two numbers: one limits the mines in the cells that they share, and the other must make do with that.",
  "1-3-1-corner":
    "Each 1 lets the 3 have one mine on its side, so the third is in the corner. The cells past the 1s are safe.",
  "2-2-2-corner":
    "Each outer 2 puts a mine beside the middle one, so the corner is safe. The cells past the outer 2s are mines.",
  "mine-count":
    "Near the end, the mine counter is one more number, and it touches every cell. Add up groups that do not overlap, and see what is left.",
  chain:
    "What one number says about a group, the next can use. Pass it along, until some number has nothing to spare.",
};

/** The pages that show each pattern. */
export const patternWords = {
  ideas,
  grade: (grade: number) => `Grade ${grade}`,
  practise: "Practise it",
  practiseWith: (command: string) => `To practise it: ${command}`,
  all: "All patterns",
  nextPattern: "Next pattern",
  nextStep: "Next step",
  why: "Why?",
  total: (mines: number) => `This board has ${mines} mines.`,
  plainLegend: "S is safe, M is a mine, and F is a flag.",
};
