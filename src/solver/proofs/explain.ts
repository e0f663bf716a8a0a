import type { Position } from "../../board/position.js";
import { type CellIndex, distanceBetween } from "../../board/size.js";
import { type Analysis, analyse } from "../analyse.js";
import { argue } from "./argument.js";
import { Chains } from "./chains.js";
import { goalsOf } from "./cite.js";
import { MineCount } from "./mine-count.js";
import { PlainMines } from "./plain-mines.js";
import { hardest, type Proof } from "./proof.js";
import { ProofState, UNSETTLED } from "./proof-state.js";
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
  for (const { kept } of rounds(position, new ProofState(position), analysis && (() => analysis)))
    yield* kept;
}

interface MoveOptions {
  /** Cells that are no use as a move, though a proof may read them. */
  readonly ignored?: ReadonlySet<CellIndex>;
  /** A caller that has the position's analysis can save it being made again. */
  readonly analysis?: Analysis;
}

/** The easiest safe move, and among equals the nearest: the steps that it needs, with its own proof last. */
export function proveSafeMove(
  position: Position,
  near?: CellIndex,
  { ignored, analysis }: MoveOptions = {},
): Proof[] | undefined {
  const isMove = (cell: CellIndex, isMine: boolean) => !isMine && !ignored?.has(cell);
  const distance = ({ safe }: Proof) =>
    near === undefined
      ? 0
      : safe.reduce((least, cell) => Math.min(least, distanceBetween(position, cell, near)), Infinity);
  return new Search(position, analysis).prove(isMove, distance);
}

/** Why one cell is safe or mined: the steps that it needs, with its own proof last. */
export function proveCell(position: Position, cell: CellIndex): Proof[] | undefined {
  const search = new Search(position);
  const plain = search.proofOf(cell);
  return plain ? [plain] : search.prove((each) => each === cell);
}

type IsWanted = (cell: CellIndex, isMine: boolean) => boolean;

/** What it takes to get to a proof. */
interface Cost {
  /** The hardest grade on the way. */
  readonly grade: number;
  /** How hard it is to follow: the number of clues in those of its steps that use several clues at once. */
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
  private analysis: Analysis | undefined;

  constructor(position: Position, analysis?: Analysis) {
    this.position = position;
    this.analysis = analysis;
    this.state = new ProofState(position);
    this.plainMines = new PlainMines(this.state);
  }

  proofOf(cell: CellIndex): Proof | undefined {
    return this.proofs.get(cell) ?? this.plainMines.proofOf(cell);
  }

  /**
   * Where a chain or a mine count is needed anyway, a single count may replace the simpler steps that led up
   * to it.
   */
  prove(isWanted: IsWanted, distance = (_: Proof) => 0): Proof[] | undefined {
    const { position } = this;
    const proofs = this.easiest(isWanted, distance);
    const pattern = proofs && hardest(proofs).pattern;
    if (!proofs || (pattern !== "chain" && pattern !== "mine-count")) return proofs;
    if (proofs.filter(({ grade }) => grade > 1).length === 1 && proofs.at(-1)?.pattern === pattern)
      return proofs;
    const direct = new Search(position, this.analysed()).countDirectly(isWanted, pattern);
    return direct && argue(position, direct).length < argue(position, proofs).length ? direct : proofs;
  }

  private countDirectly(isWanted: IsWanted, pattern: "chain" | "mine-count"): Proof[] | undefined {
    const { state, position } = this;
    const goals = goalsOf(this.analysed()).filter(({ cell }) => state.marks[cell] === UNSETTLED);
    const wanted = goals.filter(({ cell, isMine }) => isWanted(cell, isMine));
    const counter = pattern === "chain" ? new Chains(state) : new MineCount(state, position.mines ?? 0);
    const proof = counter.byCounting(goals, wanted).at(0);
    return proof && [...this.stepsBefore(proof), proof];
  }

  private analysed(): Analysis {
    this.analysis ??= analyse(this.position);
    return this.analysis;
  }

  private easiest(isWanted: IsWanted, distance: (proof: Proof) => number): Proof[] | undefined {
    let round = 0;
    for (const { found, kept } of rounds(this.position, this.state, () => this.analysed())) {
      round++;
      const [best] = found
        .filter(
          ({ safe, mined }) =>
            safe.some((cell) => isWanted(cell, false)) || mined.some((cell) => isWanted(cell, true)),
        )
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

export function nearestFirst(position: Position, cells: readonly CellIndex[], near: CellIndex): CellIndex[] {
  return cells.toSorted((a, b) => distanceBetween(position, a, near) - distanceBetween(position, b, near));
}

function citedBy({ knownMined, knownSafe }: Proof): CellIndex[] {
  return knownMined.concat(knownSafe);
}
