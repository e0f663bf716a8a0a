import { SaperError } from "../base/error.js";
import { printable, sniffEncoding, splitLines } from "../base/text.js";

/** Decoded at a time, since a whole export can be longer than any string. */
const PIECE_BYTES = 2 ** 20;

/** A file of any length: its start, and what follows if that is not all of it. */
export interface Source {
  readonly name: string;
  readonly head: Uint8Array;
  readonly rest?: AsyncIterable<Uint8Array>;
}

/** A text file's lines as they arrive, each with its number. */
export async function* numberedLines(source: Source, maxLength: number): AsyncGenerator<[number, string]> {
  const decoder = new TextDecoder(sniffEncoding(source.head));
  let number = 1;
  let unfinished = "";
  let endedInReturn = false;
  for await (const piece of pieces(source)) {
    const text = decoder.decode(piece, { stream: true });
    if (text === "") continue;
    const lines = splitLines(endedInReturn && text.startsWith("\n") ? text.slice(1) : text);
    endedInReturn = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield [number++, line];
    if (unfinished.length > maxLength) {
      const cause = `over ${maxLength / 2 ** 20} MiB, the most that one game may be. The rest was not read`;
      throw new SaperError("over-limit", `${printable(source.name)}: line ${number}: ${cause}.`);
    }
  }
  yield [number, unfinished + decoder.decode()];
}

async function* pieces({ head, rest }: Source): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < head.length; at += PIECE_BYTES) yield head.subarray(at, at + PIECE_BYTES);
  if (rest) yield* rest;
}
