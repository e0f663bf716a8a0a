import type { RushModel } from "../../../app/rush/model.js";
import type { RushFigure, RushResult } from "../../../app/rush/result.js";
import { CATALOGUES } from "../../../i18n/catalogues.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, PLAIN, REVERSE, type Style } from "../tty/style.js";
import type { Host } from "../view.js";
import { drawCentred, paragraph, type StyledLine } from "./lines.js";

/** The digits from 0 to 9, side by side. */
const LARGE_DIGITS = [
  "### ##. ### ### #.# ### ### ### ### ###",
  "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.#",
  "#.# .#. ### ### ### ### ### ..# ### ###",
  "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
  "### ### ### ### ..# ### ### ..# ### ###",
].map((row) => row.split(" "));

/** With fewer lines than this, the score is written in ordinary digits. */
const HEIGHT_FOR_LARGE_DIGITS = 20;
const MOST_STUMBLES_LISTED = 5;

export function drawRushResult(canvas: Canvas, host: Host, model: RushModel, result: RushResult): void {
  const { theme } = host;
  const words = CATALOGUES[host.language].rush;
  const { heading, score, standing, isNewBest, figures, stumbles } = result;
  const inALine = (list: readonly RushFigure[]): StyledLine =>
    list.flatMap(
      ({ label, value }): StyledLine => [
        [`  ${label} `, theme.faint],
        [`${value} `, BOLD],
      ],
    );
  const scoreLines: StyledLine[] =
    canvas.height >= HEIGHT_FOR_LARGE_DIGITS
      ? [[], ...largeNumber(score, isNewBest ? theme.good : theme.key), [], [[words.solved(score)]]]
      : [[[`${score} ${words.solved(score)}`, BOLD]]];
  const lines: StyledLine[] = [
    [[heading, BOLD]],
    ...scoreLines,
    ...paragraph(canvas, standing, isNewBest ? theme.good : PLAIN),
    ...model.problems.flatMap((problem) => paragraph(canvas, problem, theme.warning)),
    [],
    inALine(figures),
    ...(model.bests.length > 0
      ? [[[`${words.bestScores}:`, theme.faint] as const, ...inALine(model.bests)]]
      : []),
    [],
    stumbles.length > 0
      ? [[`${words.stumbles} (${stumbles.length})`, BOLD]]
      : [[words.noStumbles, theme.faint]],
  ];
  const bottom = canvas.height - 2;
  const listed = stumbles.slice(0, Math.max(Math.min(bottom - lines.length, MOST_STUMBLES_LISTED), 0));
  let y = Math.max((bottom - lines.length - listed.length) >> 1, 0);
  for (const line of lines) if (y <= bottom) drawCentred(canvas, y++, line);
  for (const [at, { index, label, detail, isRight }] of listed.entries()) {
    drawCentred(canvas, y + at, [
      [`${words.board(index + 1)}  `, theme.faint],
      [`${label}  `],
      [detail, isRight ? theme.warning : theme.bad],
    ]);
    canvas.buttons.push({ x: 0, y: y + at, width: canvas.width, height: 1, click: () => model.lookAt(at) });
  }
}

/** Drawn in reversed spaces, which every terminal has. */
function largeNumber(number: number, style: Style): StyledLine[] {
  return LARGE_DIGITS.map((row) => {
    const dots = [...String(number)].map((digit) => row[Number(digit)]).join(".");
    return [...dots].map((dot) => ["  ", dot === "#" ? style | REVERSE : PLAIN] as const);
  });
}
