import { type Size, toCell } from "../board/size.js";
import type { Messages } from "../i18n/en/index.js";
import type { BestMove, Reason } from "../solver/guess/best-move.js";

/** The best move in full sentences: the cell, its risk and the reason. */
export function describeGuess(
  messages: Messages,
  size: Size,
  { cell, risk, reason }: BestMove,
  namesCell = true,
): string {
  const { guesses, words } = messages;
  const name = namesCell ? words.cell(toCell(size, cell)) : undefined;
  if (reason.kind === "safe") return guesses.safe(name);
  if (reason.kind === "start")
    return reason.opensArea ? guesses.startInside(name) : guesses.startInCorner(name);
  if (reason.kind === "estimate") return guesses.estimate(name, words.percent(risk));
  return guesses.guess(name, words.percent(risk), why(messages, reason));
}

function why(
  { guesses, words }: Messages,
  reason: Exclude<Reason, { kind: "safe" | "start" | "estimate" }>,
): string {
  switch (reason.kind) {
    case "fifty-fifty":
    case "safest":
    case "progress":
    case "follow-up":
      return guesses.reasons[reason.kind];
    case "endgame":
      return guesses.reasons[reason.kind](words.percent(reason.winChance));
    case "trap":
    case "look-ahead":
      return guesses.reasons[reason.kind](words.percent(reason.leastRisk));
  }
}
