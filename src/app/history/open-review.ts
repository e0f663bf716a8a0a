import type { GameSummary } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Habit } from "../../review/time-parts.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import type { App } from "../app.js";

/**
 * Shows the review of a stored game, or gives a sentence that says why it cannot. With an `example`, the review
 * opens at the move that best shows it.
 */
export async function openReview(
  app: App,
  game: GameSummary,
  example?: Habit | Pattern,
): Promise<string | undefined> {
  const words = CATALOGUES[app.language].historyScreen;
  try {
    const [record] = await app.store.withReplays([game]);
    const { replay, start } = await app.store.withPointer(record);
    if (!replay) return game.bbbv === undefined ? words.noMoves : words.lostMoves;
    app.show({ name: "review", game: { summary: game, replay, start }, example });
    return undefined;
  } catch (error) {
    return app.describeFailure(error);
  }
}
