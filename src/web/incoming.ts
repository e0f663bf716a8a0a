// Boards and games that come from outside: a link, a pasted code or a file.
import { openLinks, playBoard } from "../app/friends/incoming.js";
import { errorsFrom } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { decodeText, printable } from "../base/text.js";
import { HISTORY_FILE_NAME } from "../history/record.js";
import type { PageApp } from "./app.js";

export async function openCode(app: PageApp, code: string): Promise<void> {
  const { readBoardText } = await import("./readers.js");
  await playBoard(app, readBoardText(code));
}

/** A board's code is played, and a link is followed. Any other text is taken for a position. */
export async function openText(app: PageApp, text: string): Promise<void> {
  if (await openLinks(app, text)) return;
  const [{ looksLikeBoardText }, analysis] = await Promise.all([
    import("./readers.js"),
    import("./analysis/open.js"),
  ]);
  const isOneWord = /^\S+$/.test(text.trim());
  // A position's link, or JSON whose rows have cells that a player sees, can pass for a board too.
  const isPosition = /position=|[#_F][^"]*"/.test(text);
  const isBoard = isOneWord && !isPosition && looksLikeBoardText(text);
  if (!isBoard) return analysis.openText(app, text);
  await openCode(app, text);
  app.show({ name: "play" });
}

/**
 * A picture or a position is analysed, a replay goes to review, and a board is played. A history, a set of
 * games, several files or a folder is imported.
 */
export async function openFiles(
  app: PageApp,
  files: readonly File[],
  folders: readonly FileSystemEntry[] = [],
): Promise<void> {
  const [file] = files;
  const isInHistory = app.navigation.current.screen.name === "history";
  const importAll = async () => {
    if (!isInHistory) app.show({ name: "history" });
    await (await import("./transfer.js")).importFiles(app, files, folders);
  };
  if (folders.length > 0 || files.length > 1) return importAll();
  if (!file) return;
  if (file.type.startsWith("image/")) return (await import("./analysis/open.js")).openPicture(app, file);
  if (HISTORY_FILE_NAME.test(file.name)) return importAll();
  const { readGameOrBoard, recordOfReplay, isEvfs, looksLikeReplay, FILE_ERRORS } = await import(
    "./readers.js"
  );
  if (file.size > MAX_FILE_BYTES) {
    throw errorsFrom(FILE_ERRORS)("over-limit", (say) => say.tooManyBytes(printable(file.name)));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const analysis = await import("./analysis/open.js");
  if (analysis.isPicture(bytes)) return analysis.openPicture(app, file);
  if (isEvfs(bytes) || (isInHistory && !looksLikeReplay(bytes, file.name))) return importAll();
  if (!looksLikeReplay(bytes, file.name) && (await openLinks(app, decodeText(bytes)))) return;
  const marked = analysis.positionIn(bytes);
  if (marked) return analysis.openPosition(app, marked);
  const reading = readGameOrBoard(bytes, file.name);
  if (reading.kind === "game") return app.show({ name: "review", game: recordOfReplay(reading) });
  await playBoard(app, reading.board);
  app.show({ name: "play" });
}
