const ideas = {
  full: "When a 2 touches only two covered cells, both are mines. The same goes for any number. Look at corners first.",
  satisfied:
    "Once a number has all its mines, every other cell around it is safe. Flag the mines, and you can open the rest in one move.",
  "1-1":
    "A wall is a straight row of covered cells. When its numbers start 1-1 from an edge, the third cell is safe. A safe cell works as an edge too.",
  "1-2":
    "A wall is a straight row of covered cells. Where a 1 and a 2 face one, the covered cell past the 2 is a mine, and the one past the 1 is safe.",
  "1-2-1":
    "Along a wall, the mines face the two 1s. The cell that faces the 2 is safe, and so are those past the ends.",
  "1-2-2-1":
    "Along a wall, the mines face the two 2s. The cells that face the 1s are safe, and so are those past the ends.",
  reduction:
    "If a number already has some of its mines, treat it as a smaller number. That often leaves a plain 1-1 or 1-2. You will use this all the time.",
  hole: "A number in a gap in a wall shares its two side cells with the number in front of it. If those hold all its mines, the row behind is safe.",
  triangle:
    "Two numbers side by side share three covered cells. If those hold all the mines of both numbers, their other cells are safe.",
  overlap:
    "Two numbers share some cells. If one number has all its mines in the shared cells, its other cells are safe. If it cannot fit them all there, look for the rest in its other cells. Every pattern of two numbers works this way.",
  "1-3-1-corner":
    "Each 1 allows the 3 only one mine on its side, so the third mine is in the corner. The cells past the 1s are safe.",
  "2-2-2-corner":
    "Three 2s go round a corner. The first and the last each give the middle one a mine, so the corner cell is safe. The cell past each end is a mine.",
  "mine-count":
    "Near the end, use the mine counter. Add up the mines in groups of cells that do not overlap, and see how many are left for the other cells.",
  chain:
    "One number tells you how many mines a group of cells holds, and the next number uses that. Carry on until you find a cell that is certain.",
};

/** The pages that show each pattern. */
export const patternWords = {
  ideas,
  grade: (grade: number) => `Difficulty: ${grade} of 4`,
  practise: "Practise it",
  practiseWith: (command: string) => `To practise it: ${command}`,
  all: "All patterns",
  nextPattern: "Next pattern",
  nextStep: "Next step",
  why: "Why?",
  total: (mines: number) => `This board has ${mines} mines.`,
  marks: {
    title: "What do the marks mean?",
    exactly: "The outlined cells are a group, called A. Together they hold exactly one mine.",
    atMost: "Group A holds at most one mine.",
    atLeast: "Group A holds at least one mine.",
    letter:
      "On a covered cell: this is part of group A too. On a number: this number tells how many mines A holds.",
    groupRing: "A ring in a group's colour is around the number that tells how many mines that group holds.",
    otherRing: "This ring is around any other number to look at.",
    reduced: "How many mines a number still needs, after those that are already known.",
  },
  plainLegend: "S is safe, M is a mine, and F is a flag.",
};
