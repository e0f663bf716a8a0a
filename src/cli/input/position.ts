import { existsSync } from "node:fs";
import { rejoined } from "../../base/chunks.js";
import { errorsFrom, withErrorPrefix } from "../../base/error.js";
import { MAX_FILE_BYTES } from "../../base/limits.js";
import { decoderFor, decodeText, type Line, readLines } from "../../base/text.js";
import { looksLikePositionLink, parsePositionLink } from "../../formats/position/link.js";
import { parsePosition, parsePositionLine, positionFromRows } from "../../formats/position/position.js";
import type { Alphabet, MarkedPosition } from "../../formats/position/position-rows.js";
import { isNamedAsReplay } from "../../formats/read.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";
import { checkFileSize, isPicture, pictureError } from "../../picture/file.js";
import type { PictureReading } from "../../picture/reading.js";
import { inputName, readChunks } from "../io.js";

/** A position, with the reading that it came from if it was in a picture. */
export type GivenPosition = MarkedPosition & { readonly picture?: PictureReading };

/** One position of the input. Reading it may fail without ending the input. */
export interface InputPosition {
  /** Its line, in JSON Lines. */
  readonly line?: number;
  read(): GivenPosition | Promise<GivenPosition>;
}

/** A link may be given in place of a file. */
export function isLink(source: string | undefined): source is string {
  return source !== undefined && looksLikePositionLink(source) && !existsSync(source);
}

/** The one position in a link, a picture or a text, or each line of JSON Lines as soon as it has arrived. */
export async function* inputPositions(
  source: string | undefined,
  alphabet: Alphabet,
  isPart: boolean,
): AsyncGenerator<InputPosition> {
  if (isLink(source)) return yield { read: () => parsePositionLink(source, isPart) };
  if (source !== undefined && isNamedAsReplay(source)) return yield { read: refuseReplay };
  const chunks = readChunks(source);
  const start: Uint8Array[] = [];
  let decode: ReturnType<typeof decoderFor> | undefined;
  let length = 0;
  for await (const chunk of chunks) {
    start.push(chunk);
    decode ??= decoderFor(chunk);
    length += chunk.length;
    if (isPicture(start[0])) withErrorPrefix(inputName(source), () => checkFileSize(length));
    else if (/^[ \t]*\{/m.test(decode(chunk)))
      return yield* jsonLines(rejoined(start, chunks), alphabet, isPart);
    else if (length > MAX_FILE_BYTES) withErrorPrefix(inputName(source), refuseLength);
  }
  const bytes = Buffer.concat(start);
  if (!isPicture(bytes)) return yield { read: () => parsePosition(decodeText(bytes), alphabet, isPart) };
  yield {
    async read() {
      const { readPictureFile } = await import("../../node/files/picture.js").catch(() => {
        throw pictureError("unsupported", (say) => say.decoderMissing);
      });
      const picture = await readPictureFile(bytes);
      return { ...positionFromRows(picture.rows), picture };
    },
  };
}

/** An object on each line, or objects that are indented over several lines, as `jq` prints them. */
async function* jsonLines(
  chunks: AsyncIterable<Uint8Array>,
  alphabet: Alphabet,
  isPart: boolean,
): AsyncGenerator<InputPosition> {
  const positionOf = ({ number, text }: Line) => ({
    line: number,
    read: () => parsePositionLine(text, alphabet, isPart),
  });
  /** Settled by the first line, so that a program that sends lines gets an answer even to a broken one. */
  let isIndented: boolean | undefined;
  let unfinished: Line | undefined;
  let depth = 0;
  for await (const { number, text, isTooLong } of readLines(chunks, MAX_FILE_BYTES)) {
    if (isTooLong) yield { line: number, read: refuseLength };
    if (!text.trim()) continue;
    isIndented ??= /^\s*\{/.test(text) && /[{[,]$/.test(text.trimEnd());
    // An object that starts at the margin is a new one, even if the last was never closed.
    if (unfinished && text.startsWith("{")) {
      yield positionOf(unfinished);
      unfinished = undefined;
    }
    depth = (unfinished ? depth : 0) + bracesOpenedBy(text);
    const sofar: Line = { number: unfinished?.number ?? number, text: (unfinished?.text ?? "") + text };
    unfinished = isIndented && depth > 0 && sofar.text.length <= MAX_FILE_BYTES ? sofar : undefined;
    if (!unfinished) yield positionOf(sofar);
  }
  if (unfinished) yield positionOf(unfinished);
}

function bracesOpenedBy(line: string): number {
  const outsideStrings = line.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  return outsideStrings.split("{").length - outsideStrings.split("}").length;
}

function refuseLength(): never {
  throw errorsFrom(POSITION_ERRORS)("over-limit", (say) => say.tooManyBytes);
}

function refuseReplay(): never {
  throw errorsFrom(POSITION_ERRORS)("unsupported", (say) => say.isReplay);
}
