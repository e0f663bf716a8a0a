import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable } from "../base/text.js";
import type { Replay } from "../game/replay.js";
import { exportLines } from "../history/export.js";
import { Importer, type Source } from "../history/import.js";
import { describeImport } from "../i18n/describe-history.js";
import type { Messages } from "../i18n/en/index.js";
import { replaceFile, type Write } from "../node/files/replace-file.js";
import { isStoredFile } from "../node/storage/folders.js";
import type { Findings } from "../review/verdict.js";
import { Progress } from "../terminal/progress.js";
import { EXIT_FAILURE, reportFailure } from "./failure.js";
import { openHistory } from "./history-store.js";
import { inputName, isStandardStream, note, print, printLines, readChunks } from "./io.js";

const WRITE_LENGTH = 2 ** 16;

/** A file that fails does not stop the others. */
export async function importFiles(messages: Messages, paths: readonly string[]): Promise<void> {
  const { store, games } = await openHistory(messages);
  const importer = new Importer(store, games, {
    review: (replay) => review(messages, replay),
    restores: true,
  });
  for (const path of paths) {
    const progress = new Progress();
    try {
      const source = await openSource(path);
      const report = await importer
        .import(source, (count) => progress.update(() => messages.history.importing(source.name, count)))
        .finally(() => progress.clear());
      for (const problem of report.problems) note(`saper: ${problem}`);
      if (report.unread > 0) process.exitCode = EXIT_FAILURE;
      await printLines([describeImport(messages, source.name, report)]);
    } catch (error) {
      reportFailure(error);
    }
  }
}

async function review(messages: Messages, replay: Replay): Promise<Findings> {
  const { reviewWithProgress } = await import("./judge.js");
  const { findingsOf } = await import("../review/findings.js");
  return findingsOf(reviewWithProgress(messages, replay));
}

/** Reads as much as a replay may be, and a little more. An export can go on from there, to any length. */
async function openSource(path: string): Promise<Source> {
  const rest = readChunks(path);
  const chunks: Uint8Array[] = [];
  for (let length = 0; length <= MAX_FILE_BYTES; ) {
    const { done, value } = await rest.next();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  return { name: inputName(path), head: Buffer.concat(chunks), rest };
}

export async function exportGames(messages: Messages, path: string | undefined): Promise<void> {
  if (!isStandardStream(path) && isStoredFile(path)) {
    throw new SaperError(
      "file",
      `cannot write ${path}: the history itself is kept there. Choose another name.`,
    );
  }
  const { store, games } = await openHistory(messages);
  const progress = new Progress();
  const isOnScreen = isStandardStream(path) && process.stdout.isTTY;
  const writeGames = async (write: Write) => {
    let waiting = "";
    let count = 0;
    for await (const line of exportLines(store, games)) {
      waiting += `${line}\n`;
      count++;
      if (waiting.length < WRITE_LENGTH) continue;
      await write(Buffer.from(waiting));
      waiting = "";
      if (!isOnScreen) progress.update(() => messages.history.exporting(count));
    }
    await write(Buffer.from(waiting));
  };
  await (isStandardStream(path) ? writeGames(print) : replaceFile(path, writeGames)).finally(() =>
    progress.clear(),
  );
  if (!isStandardStream(path)) note(messages.history.exported(printable(path), games.length));
}
