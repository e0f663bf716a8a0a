// The history in and out of files, in the formats of `saper history import` and `saper history export`.
import type { Replay } from "../game/replay.js";
import { exportLines } from "../history/export.js";
import { describeImport } from "../i18n/describe-history.js";
import type { PageApp } from "./app.js";

const PROBLEMS_SHOWN = 3;
const EXPORT_NAME = "saper-history.jsonl";

export async function importFiles(app: PageApp, files: readonly File[]): Promise<void> {
  const { importFile } = await import("./readers.js");
  const review = async (replay: Replay) =>
    (await app.jobs.run("conclude", { replay }).result)?.findings ?? { missed: [] };
  const lines: string[] = [];
  for (const file of files) {
    app.tell(...lines, app.say.web.history.reading(file.name));
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const report = await importFile(app.store, bytes, file.name, review);
      lines.push(describeImport(app.say, file.name, report), ...report.problems.slice(0, PROBLEMS_SHOWN));
    } catch (error) {
      lines.push(app.causeOf(error));
    }
  }
  app.imports++;
  app.tell(...lines);
}

export async function exportHistory(app: PageApp, games: number): Promise<void> {
  app.tell(app.say.history.exporting(games));
  const lines: string[] = [];
  for await (const line of exportLines(app.store)) lines.push(`${line}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  link.download = EXPORT_NAME;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  app.tell(app.say.history.exported(EXPORT_NAME, lines.length));
}
