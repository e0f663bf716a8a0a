import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { sniffEncoding, splitLines } from "../base/text.js";
import { parsePosition, parsePositionLine } from "../formats/position/position.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { inputName, readChunks } from "./io.js";

/** A position that has arrived. Reading it may fail without ending the input. */
export interface Arrival {
  /** Its line, in JSON Lines. */
  readonly line?: number;
  read(): MarkedPosition;
}

/** The one position in a grid or a `.mine` file, or each line of JSON Lines as soon as it has arrived. */
export async function* arrivals(path: string | undefined): AsyncGenerator<Arrival> {
  const lines = new JsonLines();
  let held: string | undefined = "";
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = 0;
  for await (const chunk of readChunks(path)) {
    decoder ??= new TextDecoder(sniffEncoding(chunk));
    const text = decoder.decode(chunk, { stream: true });
    bytes += chunk.length;
    if (held === undefined || /^[ \t]*\{/m.test(text)) {
      yield* lines.take((held ?? "") + text);
      held = undefined;
    } else if (bytes > MAX_FILE_BYTES) {
      throw overLimit(`${inputName(path)}: `);
    } else {
      held += text;
    }
  }
  const rest = decoder?.decode() ?? "";
  if (held === undefined) yield* lines.take(`${rest}\n`);
  else yield { read: () => parsePosition(held + rest) };
}

/** Holds one line at most, so a conversation can go on for ever. */
class JsonLines {
  private line = 1;
  /** Nothing while the rest of a line that was too long is being skipped. */
  private unfinished: string | undefined = "";
  private endedInReturn = false;

  *take(text: string): Generator<Arrival> {
    const pieces = splitLines(this.endedInReturn && text.startsWith("\n") ? text.slice(1) : text);
    this.endedInReturn = text.endsWith("\r");
    for (const [at, piece] of pieces.entries()) {
      const { line } = this;
      const whole = this.unfinished?.concat(piece);
      const isTooLong = whole !== undefined && whole.length > MAX_FILE_BYTES;
      this.unfinished = isTooLong ? undefined : whole;
      if (isTooLong) yield { line, read: refuseLine };
      if (at === pieces.length - 1) return;
      if (!isTooLong && whole?.trim()) yield { line, read: () => parsePositionLine(whole) };
      this.unfinished = "";
      this.line++;
    }
  }
}

function refuseLine(): never {
  throw overLimit("");
}

function overLimit(place: string): SaperError {
  return new SaperError("over-limit", `${place}over 32 MiB, the most that a position may be.`);
}
