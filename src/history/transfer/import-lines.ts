// Files that hold a game or a record on each line: exports, and the original game's history.txt.
import { messageOf, SaperError } from "../../base/error.js";
import { MAX_FILE_BYTES } from "../../base/limits.js";
import { type InputLine, readLines } from "../../base/text.js";
import type { Collection } from "../storage/collection.js";
import { addProblem, errorInFile, type ImportReport, importError, type NoteText } from "./import-report.js";
import { parseOriginalLine, splitFields } from "./original-history.js";
import {
  gameOfFields,
  type PortableGame,
  type PortableRecord,
  parseFields,
  recordOfFields,
} from "./portable.js";

/** A file that starts with this many bad lines is some other file, and may have millions more. */
const MAX_LEADING_PROBLEMS = 1000;
/** An export this short has each of its bad lines named, even if it has no good one. */
const SHORT_EXPORT_LINES = 10;

export type ImportedItem = PortableGame | PortableRecord;

interface LineImport {
  /** What an export may hold beside games. */
  readonly collections: readonly Collection<unknown>[];
  /** Bad lines are added to it. */
  readonly report: ImportReport;
  isStopped(): boolean;
  merge(entry: ImportedItem): Promise<void>;
  /** Hears that the file as a whole could not be read. */
  fail(error: unknown): void;
}

/** Merges each good line. A file with only bad ones is one failure, not one for each line. */
export async function importLines(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  { collections, report, isStopped, merge, fail }: LineImport,
): Promise<void> {
  const problems: SaperError[] = [];
  let [good, bad, isExport, isBinary] = [0, 0, false, false];
  const lines = readLines(chunks, MAX_FILE_BYTES);
  while (!isStopped() && (good > 0 || bad < MAX_LEADING_PROBLEMS)) {
    const line = (await lines.next().catch(fail))?.value;
    if (!line) break;
    const entry = parseLine(line, collections);
    if (entry instanceof SaperError) {
      bad++;
      isExport ||= /^\s*\{"version":\d+,/.test(line.text);
      isBinary ||= /[\0\ufffd]/.test(line.text);
      const atLine: NoteText = (say, language) => `${say.line(line.number)}: ${messageOf(entry, language)}`;
      addProblem(problems, errorInFile(name, entry.code, atLine));
    } else if (entry) {
      good++;
      await merge(entry);
    }
  }
  if (good > 0 || bad === 0 || (isExport && bad <= SHORT_EXPORT_LINES)) {
    report.unread += bad;
    for (const problem of problems) addProblem(report.problems, problem);
  } else if (isBinary) fail(errorInFile(name, "unsupported", (say) => say.noGames));
  else {
    const ending: NoteText = (say) => (bad < MAX_LEADING_PROBLEMS ? say.noOtherLine : say.notReadOn(bad));
    const whole: NoteText = (say, language) => `${messageOf(problems[0], language)} ${ending(say, language)}`;
    fail(importError("unsupported", whole));
  }
}

/** A line's game or record, or what is wrong with it; undefined if it is blank. */
function parseLine(
  line: InputLine,
  collections: readonly Collection<unknown>[],
): ImportedItem | SaperError | undefined {
  if (line.isTooLong) return importError("over-limit", (say) => say.lineTooLong);
  // Ctrl-Z ends a file that Windows' `copy` has joined.
  const text = line.text.replace("\x1a", "").trim();
  try {
    if (!/^[[{]/.test(text)) {
      return splitFields(text).length > 0 ? { record: { summary: parseOriginalLine(text) } } : undefined;
    }
    const fields = parseFields(text);
    return "collection" in fields ? recordOfFields(fields, collections) : gameOfFields(fields);
  } catch (error) {
    if (error instanceof SaperError) return error;
    throw error;
  }
}
