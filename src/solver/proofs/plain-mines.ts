import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { MINED, type Notes, sizeOf } from "./notes.js";
import { GRADES, type Proof } from "./proof.js";

/**
 * The mines that one clue shows with nothing else known. Late in a large game there are a hundred
 * thousand, and a hint cites a few, so they are all marked at once and get a proof only when asked.
 */
export class PlainMines {
  private readonly notes: Notes;
  /** For each such mine, one more than the clue that shows it. */
  private readonly shownBy: Int32Array;
  private readonly proofs = new Map<CellIndex, Proof>();

  constructor(notes: Notes) {
    this.notes = notes;
    this.shownBy = new Int32Array(notes.clues.length);
    for (let at = 0, clues = notes.changed.length; at < clues; at++) {
      const clue = notes.changed[at];
      const ring = notes.unsettled[clue];
      if (notes.needs(clue) !== sizeOf(ring)) continue;
      for (let rest = ring; rest !== 0; rest &= rest - 1) {
        const mine = notes.firstIn(clue, rest);
        this.shownBy[mine] = clue + 1;
        notes.mark(mine, MINED, false);
      }
    }
  }

  proofOf(cell: CellIndex): Proof | undefined {
    if (!this.shownBy[cell]) return undefined;
    const clue = this.shownBy[cell] - 1;
    const { notes, proofs } = this;
    const proof = proofs.get(clue) ?? {
      pattern: "full",
      grade: GRADES.full,
      clues: [clue],
      knownMined: [],
      knownSafe: [],
      safe: [],
      mined: notes.around(clue).filter((near) => notes.clues[near] === COVERED),
    };
    proofs.set(clue, proof);
    return proof;
  }
}
