import type { Mode } from "../../board/modes.js";
import { COVERED, type Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { faceText } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { wholePercent } from "../../i18n/numbers.js";
import { advise } from "../../jobs/advice.js";
import { chooseMove } from "../../library/solve.js";
import { WHERE } from "../../session/hint.js";
import { type Analysis, analyse } from "../../solver/analyse.js";
import { eachProof } from "../../solver/proofs/explain.js";
import { hardest, type Proof } from "../../solver/proofs/proof.js";
import { stepText } from "../../wording/argument.js";
import { cellNames } from "../../wording/caption.js";
import { describeGuess } from "../../wording/guess.js";
import { describeHint } from "../../wording/hint.js";
import { describeProof } from "../../wording/proof.js";
import { bandedBoardLines } from "../board-text.js";
import { wrap } from "../text.js";

interface Options {
  readonly best?: boolean;
  readonly hint?: boolean;
  /** Cells that a hint is never about. */
  readonly outside?: readonly CellIndex[];
  readonly mode?: Mode;
  /** The terminal's columns. */
  readonly width: number;
  readonly colour: boolean;
}

const MAX_REASONS = 1000;

/** Backgrounds from the 256-colour palette: safe, the risks from low to high, and mined. */
const HEAT = { safe: 41, risks: [194, 230, 229, 228, 222, 221, 215, 216, 210, 210], mined: 196 };

/** A position for a person: the board with what is proven and the odds, and the reasons under it. */
export function solutionLines(
  messages: Messages,
  { position, flags }: MarkedPosition,
  options: Options,
): string[] {
  if (options.hint) return hintLines(messages, { position, flags }, options);
  const { report } = messages.proofs;
  const analysis = analyse(position);
  const proofs = worthTelling(position, analysis, flags);
  // Past the budget, a pattern can prove a cell that the analysis did not reach.
  const safe = [...new Set(proofs.flatMap((proof) => proof.safe).concat(analysis.safe))];
  const mined = [...new Set(proofs.flatMap((proof) => proof.mined).concat(analysis.mined))];
  const chances = analysis.chances ?? new Float64Array(position.clues.length).fill(Number.NaN);
  for (const cell of safe) chances[cell] = 0;
  for (const cell of mined) chances[cell] = 1;
  const wrongFlags = flags.filter((cell) => chances[cell] === 0);
  const best = options.best && chooseMove(position, safe, mined, options.mode);

  const remarks = [
    analysis.chances ? report.legend : report.legendWithoutOdds,
    report.proven(safe.length, mined.length),
    wrongFlags.length > 0 &&
      messages.hint.wrongFlags(wrongFlags.length, cellNames(messages, position, wrongFlags)),
    !analysis.exact && (analysis.chances ? report.estimated : report.incomplete),
    !analysis.chances && report.totalWouldAdd,
    best && describeGuess(messages, position, best),
  ].filter((remark) => typeof remark === "string");
  return [
    ...heatMap(position, chances, options),
    ...remarks.flatMap((remark) => wrap(remark, options.width)),
    ...numbered(
      proofs.slice(0, MAX_REASONS).map((proof) => describeProof(messages, position, proof)),
      options.width,
    ),
    ...(proofs.length > MAX_REASONS ? wrap(report.moreReasons, options.width) : []),
  ];
}

/** Only the easiest safe move, with the cells that it settles marked on the board; or else what a hint says. */
function hintLines(messages: Messages, { position, flags }: MarkedPosition, options: Options): string[] {
  const advice = advise({ position, flags, near: 0, outside: options.outside });
  const hint = { position, advice, step: WHERE };
  const steps = advice.kind === "safe" ? advice.steps : [];
  const chances = new Float64Array(position.clues.length).fill(Number.NaN);
  for (const { safe, mined, knownMined } of steps.filter((step) => step.isFact)) {
    for (const cell of [...knownMined, ...mined]) chances[cell] = 1;
    for (const cell of safe) chances[cell] = 0;
  }
  const { plainLegend, practiseWith } = CATALOGUES[messages.words.language].patternWords;
  const hardestStep = advice.kind === "safe" ? hardest(advice.proofs) : undefined;
  return [
    ...heatMap(position, chances, options, flags),
    ...(hardestStep ? wrap(plainLegend, options.width) : []),
    ...wrap(describeHint(messages, hint).text, options.width),
    ...numbered(
      steps.map((step) => stepText(messages, position, step)),
      options.width,
    ),
    ...(hardestStep && hardestStep.grade > 1
      ? ["", practiseWith(`saper drill --pattern ${hardestStep.pattern}`)]
      : []),
  ];
}

/** `flags` are shown on the cells that have no chance. */
function heatMap(
  position: Position,
  chances: Float64Array,
  { width, colour }: Options,
  flags: readonly CellIndex[] = [],
): string[] {
  const { clues } = position;
  const shownFlags = new Set(flags.filter((cell) => Number.isNaN(chances[cell])));
  const cellText = (cell: CellIndex) => {
    if (shownFlags.has(cell)) return faceText("flag");
    return clues[cell] === COVERED ? chanceText(chances[cell]) : faceText(clues[cell]);
  };
  const paint = (cell: CellIndex, text: string) =>
    colour && !Number.isNaN(chances[cell])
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

/** The player needs no telling why a mine that they flagged is one, if a single clue shows it. */
function worthTelling(position: Position, analysis: Analysis, flags: readonly CellIndex[]): Proof[] {
  const flagged = new Set(flags);
  const proofs: Proof[] = [];
  for (const proof of eachProof(position, analysis)) {
    if (proof.pattern === "full" && proof.mined.every((cell) => flagged.has(cell))) continue;
    if (proofs.push(proof) > MAX_REASONS) break;
  }
  return proofs;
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
