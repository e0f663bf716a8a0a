import type { RecordedGame } from "../../formats/replay/event-player.js";
import { type GameSummary, type PlayedGame, UNKNOWN_DATE, type UnrankedReason } from "../record.js";

/** A stored game, with what another program must know so as not to take its time for a record. */
export function recordedGameOf({ summary, replay }: PlayedGame): RecordedGame {
  const { player, mode, timeMs } = summary;
  const startedAt = summary.startedAt === UNKNOWN_DATE ? undefined : summary.startedAt;
  return { replay: { ...replay, endMs: timeMs }, player, startedAt, mode, unfair: whyNoRecord(summary) };
}

function whyNoRecord({ unranked }: GameSummary): RecordedGame["unfair"] {
  const has = (...reasons: UnrankedReason[]) => unranked.some((reason) => reasons.includes(reason));
  if (has("hint", "undo", "cheat")) return "cheat";
  if (has("other-rules")) return "other-rules";
  if (has("seed", "given-board", "retry", "daily-again", "known-board")) return "known-board";
  return undefined;
}
