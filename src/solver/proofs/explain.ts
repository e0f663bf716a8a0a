import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Analysis } from "../analyse.js";
import type { Proof } from "./proof.js";
import { rounds } from "./rounds.js";

/** A proof for every cell that can be proven, easiest first. Each relies only on those before it. */
export function explain(position: Position, analysis?: Analysis): Proof[] {
  return [...rounds(position, analysis)].flatMap((round) => round.kept);
}

/** The easiest safe move, and among equals the nearest: the steps that it needs, with its own proof last. */
export function proveSafeMove(position: Position, near?: CellIndex): Proof[] | undefined {
  const distance = ({ safe }: Proof) =>
    near === undefined
      ? 0
      : safe.reduce((least, cell) => Math.min(least, apart(position, cell, near)), Infinity);
  return proveFirst(position, ({ safe }) => safe.length > 0, distance);
}

/** Why one cell is safe or mined: the steps that it needs, with its own proof last. */
export function proveCell(position: Position, cell: CellIndex): Proof[] | undefined {
  return proveFirst(
    position,
    ({ safe, mined }) => safe.includes(cell) || mined.includes(cell),
    () => 0,
  );
}

interface Step {
  readonly proof: Proof;
  readonly order: number;
  readonly needs: readonly Step[];
  /** The hardest grade on the way here. */
  readonly grade: number;
  /** The clues read on the way here, in steps that take more than one at a time. */
  readonly effort: number;
}

function proveFirst(
  position: Position,
  isWanted: (proof: Proof) => boolean,
  distance: (proof: Proof) => number,
): Proof[] | undefined {
  const stepFor = new Map<CellIndex, Step>();
  const toStep = (proof: Proof): Step => {
    const known = [...proof.knownMines, ...proof.knownSafe];
    const needs = [...new Set(known.flatMap((cell) => stepFor.get(cell) ?? []))];
    const grade = needs.reduce((hardest, step) => Math.max(hardest, step.grade), proof.grade);
    const effort = needs.reduce((sum, step) => sum + step.effort, proof.grade > 1 ? proof.clues.length : 0);
    return { proof, order: stepFor.size, needs, grade, effort };
  };
  const compare = (a: Step, b: Step) =>
    a.grade - b.grade ||
    a.effort - b.effort ||
    distance(a.proof) - distance(b.proof) ||
    a.needs.length - b.needs.length;

  for (const { found, kept } of rounds(position)) {
    const wanted = found.filter(isWanted).map(toStep);
    if (wanted.length > 0)
      return stepsTo(wanted.reduce((best, step) => (compare(step, best) < 0 ? step : best)));
    for (const proof of kept) {
      const step = toStep(proof);
      for (const cell of [...proof.safe, ...proof.mined]) stepFor.set(cell, step);
    }
  }
  return undefined;
}

function stepsTo(last: Step): Proof[] {
  const steps = new Set([last]);
  for (const step of steps) for (const earlier of step.needs) steps.add(earlier);
  return [...steps].sort((a, b) => a.order - b.order).map((step) => step.proof);
}

function apart({ width }: Position, a: CellIndex, b: CellIndex): number {
  return Math.hypot(Math.floor(a / width) - Math.floor(b / width), (a % width) - (b % width));
}
