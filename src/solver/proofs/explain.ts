import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Analysis } from "../analyse.js";
import { PlainMines } from "./plain-mines.js";
import type { Proof } from "./proof.js";
import { ProofState } from "./proof-state.js";
import { rounds } from "./rounds.js";

/**
 * A proof for every cell that can be proven, easiest first. Each relies only on those before it.
 * A caller that has the position's analysis can save it being made again.
 */
export function explain(position: Position, analysis?: Analysis): Proof[] {
  return [...eachProof(position, analysis)];
}

/** The same proofs, worked out only as far as they are read. */
export function* eachProof(position: Position, analysis?: Analysis): Generator<Proof> {
  for (const { kept } of rounds(position, new ProofState(position), analysis)) yield* kept;
}

/** The easiest safe move, and among equals the nearest: the steps that it needs, with its own proof last. */
export function proveSafeMove(position: Position, near?: CellIndex): Proof[] | undefined {
  const distance = ({ safe }: Proof) =>
    near === undefined
      ? 0
      : safe.reduce((least, cell) => Math.min(least, apart(position, cell, near)), Infinity);
  return new Search(position).easiest(({ safe }) => safe.length > 0, distance);
}

/** Why one cell is safe or mined: the steps that it needs, with its own proof last. */
export function proveCell(position: Position, cell: CellIndex): Proof[] | undefined {
  const search = new Search(position);
  const plain = search.proofOf(cell);
  return plain ? [plain] : search.easiest(({ safe, mined }) => safe.includes(cell) || mined.includes(cell));
}

/** What it takes to get to a proof. */
interface Cost {
  /** The hardest grade on the way. */
  readonly grade: number;
  /** The clues read on the way, in steps that take more than one at a time. */
  readonly effort: number;
  /** When it was found. */
  readonly round: number;
}

const PLAIN: Cost = { grade: 1, effort: 0, round: 0 };

/** Reasons only as far as the first round with a proof that is wanted. */
class Search {
  private readonly position: Position;
  private readonly state: ProofState;
  private readonly plainMines: PlainMines;
  private readonly proofs = new Map<CellIndex, Proof>();
  private readonly costs = new Map<Proof, Cost>();

  constructor(position: Position) {
    this.position = position;
    this.state = new ProofState(position);
    this.plainMines = new PlainMines(this.state);
  }

  proofOf(cell: CellIndex): Proof | undefined {
    return this.proofs.get(cell) ?? this.plainMines.proofOf(cell);
  }

  easiest(isWanted: (proof: Proof) => boolean, distance = (_: Proof) => 0): Proof[] | undefined {
    let round = 0;
    for (const { found, kept } of rounds(this.position, this.state)) {
      round++;
      const [best] = found
        .filter(isWanted)
        .map((proof) => ({
          proof,
          ...this.costOf(proof, round),
          far: distance(proof),
          cited: citedBy(proof).length,
        }))
        .sort((a, b) => a.grade - b.grade || a.effort - b.effort || a.far - b.far || a.cited - b.cited);
      if (best) return [...this.stepsBefore(best.proof), best.proof];
      for (const proof of kept) {
        this.costs.set(proof, this.costOf(proof, round));
        for (const cell of [...proof.safe, ...proof.mined]) this.proofs.set(cell, proof);
      }
    }
    return undefined;
  }

  private costOf(proof: Proof, round: number): Cost {
    let { grade } = proof;
    let effort = grade > 1 ? proof.clues.length : 0;
    for (const earlier of new Set(citedBy(proof).map((cell) => this.proofs.get(cell)))) {
      const cost = (earlier && this.costs.get(earlier)) ?? PLAIN;
      grade = Math.max(grade, cost.grade);
      effort += cost.effort;
    }
    return { grade, effort, round };
  }

  private stepsBefore(last: Proof): Proof[] {
    const steps = new Set([last]);
    for (const step of steps) for (const cell of citedBy(step)) steps.add(this.proofOf(cell) ?? last);
    const roundOf = (proof: Proof) => (this.costs.get(proof) ?? PLAIN).round;
    return [...steps].slice(1).sort((a, b) => roundOf(a) - roundOf(b));
  }
}

function citedBy({ knownMined, knownSafe }: Proof): CellIndex[] {
  return knownMined.concat(knownSafe);
}

function apart({ width }: Position, a: CellIndex, b: CellIndex): number {
  return Math.hypot(Math.floor(a / width) - Math.floor(b / width), (a % width) - (b % width));
}
