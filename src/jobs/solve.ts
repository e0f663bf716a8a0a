// All that `saper solve` and the library's `solve` have to say of a position. They only put it into words or JSON.
import type { Mode } from "../board/modes.js";
import { COVERED, type Position, type Side } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import { type ContinuedPosition, withSidesContinued } from "../formats/position/cut-off.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { type Analysis, analyseWithWorkings, type Workings } from "../solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { eachProof, explain } from "../solver/proofs/explain.js";
import type { Proof } from "../solver/proofs/proof.js";
import { type Advice, advise } from "./advice.js";
import { movesToPassOver, workingsIfPossible } from "./part-of-board.js";

export interface SolveRequest {
  readonly best?: boolean;
  readonly hint?: boolean;
  readonly proofs?: boolean;
  /** How the board was dealt, which decides the best first cell. */
  readonly mode?: Mode;
  /**
   * A person is spared the reasons for mines that they have flagged, gets no more than `MAX_REASONS`, and is
   * hinted a guess when nothing is safe.
   */
  readonly isForPerson?: boolean;
  /** The sides on which a picture does not show that the board ends. */
  readonly mayGoOn?: readonly Side[];
  /** The cells of a picture that may be misread. */
  readonly unsure?: readonly CellIndex[];
}

/** What is in doubt about a picture: where its board ends, how some of its cells were read, or both. */
export type PictureDoubt = "sides" | "cells" | "both";

export interface SolveResult {
  /** The cells that the answer is about. `analysis`, `sure` and `best` count cells on this board. */
  readonly board: ContinuedPosition;
  /** `part` if the board was said to go on, and `snip` if its numbers show that it must. */
  readonly extent: "whole" | "part" | "snip";
  readonly analysis: Analysis;
  /** The safe cells that stay safe even if the board goes on wherever it may, and whatever the unsure cells are. */
  readonly sure: readonly CellIndex[];
  /** Why a safe cell may be missing from `sure`. */
  readonly doubt?: PictureDoubt;
  readonly best?: BestMove;
  /** The reasons may mention cells past the board's sides, so they come with the position that they count on. */
  readonly reasons?: { readonly position: Position; readonly proofs: readonly Proof[] };
  readonly hint?: { readonly position: Position; readonly advice: Advice };
}

export const MAX_REASONS = 1000;

/** A position with the solver's work on it. */
interface Worked extends ContinuedPosition {
  readonly workings: Workings;
}

/**
 * No cell is called sure on the strength of an edge that was not seen, or of a cell that may be misread. So a
 * position with such doubts is solved both ways: as it was read, if the numbers allow that, and cautiously.
 */
export function solvePosition(marked: MarkedPosition, request: SolveRequest = {}): SolveResult {
  const board = withSidesContinued(marked);
  const extent = board.outside.length > 0 ? "part" : "whole";
  const { mayGoOn = [], unsure = [] } = request;
  if (mayGoOn.length === 0 && unsure.length === 0) {
    const answer = answerFor(worked(board), request);
    return { ...answer, board, extent, sure: answer.analysis.safe };
  }

  const hasUnseenSides = mayGoOn.length > 0;
  const continued = (each: MarkedPosition) =>
    hasUnseenSides
      ? withSidesContinued({ ...each, cutOff: mayGoOn }, { keepsNames: true })
      : withSidesContinued(each);
  // This throws if the reading is impossible wherever the board ends, which leaving cells out of it would hide.
  const asRead = worked(continued(marked));
  const cautious = unsure.length > 0 ? worked(continued(withCellsCovered(marked, unsure))) : asRead;
  const unsurePlaces = new Set(unsure.map(cautious.placeOf));
  const trusted = (places: readonly CellIndex[]) => places.filter((place) => !unsurePlaces.has(place));
  // The cells past a picture may not exist, so they are never a part of the answer.
  const onBoard = (places: CellIndex[]) =>
    hasUnseenSides ? places.flatMap((place) => cautious.givenCell(place) ?? []) : places;

  const { exact, mined } = cautious.workings.analysis;
  const safe = trusted(cautious.workings.analysis.safe);
  const sure = onBoard(safe);
  // A move that holds either way is preferred.
  const passedOver = new Set([...unsurePlaces, ...movesToPassOver(cautious, { safe })]);
  const sureCell = onBoard(safe.filter((place) => !passedOver.has(place))).at(0);
  const sureMove = sureCell === undefined ? undefined : safeCell(sureCell);
  const sureHint = sureMove && request.hint ? hintFor(cautious, request, [...passedOver]) : undefined;
  const workings = hasUnseenSides ? workingsIfPossible(marked.position) : asRead.workings;

  if (!workings) {
    const analysis = { exact, safe: sure, mined: onBoard(trusted(mined)) };
    const reasons = request.proofs ? reasonsFor(cautious, request) : undefined;
    const best = request.best ? sureMove : undefined;
    return { board, extent: "snip", analysis, sure, best, reasons, hint: sureHint };
  }
  const answer = answerFor({ ...board, workings }, { ...request, hint: request.hint && !sureMove });
  const best = answer.best && (sureMove ?? answer.best);
  const doubt = unsure.length === 0 ? "sides" : hasUnseenSides ? "both" : "cells";
  return { ...answer, board, extent, sure, doubt, best, hint: sureHint ?? answer.hint };
}

/** A covered cell may be a mine or not, and says nothing of its neighbours, so it stands for whatever is really there. */
function withCellsCovered(marked: MarkedPosition, cells: readonly CellIndex[]): MarkedPosition {
  const clues = marked.position.clues.slice();
  for (const cell of cells) clues[cell] = COVERED;
  return { ...marked, position: { ...marked.position, clues } };
}

function worked(board: ContinuedPosition): Worked {
  return { ...board, workings: analyseWithWorkings(board.position, new Budget(DEFAULT_STEPS)) };
}

function answerFor(
  board: Worked,
  request: SolveRequest,
): Pick<SolveResult, "analysis" | "best" | "reasons" | "hint"> {
  const solved = board.workings.analysis;
  const reasons = request.proofs || !solved.exact ? reasonsFor(board, request) : undefined;
  const analysis = reasons && !solved.exact ? withProven(solved, reasons.proofs) : solved;
  const wantsHint = request.hint && (analysis.safe.length > 0 || request.isForPerson);
  const hint = wantsHint ? hintFor(board, request) : undefined;
  const hintedGuess = hint?.advice.kind === "guess" ? hint.advice.best : undefined;
  const best = request.best ? (hintedGuess ?? chooseMove(board, analysis, request.mode)) : undefined;
  return { analysis, best, hint, reasons: request.proofs ? reasons : undefined };
}

function hintFor(
  board: Worked,
  { mode, isForPerson }: SolveRequest,
  outside = movesToPassOver(board, board.workings.analysis),
): NonNullable<SolveResult["hint"]> {
  const { position, workings } = board;
  const flags = isForPerson ? board.flags : [];
  return { position, advice: advise({ position, flags, outside, mode }, workings) };
}

function reasonsFor({ position, flags, workings }: Worked, request: SolveRequest) {
  const { analysis } = workings;
  if (request.proofs && !request.isForPerson) return { position, proofs: explain(position, analysis) };
  const flagged = new Set(flags);
  const proofs: Proof[] = [];
  for (const proof of eachProof(position, analysis)) {
    const isKnownAlready = proof.pattern === "full" && proof.mined.every((cell) => flagged.has(cell));
    if (!isKnownAlready) proofs.push(proof);
    // One more than the limit is kept, to show that there are more.
    if (proofs.length > MAX_REASONS) break;
  }
  return { position, proofs };
}

/** Past the work budget, a pattern can prove a cell that the analysis did not reach. */
function withProven(analysis: Analysis, proofs: readonly Proof[]): Analysis {
  const inOrder = (cells: CellIndex[]) => [...new Set(cells)].sort((a, b) => a - b);
  const safe = inOrder(proofs.flatMap((proof) => proof.safe).concat(analysis.safe));
  const mined = inOrder(proofs.flatMap((proof) => proof.mined).concat(analysis.mined));
  const chances = analysis.chances?.slice();
  if (chances) {
    for (const cell of safe) chances[cell] = 0;
    for (const cell of mined) chances[cell] = 1;
  }
  return { ...analysis, safe, mined, chances };
}

function chooseMove(board: Worked, analysis: Analysis, mode: Mode | undefined): BestMove | undefined {
  const { position, outside, workings } = board;
  const passedOver = new Set(movesToPassOver(board, analysis));
  const safe = analysis.safe.find((cell) => !passedOver.has(cell));
  if (safe !== undefined) return safeCell(safe);
  // The best guess depends on the whole board.
  if (outside.length > 0) return undefined;
  const covered = position.clues.filter((clue) => clue === COVERED).length;
  return covered > analysis.mined.length ? bestMove(position, { mode, workings }) : undefined;
}

function safeCell(cell: CellIndex): BestMove {
  return { cell, risk: 0, reason: { kind: "safe" } };
}
