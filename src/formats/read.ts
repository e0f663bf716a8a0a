import { SaperError, withErrorPrefix } from "../base/error.js";
import { decodeText, printable, quote, splitLines } from "../base/text.js";
import type { Board } from "../board/layout.js";
import { MAX_SIDE } from "../board/size.js";
import type { BoardWords } from "../i18n/en/errors/board.js";
import { BOARD_ERRORS, LINK_ERRORS } from "../i18n/errors.js";
import type { Language } from "../i18n/languages.js";
import { looksLikeCode, parseCode } from "./board/code.js";
import { parseGrid } from "./board/grid.js";
import { looksLikeJson, parseJsonBoard } from "./board/json.js";
import { mayBeMbf, readMbf } from "./board/mbf.js";
import { looksLikePtt, parsePtt } from "./board/ptt.js";
import { boardError } from "./checks.js";
import { hasGameLink } from "./link-text.js";
import { looksLikePositionLink, looksLikePuzzleLink } from "./position/link.js";
import { isAvf, readAvf } from "./replay/avf.js";
import type { RecordedGame } from "./replay/event-player.js";
import { mayBeEvf, readEvf } from "./replay/evf.js";
import { isEvfs, refuseEvfs } from "./replay/evfs.js";
import { type LinkedGame, parseGameLink } from "./replay/link.js";
import { mayBeMvf, readMvf } from "./replay/mvf.js";
import { isRawvf, readRawvf } from "./replay/rawvf.js";
import { isRmv, readRmv } from "./replay/rmv.js";

export type FileContent =
  | ({ readonly kind: "game"; readonly format: string; readonly link?: LinkedGame } & RecordedGame)
  | { readonly kind: "board"; readonly format: string; readonly board: Board };

/** `start` is the beginning of the file, read as text. */
type Test = (bytes: Uint8Array, start: string) => boolean;

interface Format {
  /** What messages call it. */
  title(language: Language): string;
  readonly extensions?: readonly string[];
  readonly isReplay?: boolean;
  /** A sign in the content that outweighs the file's name. */
  readonly isSurely?: Test;
  /** A sign that the name outweighs. */
  readonly mayBe?: Test;
  read(bytes: Uint8Array): FileContent;
}

const START_LENGTH = 2 ** 14;
const MAX_CHARACTERS = 5 * MAX_SIDE ** 2;
const MAX_LINES = 10 * MAX_SIDE;

type BoardKind = keyof BoardWords["titles"];

const FORMATS: readonly Format[] = [
  { ...replayFormat("rmv", readRmv), isSurely: isRmv },
  { ...replayFormat("rawvf", readRawvf), isSurely: (_, start) => isRawvf(start) },
  { ...replayFormat("evfs", refuseEvfs), isSurely: isEvfs },
  { ...replayFormat("avf", readAvf), isSurely: isAvf },
  {
    title: (language) => LINK_ERRORS[language].title,
    isSurely: (_, start) => isText(start) && hasGameLink(start),
    read: (bytes) => gameOfLink(parseGameLink(decodeText(bytes))),
  },
  {
    title: titleOf("mbf"),
    extensions: ["mbf", "abf"],
    mayBe: mayBeMbf,
    read: (bytes) => ({ kind: "board", format: "mbf", board: { layout: readMbf(bytes) } }),
  },
  { ...replayFormat("evf", readEvf), mayBe: mayBeEvf },
  { ...replayFormat("mvf", readMvf), mayBe: mayBeMvf },
  replayFormat("mvr", () => refuse("noReader")),
  { ...textFormat("json", parseJsonBoard), isSurely: (_, start) => looksLikeJson(start) },
  { ...textFormat("code", parseCode), isSurely: (_, start) => looksLikeCode(start) },
  {
    ...textFormat("ptt", (text) => ({ layout: parsePtt(text) })),
    isSurely: (_, start) => isText(start) && looksLikePtt(start),
  },
  { ...textFormat("mine", () => refuse("isPosition")), isSurely: (_, start) => /^\d+x\d+x\d/.test(start) },
  {
    ...textFormat("grid", (text) => ({ layout: parseGrid(text) })),
    mayBe: (_, start) => isText(start),
  },
];

/** Reads a replay or a board in any format. The name helps to tell which, and leads any error. */
export function readGameOrBoard(bytes: Uint8Array, fileName = ""): FileContent {
  const read = () => readAsLikeliest(bytes, fileName);
  return fileName ? withErrorPrefix(printable(fileName), read) : read();
}

function readAsLikeliest(bytes: Uint8Array, fileName: string): FileContent {
  if (bytes.length === 0) throw boardError("bad-input", (say) => say.empty);
  let likeliestFault: SaperError | undefined;
  for (const { title, read } of candidates(bytes, fileName)) {
    try {
      return withErrorPrefix(title, () => read(bytes));
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      likeliestFault ??= error;
    }
  }
  throw likeliestFault ?? boardError("unsupported", (say) => say.unknownFormat);
}

/** Whether the file is meant as a replay, even if it cannot be read. */
export function looksLikeReplay(bytes: Uint8Array, fileName = ""): boolean {
  return candidates(bytes, fileName).some((format) => format.isReplay);
}

export function isNamedAsReplay(fileName: string): boolean {
  return formatsNamedBy(fileName).some((format) => format.isReplay);
}

/** Whether the text is meant as a code or a link, even if it cannot be read. */
export function looksLikeBoardText(text: string): boolean {
  return looksLikeJson(text) || looksLikeCode(text) || looksLikePtt(text) || looksLikePositionLink(text);
}

/** Reads a board's code, a link to Simon Tatham's Mines, a PTT link or a line of JSON. */
export function readBoardText(text: string): Board {
  if (looksLikeJson(text)) return withErrorPrefix(titleOf("json"), () => parseJsonBoard(text));
  if (looksLikePuzzleLink(text)) refuse("isPuzzle");
  if (looksLikePositionLink(text)) refuse("isPosition");
  if (looksLikeCode(text)) return withErrorPrefix(titleOf("code"), () => parseCode(text));
  if (looksLikePtt(text)) return { layout: withErrorPrefix(titleOf("ptt"), () => parsePtt(text)) };
  throw boardError("bad-input", (say) => say.notACodeOrLink(quote(text)));
}

/** The formats that the file could be in, the likeliest first. */
function candidates(bytes: Uint8Array, fileName: string): Format[] {
  const start = decodeText(bytes.subarray(0, START_LENGTH));
  const sure = FORMATS.filter((format) => format.isSurely?.(bytes, start));
  const possible = FORMATS.filter((format) => format.mayBe?.(bytes, start));
  return [...new Set([...sure, ...formatsNamedBy(fileName), ...possible])];
}

function formatsNamedBy(fileName: string): Format[] {
  const extension = /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
  return FORMATS.filter((format) => format.extensions?.includes(extension));
}

function gameOfLink(link: LinkedGame): FileContent {
  const { replay, name, startedAt, mode } = link;
  return { kind: "game", format: "link", link, replay, player: name || undefined, startedAt, mode };
}

function isText(start: string): boolean {
  return !/[^\P{Cc}\s]/u.test(start);
}

function replayFormat(format: string, read: (bytes: Uint8Array) => RecordedGame): Format {
  return {
    title: (language) => BOARD_ERRORS[language].replayTitle(format.toUpperCase()),
    extensions: [format],
    isReplay: true,
    read: (bytes) => ({ kind: "game", format, ...read(bytes) }),
  };
}

function titleOf(format: BoardKind): Format["title"] {
  return (language) => BOARD_ERRORS[language].titles[format];
}

function textFormat(format: BoardKind, parse: (text: string) => Board): Format {
  return {
    title: titleOf(format),
    read: (bytes) => ({ kind: "board", format, board: parse(boardText(bytes)) }),
  };
}

/** Refuses at a glance what is too long for any board: parsing it would take seconds and gigabytes. */
function boardText(bytes: Uint8Array): string {
  const whole = decodeText(bytes);
  // Spaces at the end of the last row may be cells.
  const text = whole.slice(0, whole.trimEnd().length + MAX_SIDE);
  if (text.length <= MAX_CHARACTERS && hasFewLines(text)) return text;
  throw boardError("over-limit", (say) => say.tooMuchText(MAX_SIDE));
}

function hasFewLines(text: string): boolean {
  let count = 0;
  for (const _ of splitLines(text)) if (++count === MAX_LINES) return false;
  return true;
}

function refuse(reason: "noReader" | "isPosition" | "isPuzzle"): never {
  throw boardError("unsupported", (say) => say[reason]);
}
