// All that reads files, codes and stored lines. It is one download, fetched after the first board is drawn.

export { looksLikeBoardText, looksLikeReplay, readBoardText, readGameOrBoard } from "../formats/read.js";
export { isEvfs } from "../formats/replay/evfs.js";
export { recordOfReplay } from "../history/transfer/from-replay.js";
export { parseExportLine, parseSave } from "../history/transfer/portable.js";
export { FILE_ERRORS } from "../i18n/errors.js";
