import { counted } from "./grammar.js";

/** Line-by-line play. */
export const plain = {
  help: 'Row, then column: "3 5" opens or chords, "f 3 5" flags. h hint, o odds, u undo, p position, q quit.',
  garbled: (line: string) => `${line} is not a move.`,
  isFlagged: (cell: string) => `${cell} has a flag. Take it off first.`,
  isOpen: (cell: string) => `${cell} is open already.`,
  cannotChord: (cell: string, clue: number, flags: number) =>
    `${cell} needs ${counted(clue, "flag")} around it to chord, and has ${flags}.`,
  dailyStart: (cell: string) => `Everyone starts the daily board at ${cell}, so that cell was opened.`,
  patternPage: (pattern: string) => `v shows the pattern: ${pattern}.`,
  askAgain: { where: "h again says where.", why: "h again says why." },
  tooLong: "That line is over 64 KiB, and was skipped.",
  practise: "To practise it: saper drill --mistakes",
  kept: (id: string) => `The game is kept. To go over it: saper review ${id}`,
  notAChoice: (line: string, last: number) => `${line} is not a choice. Type a number from 1 to ${last}.`,
  notANumber: (line: string) => `${line} is not a whole number. Type one, or q to go back.`,
};
