import type { Size } from "../board/size.js";
import type { Messages } from "../i18n/en/index.js";
import type { JudgedMove } from "../review/review.js";
import type { Hint } from "../session/hint.js";
import type { Analysis } from "../solver/analyse.js";
import { type Caption, cellName, inBothForms, marking, sentences } from "./caption.js";

/** Where nothing is safe, any guess is as good as the best one. Undefined for a hint that needs no change. */
export function describeFairGuess(messages: Messages, { position, advice }: Hint): Caption | undefined {
  if (advice.kind !== "guess" || !advice.exact || !advice.best) return undefined;
  const { cell } = advice.best;
  const forms = inBothForms((namesCell) =>
    messages.fair.mayGuess(namesCell ? cellName(messages, position, cell) : undefined),
  );
  return { ...forms, marks: marking({ guess: [cell] }) };
}

/** What the odds on show mean in fair mode. */
export function describeFairOdds({ fair }: Messages, { exact, safe }: Analysis): string {
  if (!exact) return fair.tooTangled;
  return safe.length > 0 ? fair.oddsWithSafeCell : fair.oddsWithoutSafeCell;
}

/** Why a fair game was lost. Where cells are named, so is the safe one that was there. */
export function describeFairLoss(
  messages: Messages,
  size: Size,
  fatal: JudgedMove,
  namesCells: boolean,
): string {
  const { fair, explanation } = messages;
  const name = (cell: number) => (namesCells ? cellName(messages, size, cell) : undefined);
  if (fatal.verdict === "forced-guess") return fair.lostByChord;
  const cause = fatal.verdict === "needless-guess" ? fair.lostByNeedlessGuess : explanation.lostBy.blunder;
  const safeCell = fatal.explanation?.safeCell;
  return sentences(
    cause(name(fatal.subject)),
    namesCells && safeCell !== undefined && fair.wasSafe(name(safeCell)),
  );
}
