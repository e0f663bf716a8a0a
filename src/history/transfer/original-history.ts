// history.txt, as the original console game keeps it: a win a line, such as "73 1685000000 1".

import { errorsFrom } from "../../base/error.js";
import { quote } from "../../base/text.js";
import { LEVELS } from "../../board/levels.js";
import { ASSUMED_MODE } from "../../board/modes.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import { type GameSummary, LATEST_TIME_MS } from "../record.js";
import { contentId } from "../storage/content-id.js";

const ORIGINAL_LEVELS = [LEVELS.easy, LEVELS.normal, LEVELS.hard];

/** A longer game is a start time in the wrong column. */
const SECONDS_IN_A_YEAR = 365 * 24 * 3600;

export function parseOriginalLine(line: string): GameSummary {
  const refusal = (cause: "notThreeNumbers" | "unknownLevel" | "overAYear" | "tooLate") =>
    errorsFrom(HISTORY_ERRORS)("bad-input", (say) => say[cause](quote(line)));
  const numbers = splitFields(line).map((field) => (/^\d+(\.0+)?$/.test(field) ? Number(field) : Number.NaN));
  if (numbers.length !== 3 || numbers.some(Number.isNaN)) throw refusal("notThreeNumbers");
  const [seconds, start, level] = numbers;
  const spec = ORIGINAL_LEVELS[level - 1];
  if (!spec) throw refusal("unknownLevel");
  if (seconds > SECONDS_IN_A_YEAR) throw refusal("overAYear");
  if (start * 1000 > LATEST_TIME_MS) throw refusal("tooLate");
  return {
    id: contentId("history.txt", seconds, start, level),
    startedAt: start * 1000,
    ...spec,
    mode: ASSUMED_MODE,
    origin: "imported",
    result: "won",
    timeMs: seconds * 1000,
    unranked: [],
    importedFrom: "history.txt",
  };
}

/** A spreadsheet that saved the file may have added quotes, other separators and empty cells. */
export function splitFields(line: string): string[] {
  return line.match(/[^\s,;"]+/g) ?? [];
}
