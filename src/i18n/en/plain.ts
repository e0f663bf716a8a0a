import { counted } from "./grammar.js";

/** Line-by-line play. */
export const plain = {
  help: 'Type a row and a column: "3 5" opens, "f 3 5" flags. Also: h hint, o odds, u undo, p position, q quit.',
  garbled: (line: string) => `${line} is not a move.`,
  isFlagged: (cell: string) => `${cell} has a flag. Take it off first.`,
  isOpen: (cell: string) => `${cell} is open already.`,
  cannotChord: (cell: string, clue: number, flags: number) =>
    `To open around ${cell}, it needs ${counted(clue, "flag")} next to it, and it has ${flags}.`,
  dailyStart: (cell: string) => `Everyone starts the daily board at ${cell}, so that cell was opened.`,
  patternPage: (pattern: string) => `Type v to read about this pattern: ${pattern}.`,
  askAgain: { where: "Type h again to see where.", why: "Type h again to see why." },
  tooLong: "That line is over 64 KiB, and was skipped.",
  practise: "To practise it: saper drill --mistakes",
  kept: (id: string) => `This game is in your history. To go over it: saper review ${id}`,
  notAChoice: (line: string, last: number) => `${line} is not a choice. Type a number from 1 to ${last}.`,
  notANumber: (line: string) => `${line} is not a whole number. Type one, or q to go back.`,
};
