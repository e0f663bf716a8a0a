// All that reads files, codes and stored lines. It is one download, fetched after the first board is drawn.

export { looksLikeBoardText, readBoardText, readGameOrBoard } from "../formats/read.js";
export { recordOfReplay } from "../history/from-replay.js";
export { Importer } from "../history/import.js";
export { parseExportLine, parseSave } from "../history/portable.js";
export { describeImport, IMPORT_WORDS } from "../i18n/describe-import.js";
export { FILE_ERRORS } from "../i18n/errors/files.js";
export { TRAINING_COLLECTIONS } from "../training/log.js";
