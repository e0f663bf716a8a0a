import { errorsFrom, messageOf, type Translations } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { ASSUMED_MODE } from "../../board/modes.js";
import { type FileContent, readGameOrBoard } from "../../formats/read.js";
import { withThinPointer } from "../../game/pointer.js";
import { score } from "../../game/replay.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import { inEachLanguage } from "../../i18n/languages.js";
import { guestGameOf } from "../friends/linked-games.js";
import { LATEST_TIME_MS, MAX_NAME_LENGTH, type PlayedGame, UNKNOWN_DATE } from "../record.js";
import { contentId } from "../storage/content-id.js";
import { packReplay } from "../storage/packed-replay.js";

export interface ReplayFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReplayGame {
  readonly record: PlayedGame;
  readonly warning?: Translations;
}

/** A replay file as the history keeps it, in plain data that can cross threads. */
export function readReplay({ name, bytes }: ReplayFile): ReplayGame {
  const reading = readGameOrBoard(bytes, name);
  const title = printable(name);
  if (reading.kind !== "game")
    throw errorsFrom(HISTORY_ERRORS)("unsupported", (say) => `${title}: ${say.noGames}`);
  const { warning, replay } = reading;
  return {
    record: recordOfReplay({ ...reading, replay: withThinPointer(replay) }),
    warning: warning && inEachLanguage((language) => `${title}: ${messageOf(warning, language)}`),
  };
}

/** Another program's game as one of ours. */
export function recordOfReplay(reading: FileContent & { kind: "game" }): PlayedGame {
  if (reading.link) return guestGameOf(reading.link);
  const { replay, format, player, unfair, startedAt = Number.NaN } = reading;
  const { width, height, mines } = replay.layout;
  const { result, timeMs, bbbv } = score(replay);
  const { layout, moves } = packReplay(replay);
  return {
    replay,
    summary: {
      id: contentId("replay", width, height, layout, moves),
      startedAt: startedAt >= 0 && startedAt <= LATEST_TIME_MS ? Math.floor(startedAt) : UNKNOWN_DATE,
      width,
      height,
      mines,
      mode: reading.mode ?? ASSUMED_MODE,
      origin: "imported",
      result,
      timeMs,
      bbbv,
      unranked: unfair ? ["imported", unfair] : ["imported"],
      importedFrom: format,
      player: printable(player?.trim().slice(0, MAX_NAME_LENGTH) ?? "") || undefined,
    },
  };
}
