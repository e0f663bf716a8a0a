import { COVERED, type Position, type Side } from "../../board/position.js";
import { type CellIndex, NO_CELL, toCell, toIndex } from "../../board/size.js";
import { faceText } from "../../game/view.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { wholePercent } from "../../i18n/numbers.js";
import { MAX_REASONS, type SolveResult } from "../../jobs/solve.js";
import { WHERE } from "../../session/hint.js";
import { hardest, type Proof } from "../../solver/proofs/proof.js";
import { stepText } from "../../wording/argument.js";
import { cellNames } from "../../wording/caption.js";
import { describeGuess } from "../../wording/guess.js";
import { describeHint } from "../../wording/hint.js";
import { describeProof } from "../../wording/proof.js";
import { bandedBoardLines } from "../board-text.js";
import { wrap } from "../text.js";

interface Look {
  /** The terminal's columns. */
  readonly width: number;
  readonly colour: boolean;
}

/** Backgrounds from the 256-colour palette: safe, the risks from low to high, and mined. */
const HEAT = { safe: 41, risks: [194, 230, 229, 228, 222, 221, 215, 216, 210, 210], mined: 196 };

/** A position for a person: the board with what is proven and the odds, and the reasons under it. */
export function solutionLines(messages: Messages, result: SolveResult, look: Look): string[] {
  const { board, extent, analysis, best, reasons, doubt } = result;
  const { position } = board;
  const { safe, mined } = analysis;
  const { report } = messages.proofs;
  const chances = analysis.chances ?? certainties(position, safe, mined);
  const wrongFlags = board.flags.filter((cell) => chances[cell] === 0);
  const unsure = safeButNotSure(result);
  const say = cataloguesOf(messages).analysis;

  const remarks = [
    analysis.chances ? report.legend : report.legendWithoutOdds,
    report.proven(safe.length, mined.length),
    doubt &&
      unsure.length > 0 &&
      say.safeOnlyIf(unsure.length, cellNames(messages, position, unsure), say.conditions[doubt]),
    wrongFlags.length > 0 &&
      messages.hint.wrongFlags(wrongFlags.length, cellNames(messages, position, wrongFlags)),
    !analysis.exact && (analysis.chances ? report.estimated : report.incomplete),
    !analysis.chances && extent === "whole" && report.totalWouldAdd,
    best && describeGuess(messages, position, best),
  ].filter((remark) => typeof remark === "string");
  const { proofs, position: argued } = reasons ?? { proofs: [], position };
  const isInSight = (cell: CellIndex) => toIndex(position, toCell(argued, cell)) !== NO_CELL;
  const told = proofsLeadingTo(isInSight, proofs.slice(0, MAX_REASONS)).map((proof) =>
    describeProof(messages, argued, proof),
  );
  return [
    ...heatMap(position, chances, look, new Map(unsure.map((cell) => [cell, "s"]))),
    ...remarks.flatMap((remark) => wrap(remark, look.width)),
    ...numbered(told, look.width),
    ...(proofs.length > MAX_REASONS ? wrap(report.moreReasons, look.width) : []),
  ];
}

/** A reason for cells past a picture's sides is worth telling only if one for a cell in sight relies on it. */
function proofsLeadingTo(isInSight: (cell: CellIndex) => boolean, proofs: readonly Proof[]): Proof[] {
  const reliedOn = new Set<CellIndex>();
  const kept: Proof[] = [];
  for (const proof of proofs.toReversed()) {
    if (![...proof.safe, ...proof.mined].some((cell) => isInSight(cell) || reliedOn.has(cell))) continue;
    kept.push(proof);
    for (const cell of [...proof.knownSafe, ...proof.knownMined]) reliedOn.add(cell);
  }
  return kept.reverse();
}

/** Only the easiest safe move, with the cells that it settles marked on the board; or else what a hint says. */
export function hintLines(messages: Messages, result: SolveResult, look: Look): string[] {
  const { position, flags } = result.board;
  const { hint } = result;
  const move = hint?.advice.kind === "safe" ? hint.advice : undefined;
  const argued = hint?.position ?? position;
  // The argument may run past the picture's sides, where there is nothing to draw on.
  const onBoard = (cells: readonly CellIndex[]) =>
    cells.map((cell) => toIndex(position, toCell(argued, cell))).filter((cell) => cell !== NO_CELL);
  const steps = move?.steps ?? [];
  const facts = steps.filter((step) => step.isFact);
  const chances = certainties(
    position,
    onBoard(facts.flatMap((step) => step.safe)),
    onBoard(facts.flatMap((step) => [...step.knownMined, ...step.mined])),
  );
  const undecidedFlags = flags.filter((cell) => Number.isNaN(chances[cell]));
  const { plainLegend, practiseWith } = cataloguesOf(messages).patternWords;
  const hardestStep = move && hardest(move.proofs);
  return [
    ...heatMap(position, chances, look, new Map(undecidedFlags.map((cell) => [cell, faceText("flag")]))),
    ...(move ? wrap(plainLegend, look.width) : []),
    ...hintSentences(messages, result).flatMap((sentence) => wrap(sentence, look.width)),
    ...numbered(
      steps.map((step) => stepText(messages, argued, step)),
      look.width,
    ),
    ...(hardestStep && hardestStep.grade > 1
      ? ["", practiseWith(`saper drill --pattern ${hardestStep.pattern}`)]
      : []),
  ];
}

function hintSentences(messages: Messages, { board, extent, sure, doubt, hint }: SolveResult): string[] {
  const say = cataloguesOf(messages).analysis;
  if (!hint) return [say.nothingInThisPart];
  const { advice } = hint;
  const { text } = describeHint(messages, { ...hint, step: WHERE });
  if (advice.kind === "guess") {
    if (extent !== "whole") return [say.nothingInThisPart];
    const needsTotal = !advice.best && board.position.mines === undefined;
    return needsTotal ? [say.nothingWithoutTotal, say.addTotal] : [text];
  }
  // A hint may be argued on a larger board than the one that `sure` counts its cells on.
  const cell = toIndex(board.position, toCell(hint.position, advice.cell));
  if (doubt && !sure.includes(cell)) return [say.hintOnlyIf(say.conditions[doubt]), text];
  if (extent === "part" && board.outside.includes(advice.cell)) return [text, say.pastTheCut];
  return [text];
}

/** What to say of the sides on which a picture does not show that the board ends. */
export function doubtfulSidesLines(
  messages: Messages,
  { extent }: SolveResult,
  mayGoOn: readonly Side[],
  { width }: Look,
): string[] {
  if (mayGoOn.length === 0) return [];
  const say = cataloguesOf(messages).analysis;
  const sides = mayGoOn.map((side) => say.sideNames[side]);
  const text = extent === "snip" ? say.mustGoOn(sides) : say.mayGoOn(sides, mayGoOn.join(","));
  return [...wrap(text, width), ""];
}

function safeButNotSure({ analysis, sure }: SolveResult): CellIndex[] {
  const isSure = new Set(sure);
  return analysis.safe.filter((cell) => !isSure.has(cell));
}

/** Each cell's chance of a mine where it is certain, and NaN elsewhere. */
function certainties(
  position: Position,
  safe: readonly CellIndex[],
  mined: readonly CellIndex[],
): Float64Array {
  const chances = new Float64Array(position.clues.length).fill(Number.NaN);
  for (const cell of mined) chances[cell] = 1;
  for (const cell of safe) chances[cell] = 0;
  return chances;
}

/** A cell that is in `signs` shows that sign in place of its chance. */
function heatMap(
  position: Position,
  chances: Float64Array,
  { width, colour }: Look,
  signs: ReadonlyMap<CellIndex, string>,
): string[] {
  const { clues } = position;
  const cellText = (cell: CellIndex) =>
    signs.get(cell) ?? (clues[cell] === COVERED ? chanceText(chances[cell]) : faceText(clues[cell]));
  const paint = (cell: CellIndex, text: string) =>
    colour && !Number.isNaN(chances[cell]) && !signs.has(cell)
      ? `\x1b[38;5;16;48;5;${heatOf(chances[cell])}m${text}\x1b[0m`
      : text;
  const cellWidth = chances.some((chance) => chance > 0 && chance < 1) ? 3 : 1;
  return [...bandedBoardLines(position, cellText, { cellWidth, paint, maxWidth: width }), ""];
}

function chanceText(chance: number): string {
  if (Number.isNaN(chance)) return "#";
  if (chance === 0) return "S";
  return chance === 1 ? "M" : `${wholePercent(chance)}%`;
}

function heatOf(chance: number): number {
  if (chance === 0) return HEAT.safe;
  return chance === 1 ? HEAT.mined : HEAT.risks[Math.floor(chance * HEAT.risks.length)];
}

function numbered(reasons: readonly string[], width: number): string[] {
  const margin = String(reasons.length).length + 2;
  const lines = reasons.flatMap((reason, at) =>
    wrap(reason, width - margin).map(
      (line, part) => (part === 0 ? `${at + 1}. ` : "").padStart(margin) + line,
    ),
  );
  return lines.length > 0 ? ["", ...lines] : [];
}
