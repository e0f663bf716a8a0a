// The history in and out of files, in the formats of `saper history import` and `saper history export`.
import { messageOf } from "../base/error.js";
import { exportText } from "../history/export.js";
import { importJobs } from "../jobs/importing.js";
import type { PageApp } from "./app.js";

const PROBLEMS_SHOWN = 3;
const EXPORT_NAME = "saper-history.jsonl";

export async function importFiles(app: PageApp, files: readonly File[]): Promise<void> {
  const { Importer, describeImport, TRAINING_COLLECTIONS } = await import("./readers.js");
  const options = { ...importJobs(app.jobs), threads: 2, collections: TRAINING_COLLECTIONS };
  const sources = files.map((file) => ({
    name: file.name,
    async *read() {
      yield new Uint8Array(await file.arrayBuffer());
    },
  }));
  const reports = await new Importer(app.store, await app.store.list(), options).import(sources);
  app.imports++;
  app.tell(
    ...reports.flatMap((report) => [
      ...[describeImport(app.language, report) ?? []].flat(),
      ...report.problems.slice(0, PROBLEMS_SHOWN).map((problem) => messageOf(problem, app.language)),
    ]),
  );
}

export async function exportHistory(app: PageApp, games: number): Promise<void> {
  const { IMPORT_WORDS, TRAINING_COLLECTIONS } = await import("./readers.js");
  const pieces: Blob[] = [];
  for await (const piece of exportText(app.store, (await app.store.list()).games, TRAINING_COLLECTIONS)) {
    pieces.push(new Blob([piece]));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces, { type: "application/jsonl" }));
  link.download = EXPORT_NAME;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  app.tell(IMPORT_WORDS[app.language].exported(EXPORT_NAME, games));
}
