import { readFileSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { errorsFrom, messageOf } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { exportText } from "../../history/transfer/export.js";
import { Importer, type ImportProgress, type Source } from "../../history/transfer/import.js";
import type { ImportReport } from "../../history/transfer/import-report.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import type { Language } from "../../i18n/languages.js";
import { importJobs } from "../../jobs/importing.js";
import { inlineJobs } from "../../jobs/inline.js";
import { fileError } from "../../node/files/file-error.js";
import { filesIn, isFolder } from "../../node/files/folder.js";
import { replaceFile, type Write } from "../../node/files/replace-file.js";
import { dieOf } from "../../node/signals.js";
import { bulkJobs, threadCount } from "../../node/threads/jobs.js";
import { Progress } from "../../terminal/progress.js";
import { outputWidth, wrap } from "../../terminal/text.js";
import { TRAINING_COLLECTIONS } from "../../training/log.js";
import { describeImport } from "../../wording/import.js";
import { reportFailure } from "../failure.js";
import { isGameLink } from "../input/sources.js";
import { inputName, isStandardStream, note, print, printLines, readChunks } from "../io.js";
import { openHistory, openStore } from "./store.js";

const BAR_WIDTH = 20;

/** A file that fails does not stop the others. Ctrl-C keeps what is done. */
export async function importFiles(
  language: Language,
  paths: readonly string[],
  isGuest: boolean,
): Promise<void> {
  const words = CATALOGUES[language].importWords;
  const { store, ...listing } = await openHistory(CATALOGUES[language]);
  const progress = new Progress();
  const jobs = bulkJobs();
  const threads = threadCount();
  // Starting a thread would take longer than one replay does.
  const isOneFile = paths.length === 1 && !isFolder(paths[0]) && !/\.evfs$/i.test(paths[0]);
  const importer = new Importer(store, listing, {
    ...importJobs(isOneFile ? inlineJobs : jobs),
    threads,
    isGuest,
    collections: TRAINING_COLLECTIONS,
    onProgress: (state) => progress.update(() => barOf(state) + words.importing(state.games)),
  });

  const sources = paths.map(sourceAt);
  let stop = () => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  process.once("SIGINT", stop);
  let isFinished = false;
  try {
    const importing = jobs.withThreads(threads, () => importer.import(sources));
    isFinished = await Promise.race([importing.then(() => true), stopped.then(() => false)]);
    if (!isFinished) await importer.stop();
  } finally {
    process.off("SIGINT", stop);
    progress.clear();
  }
  for (const report of importer.reports) await tell(language, report);
  if (!isFinished) {
    note(words.stopped);
    dieOf("SIGINT");
  } else if (process.stdout.isTTY && !isGuest && importer.reports.some(({ added }) => added > 0)) {
    note(words.seeStats);
  }
}

function sourceAt(path: string): Source {
  if (isGameLink(path)) return { name: "#game=…", read: () => Readable.from([Buffer.from(path)]) };
  const fileAt = (file: string | Buffer) => ({ name: inputName(file), read: () => readChunks(file) });
  if (isStandardStream(path) || !isFolder(path)) return fileAt(path);
  const files = filesIn(path, (folder, error) => reportFailure(fileError("read", folder, error)));
  return { name: path, files: files.map(fileAt) };
}

/** One file has no bar: its length in games is not known. */
function barOf({ filesDone, files }: ImportProgress): string {
  if (files < 2) return "";
  const bar = "#".repeat(Math.floor((BAR_WIDTH * filesDone) / files)).padEnd(BAR_WIDTH, "-");
  return `[${bar}] ${Math.floor((100 * filesDone) / files)}%  `;
}

async function tell(language: Language, report: ImportReport): Promise<void> {
  for (const warning of report.warnings) note(`saper: ${messageOf(warning, language)}`);
  for (const problem of report.problems) reportFailure(problem);
  const summary = describeImport(language, report);
  if (summary) await printLines(wrap(summary, outputWidth()));
}

export async function exportGames(
  language: Language,
  path: string | undefined,
  withTraining: boolean,
): Promise<void> {
  const words = CATALOGUES[language].importWords;
  const store = openStore(CATALOGUES[language]);
  const progress = new Progress();
  const isOnScreen = isStandardStream(path) && process.stdout.isTTY;
  let games = 0;
  const onProgress = (done: number) => {
    games = done;
    if (!isOnScreen) progress.update(() => words.exporting(done));
  };
  const writeAll = async (write: Write) => {
    const pieces = exportText(store, store.scan(), withTraining ? TRAINING_COLLECTIONS : [], onProgress);
    let isEmpty = true;
    for await (const piece of pieces) {
      isEmpty &&= piece === "";
      await write(Buffer.from(piece));
    }
    if (isEmpty && !isStandardStream(path)) refuseToEmptyExport(path);
  };
  await (isStandardStream(path) ? writeAll(print) : replaceFile(path, writeAll)).finally(() =>
    progress.clear(),
  );
  if (!isStandardStream(path)) note(words.exported(printable(path), games));
}

/** On a new computer, "export" typed for "import" would erase the only copy of the games. */
function refuseToEmptyExport(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path).includes('{"version":'))
    throw errorsFrom(HISTORY_ERRORS)("file", (say) => say.wouldEmptyExport(printable(path)));
}
