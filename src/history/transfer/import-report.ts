import { errorsFrom, type SaperError } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import type { MergeCounts } from "./merger.js";

const MAX_PROBLEMS_NAMED = 100;

/** What became of one file or folder. */
export interface ImportReport extends MergeCounts {
  readonly name: string;
  /** Lines that could not be read. */
  unread: number;
  /** Game links that could not be read. */
  badLinks: number;
  /** Files, or games of a set, that could not be read. */
  failed: number;
  /** A folder's files that are neither replays nor histories. */
  others: number;
  /** The first hundred failures, each naming its file. */
  readonly problems: SaperError[];
  /** What was passed over in games that were read all the same. */
  readonly warnings: SaperError[];
}

export function emptyReport(name: string): ImportReport {
  const fresh = { added: 0, addedGuests: 0, repeated: 0, records: 0 };
  const again = { known: 0, restored: 0, madeGuests: 0, madeOwn: 0, corrected: 0, pointers: 0, removed: 0 };
  return {
    name,
    ...fresh,
    ...again,
    unread: 0,
    badLinks: 0,
    failed: 0,
    others: 0,
    problems: [],
    warnings: [],
  };
}

export function addProblem(problems: SaperError[], problem: SaperError): void {
  if (problems.length < MAX_PROBLEMS_NAMED) problems.push(problem);
}

export const importError = errorsFrom(HISTORY_ERRORS);

export type NoteText = Parameters<typeof importError>[1];

export function errorInFile(name: string, code: SaperError["code"], word: NoteText): SaperError {
  return importError(code, (say, language) => `${printable(name)}: ${word(say, language)}`);
}
