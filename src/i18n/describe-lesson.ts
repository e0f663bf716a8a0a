import type { Size } from "../board/size.js";
import { playBack, type Replay } from "../game/replay.js";
import type { JudgedMove } from "../review/review.js";
import type { Proof } from "../solver/proofs/proof.js";
import { type Caption, cellName, conclusionFirst, marking, proofCaption, sentences } from "./caption.js";
import type { Messages } from "./en/index.js";

/** Why the game was lost, in a sentence. */
export function describeLoss(messages: Messages, size: Size, fatal: JudgedMove): string {
  const { review, words } = messages;
  const cell = cellName(messages, size, fatal.subject);
  const cause = fatal.verdict === "safe" ? "blunder" : fatal.verdict;
  return sentences(
    fatal.action === "chord" && review.chordOnWrongFlag(cellName(messages, size, fatal.cell)),
    fatal.isFiftyFifty ? review.lostFiftyFifty(cell) : review.lostBy[cause](cell, words.percent(fatal.risk)),
  );
}

/**
 * What there was to see just before a move, a step at a time: why its cell was a mine, then the move
 * that was there and its proof; or the best guess. Empty for a safe move.
 */
export function describeLesson(messages: Messages, replay: Replay, move: JudgedMove): Caption[] {
  const { review, words } = messages;
  const { mine = [], safe = [], best } = move.lesson ?? {};
  const played = [move.subject];
  const name = (cell: number) => cellName(messages, replay.layout, cell);
  const position = playBack(replay, move.index).position();
  const caption = (proof: Proof) => proofCaption(messages, position, proof);
  const captions = conclusionFirst(mine).map(caption);

  const alternative = safe.at(-1)?.safe;
  if (alternative) {
    const [first, ...rest] = conclusionFirst(safe).map(caption);
    const marks = new Map([...marking({ played, safe: alternative }), ...first.marks]);
    captions.push({ text: sentences(review.wasSafe(name(alternative[0])), first.text), marks }, ...rest);
  } else if (move.isFiftyFifty) {
    captions.push({ text: review.wasFiftyFifty, marks: marking({ played }) });
  } else if (best) {
    const text =
      best.cell === move.subject
        ? review.wasBestGuess
        : review.betterGuess(name(best.cell), words.percent(best.risk));
    captions.push({ text, marks: marking({ guess: [best.cell], played }) });
  }
  return captions;
}
