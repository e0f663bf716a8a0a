// The browser's files, in and out of the history.
import { HistoryTransfer } from "../app/history/transfer.js";
import { SaperError } from "../base/error.js";
import { MAX_FOLDER_DEPTH } from "../base/limits.js";
import { printable } from "../base/text.js";
import type { Source, SourceFile } from "../history/transfer/import.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import { HISTORY_ERRORS } from "../i18n/errors.js";
import { MAX_BULK_THREADS } from "../jobs/runner.js";
import type { PageApp } from "./app.js";

const EXPORT_NAME = "saper-history.jsonl";
const CHUNK_BYTES = 2 ** 20;
/** More files than this are reported together, like a folder. */
const FILES_NAMED = 3;

/** History is a lasting screen, so an import goes on while the player is elsewhere. */
export function transferOf(app: PageApp): HistoryTransfer {
  return app.navigation.lasting("history").keep(HistoryTransfer, () => new HistoryTransfer(app));
}

/** Imports files, which may be those of a chosen folder, and dropped folders. */
export async function importFiles(
  app: PageApp,
  files: readonly File[],
  folders: readonly FileSystemEntry[] = [],
): Promise<void> {
  // The switch is read at once, because its panel may close while a folder is being listed.
  const { isGuest } = transferOf(app);
  const loose = files.map((file) => sourceOf(app, file.webkitRelativePath || file.name, async () => file));
  const [chosenFolder] = files[0]?.webkitRelativePath.split("/") ?? [];
  const name = chosenFolder || CATALOGUES[app.language].historyScreen.files(files.length);
  const sources: Source[] = chosenFolder || files.length > FILES_NAMED ? [{ name, files: loose }] : loose;
  for (const folder of folders) sources.push({ name: folder.name, files: await filesIn(app, folder) });

  const threads = Math.min(navigator.hardwareConcurrency || 1, MAX_BULK_THREADS);
  try {
    app.tell(
      ...(await app.jobs.withThreads(threads, () => transferOf(app).import(sources, threads, isGuest))),
    );
  } finally {
    app.imports++;
    app.offersCourse = false;
    app.onChange();
  }
}

export async function exportHistory(app: PageApp): Promise<void> {
  if (app.isServed) {
    // The server's export goes straight to the disk, so the page would not hear that the server has stopped.
    await app.store.list();
    download("api/export.jsonl");
    return;
  }
  // The browser can move a blob out of memory, as it cannot a string.
  const pieces: Blob[] = [];
  const games = await transferOf(app).export((piece) => pieces.push(new Blob([piece])));
  const address = URL.createObjectURL(new Blob(pieces, { type: "application/jsonl" }));
  download(address);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  app.tell(CATALOGUES[app.language].importWords.exported(EXPORT_NAME, games));
}

function download(href: string): void {
  Object.assign(document.createElement("a"), { href, download: EXPORT_NAME }).click();
}

function sourceOf(app: PageApp, name: string, open: () => Promise<File>): SourceFile {
  return {
    name,
    async *read() {
      try {
        const file = await open();
        for (let at = 0; at < file.size; at += CHUNK_BYTES) {
          yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
        }
      } catch (error) {
        throw new SaperError("file", `${printable(name)}: ${app.causeOf(error)}`);
      }
    },
  };
}

async function filesIn(app: PageApp, entry: FileSystemEntry, depth = 0): Promise<SourceFile[]> {
  if (entry.isFile) {
    const open = () =>
      new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [sourceOf(app, entry.fullPath.slice(1), open)];
  }
  if (depth > MAX_FOLDER_DEPTH) {
    const name = entry.fullPath.slice(1);
    const cause = HISTORY_ERRORS[app.language].tooDeep(MAX_FOLDER_DEPTH);
    // It stands in the list as a file that cannot be read, so that the import reports it and goes on.
    return [sourceOf(app, name, () => Promise.reject(new SaperError("over-limit", cause)))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: SourceFile[][] = [];
  // A reader gives its entries some at a time, and then none.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found.flat();
    for (const inner of some) found.push(await filesIn(app, inner, depth + 1));
  }
}
