import { SaperError } from "../base/error.js";
import { readGameOrBoard } from "../formats/read.js";
import type { Replay } from "../game/replay.js";
import { reviewGame } from "../review/review.js";
import { Game, replayOf } from "./game.js";
import { type GameReview, publishReview } from "./game-review.js";

/**
 * Judges each move of a game, or of the bytes of an AVF, EVF, RMV or RAWVF file.
 * A game that is still going on counts as abandoned, and its layout is given away.
 *
 * @throws SaperError `bad-input` or `unsupported`, naming the format and the cause.
 */
export function review(source: Game | Uint8Array): GameReview {
  const replay = replayFrom(source);
  return publishReview(replay, reviewGame(replay));
}

function replayFrom(source: Game | Uint8Array): Replay {
  if (source instanceof Game) {
    const replay = replayOf(source);
    if (replay) return replay;
    throw new SaperError("bad-input", "no cell has been opened yet, so there is nothing to review.");
  }
  const reading = source instanceof Uint8Array ? readGameOrBoard(source) : undefined;
  if (reading?.kind === "game") return reading.replay;
  throw new SaperError("bad-input", "review takes a Game, or the bytes of a replay file.");
}
