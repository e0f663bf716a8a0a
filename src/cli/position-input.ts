import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { decoderFor, decodeText, readLines } from "../base/text.js";
import { parsePosition, parsePositionLine } from "../formats/position/position.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { inputName, readChunks } from "./io.js";

/** One position of the input. Reading it may fail without ending the input. */
export interface InputPosition {
  /** Its line, in JSON Lines. */
  readonly line?: number;
  read(): MarkedPosition;
}

/** The one position in a grid or a `.mine` file, or each line of JSON Lines as soon as it has arrived. */
export async function* inputPositions(path: string | undefined): AsyncGenerator<InputPosition> {
  const chunks = readChunks(path);
  const start: Uint8Array[] = [];
  let decode: ReturnType<typeof decoderFor> | undefined;
  let length = 0;
  for await (const chunk of chunks) {
    start.push(chunk);
    decode ??= decoderFor(chunk);
    if (/^[ \t]*\{/m.test(decode(chunk))) return yield* jsonLines(start, chunks);
    length += chunk.length;
    if (length > MAX_FILE_BYTES) refuseLength(`${inputName(path)}: `);
  }
  yield { read: () => parsePosition(decodeText(Buffer.concat(start))) };
}

async function* jsonLines(
  start: Uint8Array[],
  rest: AsyncIterable<Uint8Array>,
): AsyncGenerator<InputPosition> {
  async function* whole() {
    yield* start.splice(0);
    yield* rest;
  }
  for await (const { number, text, isTooLong } of readLines(whole(), MAX_FILE_BYTES)) {
    if (isTooLong) yield { line: number, read: () => refuseLength("") };
    else if (text.trim()) yield { line: number, read: () => parsePositionLine(text) };
  }
}

function refuseLength(place: string): never {
  throw new SaperError("over-limit", `${place}over 32 MiB, the most that a position may be.`);
}
