// Boards and games that come from outside: a link, a pasted code or a file.
import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable } from "../base/text.js";
import { type Board, playable } from "../board/layout.js";
import type { PageApp } from "./app.js";
import { importFiles } from "./transfer.js";

const HISTORY_FILE = /^history.*\.txt$|\.jsonl$/i;

export async function openCode(app: PageApp, code: string): Promise<void> {
  const { readBoardText } = await import("./readers.js");
  await playBoard(app, readBoardText(code));
}

/** A replay goes to review, a board is played, and a history is imported. */
export async function openFiles(app: PageApp, files: readonly File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (app.route.page === "history" || HISTORY_FILE.test(file.name)) {
    app.go({ page: "history" });
    return importFiles(app, files);
  }
  if (file.size > MAX_FILE_BYTES) {
    const limit = "over 32 MiB, the most that a replay or board may be.";
    throw new SaperError("over-limit", `${printable(file.name)}: ${limit}`);
  }
  const { readGameOrBoard, recordOfReplay } = await import("./readers.js");
  const reading = readGameOrBoard(new Uint8Array(await file.arrayBuffer()), file.name);
  if (reading.kind === "game") return app.show({ name: "review", game: recordOfReplay(reading) });
  await playBoard(app, reading.board);
  app.go({ page: "play" });
}

async function playBoard(app: PageApp, board: Board): Promise<void> {
  const refusal = app.sizeRefusal(board.layout);
  if (refusal) throw new SaperError("over-limit", refusal);
  await app.games.switchTo({ kind: "given", board: playable(board) });
}
