// Bytes become text here, and text becomes lines.
//
// Text is UTF-8. The two exceptions, `sniffEncoding` and `decodeCodePage`, are here because earlier releases
// documented that they read such files, and what a release read must still be read. Add no others.

const LINE_END = /\r\n?|\n/g;

/**
 * Tells UTF-16, which Windows PowerShell writes for `>`, by its byte-order mark. Without a mark, a zero byte
 * tells it, as our formats all start in ASCII.
 */
export function sniffEncoding(start: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second] = start;
  if (start.length < 2) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** Decodes, chunk by chunk, the file that begins with `start`: UTF-8 or UTF-16, with or without a mark. */
export function decoderFor(start: Uint8Array): (chunk: Uint8Array, isLast?: boolean) => string {
  const decoder = new TextDecoder(sniffEncoding(start));
  return (chunk, isLast) => decoder.decode(chunk, { stream: !isLast });
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes, true);
}

/**
 * Only for other programs' replays. These do not say how a player's name is encoded, and older programs write it
 * in their system's code page: GBK in China, and mostly Windows-1252 elsewhere.
 */
export function decodeCodePage(bytes: Uint8Array): string {
  // An accented letter before a plain one is valid GBK too, but Chinese has its high bytes in pairs.
  const mayBeChinese = bytes.some((byte, at) => byte > 0x80 && bytes[at + 1] > 0x80);
  for (const encoding of mayBeChinese ? ["utf-8", "gbk"] : ["utf-8"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // The bytes are not valid in this encoding, so the next one is tried.
    }
  }
  return new TextDecoder("windows-1252").decode(bytes);
}

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** Lines come one at a time, since a list of millions would dwarf the text. The last has no line end. */
export function* splitLines(text: string): Generator<string, void> {
  let start = 0;
  for (const end of text.matchAll(LINE_END)) {
    yield text.slice(start, end.index);
    start = end.index + end[0].length;
  }
  yield text.slice(start);
}

/** The lines that are not blank, trimmed. */
export function* filledLines(whole: string): Generator<Line, void> {
  let number = 0;
  for (const line of splitLines(whole)) {
    const text = line.trim();
    number++;
    if (text) yield { number, text };
  }
}

export interface InputLine extends Line {
  /** If so, `text` is empty. */
  readonly isTooLong: boolean;
}

/**
 * Each line of a stream, as soon as it has ended. One of over `maxLength` characters is reported when it
 * passes that length, and the rest of it is skipped, so memory stays bounded.
 */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<InputLine, void> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let number = 1;
  /** Undefined while a line is being skipped. */
  let line: string | undefined = "";
  let endedInReturn = false;
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    const text = decode(chunk);
    let isNewLine = false;
    for (const piece of splitLines(endedInReturn && text[0] === "\n" ? text.slice(1) : text)) {
      if (isNewLine) {
        if (line !== undefined) yield { number, text: line, isTooLong: false };
        number++;
        line = "";
      }
      isNewLine = true;
      line = line?.concat(piece);
      if (line !== undefined && line.length > maxLength) {
        line = undefined;
        yield { number, text: "", isTooLong: true };
      }
    }
    if (text) endedInReturn = text.endsWith("\r");
  }
  const last = line?.concat(decode?.(new Uint8Array(0), true) ?? "");
  if (last) yield { number, text: last, isTooLong: false };
}

/** Someone else's text, with nothing left that a terminal would obey or that reorders a line. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this removes
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
}

/** A value of someone else's JSON as text, for an error message. */
export function jsonText(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Lists that are nested very deep can be parsed, but overflow the stack when they are written out again.
    return "…";
  }
}

/** A short, safe quotation of someone else's text, for an error message. */
export function quote(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  return `"${printable(short.replaceAll("\t", " "))}"`;
}
