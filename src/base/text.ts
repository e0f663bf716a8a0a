export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Tells UTF-16 by its byte-order mark or, as our formats all start in ASCII, by a zero byte. */
export function sniffEncoding(start: Uint8Array): Encoding {
  const [first, second] = start;
  if (start.length < 2) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** A text file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Someone else's text, with nothing left that a terminal would obey or that reorders a line. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this removes
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
}

/** A short, safe quotation of someone else's text, for an error message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 39)}…` : text)}"`;
}
