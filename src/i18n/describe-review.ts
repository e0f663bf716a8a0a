import type { Size } from "../board/size.js";
import { playBack, type Replay } from "../game/replay.js";
import { isMistake, longestThoughts, missedPatterns } from "../review/findings.js";
import type { JudgedMove, Review } from "../review/review.js";
import type { Proof } from "../solver/proofs/proof.js";
import { type Caption, cellName, conclusionFirst, marking, proofCaption, sentences } from "./caption.js";
import type { Figure } from "./describe-session.js";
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

/** The whole game, in a sentence. */
export function describeVerdict(messages: Messages, size: Size, { score, moves }: Review): string {
  const fatal = moves.find((move) => move.isFatal);
  if (fatal) return describeLoss(messages, size, fatal);
  const mistakes = moves.filter(isMistake).length;
  if (score.result !== "won") return messages.review.unfinished(mistakes);
  const forced = moves.filter((move) => move.verdict === "forced-guess").length;
  return forced + mistakes === 0
    ? messages.review.wonCleanly
    : messages.review.wonWithGuesses(forced, mistakes);
}

/** A move's time, cell, verdict and risk. */
export function describeMove(messages: Messages, size: Size, move: JudgedMove): string {
  const { review, words } = messages;
  const risk = `${move.isEstimate ? "~" : ""}${words.percent(move.risk)}`;
  const cell = cellName(messages, size, move.cell);
  return review.move(
    words.seconds(move.timeMs),
    review.actions[move.action],
    cell,
    words.verdicts[move.verdict],
    risk,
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

const THOUGHTS_SHOWN = 3;

/** What a review adds to `describeScore`. */
export function describeDetails(messages: Messages, size: Size, whole: Review): Figure[] {
  const { review, words, play, proofs } = messages;
  const { openings, islands, leftClicks, rightClicks, chordClicks } = whole.score;
  const missed = missedPatterns(whole);
  const patterns = [...new Set(missed)]
    .map((pattern) => ({ pattern, count: missed.filter((other) => other === pattern).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ pattern, count }) => `${proofs.patterns[pattern]}${count > 1 ? ` x${count}` : ""}`);
  const thoughts = longestThoughts(whole, THOUGHTS_SHOWN).map((move) =>
    review.thought(words.seconds(move.thoughtMs), cellName(messages, size, move.cell)),
  );
  const figures: Figure[] = [
    [play.figures.openings, `${openings}`],
    [play.figures.islands, `${islands}`],
    [play.figures.clicks, play.clicks(leftClicks, rightClicks, chordClicks)],
    [review.patternsMissed, patterns.join(", ")],
    [review.longestThoughts, thoughts.join(", ")],
  ];
  return figures.filter(([, value]) => value !== "");
}
