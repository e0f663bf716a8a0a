import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { GRADES, type Proof } from "./proof.js";
import { MINED, type ProofState, sizeOf } from "./proof-state.js";

/**
 * The mines that one clue shows with nothing else known. Late in a large game there are a hundred
 * thousand, and a hint cites a few, so they are all marked at once and get a proof only when asked.
 */
export class PlainMines {
  private readonly state: ProofState;
  /** For each such mine, the index of the clue that shows it, plus 1 so that 0 can mean "no such mine". */
  private readonly shownBy: Int32Array;
  private readonly proofs = new Map<CellIndex, Proof>();

  constructor(state: ProofState) {
    this.state = state;
    this.shownBy = new Int32Array(state.clues.length);
    for (let at = 0, clues = state.changed.length; at < clues; at++) {
      const clue = state.changed[at];
      const ring = state.unsettled[clue];
      if (state.needs(clue) !== sizeOf(ring)) continue;
      for (let rest = ring; rest !== 0; rest &= rest - 1) {
        const mine = state.firstIn(clue, rest);
        this.shownBy[mine] = clue + 1;
        state.mark(mine, MINED, false);
      }
    }
  }

  proofOf(cell: CellIndex): Proof | undefined {
    if (!this.shownBy[cell]) return undefined;
    const clue = this.shownBy[cell] - 1;
    const { state, proofs } = this;
    const proof = proofs.get(clue) ?? {
      pattern: "full",
      grade: GRADES.full,
      clues: [clue],
      knownMined: [],
      knownSafe: [],
      safe: [],
      mined: state.around(clue).filter((near) => state.clues[near] === COVERED),
    };
    proofs.set(clue, proof);
    return proof;
  }
}
