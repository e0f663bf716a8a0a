import { printable } from "../base/text.js";
import { ASSUMED_MODE } from "../board/modes.js";
import type { Reading } from "../formats/read.js";
import { type Replay, score } from "../game/replay.js";
import { contentId } from "./content-id.js";
import { packReplay } from "./packed-replay.js";
import { type GameRecord, LATEST_TIME_MS, MAX_NAME_LENGTH } from "./record.js";

/** Another program's game as one of ours. Where the file gives no usable date, it is dated now. */
export function recordOfReplay(reading: Reading & { kind: "game" }): GameRecord & { replay: Replay } {
  const { replay, format, player, startedAt = Number.NaN } = reading;
  const { width, height, mines } = replay.layout;
  const { result, timeMs, bbbv } = score(replay);
  const { layout, moves } = packReplay(replay);
  return {
    replay,
    summary: {
      id: contentId("replay", width, height, layout, moves),
      startedAt: startedAt >= 0 && startedAt <= LATEST_TIME_MS ? Math.floor(startedAt) : Date.now(),
      width,
      height,
      mines,
      // The ranked programs keep only the first cell safe.
      mode: ASSUMED_MODE,
      origin: "imported",
      result,
      timeMs,
      bbbv,
      unranked: ["imported"],
      importedFrom: format,
      player: printable(player?.trim().slice(0, MAX_NAME_LENGTH) ?? "") || undefined,
    },
  };
}
