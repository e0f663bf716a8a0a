// Boards and games that come from outside: a link, a pasted code or a file.
import { parseAddress } from "../app/screens.js";
import { errorsFrom, SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { decodeText, printable } from "../base/text.js";
import { type Board, playable } from "../board/layout.js";
import { hasGameLink, withoutChatMarks } from "../formats/link-text.js";
import { HISTORY_FILE_NAME } from "../history/record.js";
import type { PageApp } from "./app.js";

export async function openCode(app: PageApp, code: string): Promise<void> {
  const { readBoardText } = await import("./readers.js");
  await playBoard(app, readBoardText(code));
}

/** Opens the game links in a text, or its puzzle link. False if it has neither. */
export async function openLinks(app: PageApp, text: string): Promise<boolean> {
  if (hasGameLink(text)) {
    const { ChallengeModel } = await import("../app/friends/challenge.js");
    const model = app.navigation.current.find(ChallengeModel) ?? new ChallengeModel(app);
    await model.add(text);
    if (model === app.navigation.current.find(ChallengeModel)) return true;
    if (model.failure) throw new SaperError("bad-input", model.failure);
    if (model.notice) app.tell(model.notice);
    return true;
  }
  // What follows a drill's or a Rush's address is a seed, so it ends at the first space.
  const [, seeded] = /^\S*(#(?:drill|rush)=\S+)$/.exec(text.trim()) ?? [];
  if (seeded) app.show(parseAddress(seeded));
  else if (withoutChatMarks(text).includes("#puzzle=")) {
    const { parsePositionLink, positionArgument } = await import("../formats/position/link.js");
    app.show({ name: "puzzle", link: positionArgument(parsePositionLink(text)) });
  } else return false;
  return true;
}

/** A board's code is played, and a link is followed. Any other text is taken for a position. */
export async function openText(app: PageApp, text: string): Promise<void> {
  if (await openLinks(app, text)) return;
  const [{ looksLikeBoardText }, analysis] = await Promise.all([
    import("./readers.js"),
    import("./analysis/open.js"),
  ]);
  const isBoard =
    /^\S+$/.test(text.trim()) && looksLikeBoardText(text) && !/position=|[#_F][^"]*"/.test(text);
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

async function playBoard(app: PageApp, board: Board): Promise<void> {
  const refusal = app.sizeRefusal(board.layout);
  if (refusal) throw new SaperError("over-limit", refusal);
  await app.games.switchTo({ kind: "given", board: playable(board) });
}
