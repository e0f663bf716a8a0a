import type { RecordedGame } from "../../formats/replay/event-player.js";
import type { GameSummary, PlayedGame, UnrankedReason } from "../record.js";

/** A stored game, with what another program must know so as not to take its time for a record. */
export function recordedGameOf({ summary, replay }: PlayedGame): RecordedGame {
  const { player, startedAt, mode, timeMs } = summary;
  return { replay: { ...replay, endMs: timeMs }, player, startedAt, mode, unfair: whyNoRecord(summary) };
}

function whyNoRecord({ unranked }: GameSummary): RecordedGame["unfair"] {
  const has = (...reasons: UnrankedReason[]) => unranked.some((reason) => reasons.includes(reason));
  if (has("hint", "undo", "cheat")) return "cheat";
  if (has("other-rules")) return "other-rules";
  if (has("seed", "given-board", "retry", "daily-again", "known-board")) return "known-board";
  return undefined;
}
