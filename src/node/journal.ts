// An append-only file of records, one to a line: {"v":1,"crc":"1c291ca3","data":[…]}
import { closeSync, promises as fs, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import type { Damage } from "../history/store.js";
import { errorCode, fileError } from "./file-error.js";

const VERSION = 1;
const HEAD = `{"v":${VERSION},"crc":"`;
const CRC_DIGITS = 8;
const NECK = '","data":';
const DATA_OFFSET = HEAD.length + CRC_DIGITS + NECK.length;
const CHUNK_BYTES = 2 ** 20;

/** Adds records in one write, which the system keeps whole however many processes append at once. */
export async function append(path: string, rows: readonly (readonly unknown[])[]): Promise<void> {
  if (rows.length === 0) return;
  // Without its first newline, a record would join the torn end that a killed writer left.
  const bytes = Buffer.from(rows.map((row) => `\n${seal(row)}\n`).join(""), "latin1");
  try {
    await fs.mkdir(dirname(path), { recursive: true });
    const file = await fs.open(path, "a");
    try {
      const { bytesWritten } = await file.write(bytes);
      if (bytesWritten < bytes.length) throw new Error("the disk took only a part of it. Free some space");
      await file.sync();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The data is written in ASCII and without braces, so a record can be picked out of any garbage. */
function seal(row: readonly unknown[]): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const data = JSON.stringify(row).replace(/[{}\u007f-\uffff]/g, escaped);
  return `${HEAD}${crc32(data).toString(16).padStart(CRC_DIGITS, "0")}${NECK}${data}}`;
}

/** A record's data, if the text is exactly one whole record. */
function unseal(text: string): string | undefined {
  if (!text.startsWith(HEAD) || !text.endsWith("}")) return undefined;
  const data = text.slice(DATA_OFFSET, -1);
  return crc32(data) === Number(`0x${text.slice(HEAD.length, HEAD.length + CRC_DIGITS)}`) ? data : undefined;
}

/** Where a line begins. */
export interface Bookmark {
  readonly offset: number;
  readonly line: number;
}

export const BEGINNING: Bookmark = { offset: 0, line: 1 };

type Visitor = (data: string, offset: number) => void;

/** Gives `visit` the JSON of each whole record and its place in the file. A later scan can go on from `end`. */
export function scan(path: string, visit: Visitor, from = BEGINNING): { damage: Damage[]; end: Bookmark } {
  const unused: Record<Damage["kind"], number[]> = { damaged: [], newer: [] };
  const end = forEachLine(path, from, (text, offset, line) => {
    const data = unseal(text);
    if (data !== undefined) return visit(data, offset + DATA_OFFSET);
    const kind = salvage(text, offset, visit);
    if (kind) unused[kind].push(line);
  });
  const damage = (["damaged", "newer"] as const).map((kind) => ({ file: path, kind, lines: unused[kind] }));
  return { damage: damage.filter(({ lines }) => lines.length > 0), end };
}

/** Visits the whole records within a line that is not just one, and says what else is there. */
function salvage(text: string, offset: number, visit: Visitor): Damage["kind"] | undefined {
  if (Number(/^\{"v":(\d+),.*\}\r?$/s.exec(text)?.[1]) > VERSION) return "newer";
  const rest = text.replace(/\{[^{}]*\}/g, (candidate: string, at: number) => {
    const data = unseal(candidate);
    if (data === undefined) return candidate;
    visit(data, offset + at + DATA_OFFSET);
    return "";
  });
  return rest.trim() === "" ? undefined : "damaged";
}

/** Calls `visit` for each line that is not empty, holding only a piece of the file at a time. */
function forEachLine(
  path: string,
  from: Bookmark,
  visit: (text: string, offset: number, line: number) => void,
) {
  let { offset, line } = from;
  for (let length = CHUNK_BYTES; ; ) {
    const text = readText(path, offset, length);
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      if (end > start) visit(text.slice(start, end), offset + start, line);
      start = end + 1;
      line++;
    }
    offset += start;
    if (text.length < length) {
      if (start < text.length) visit(text.slice(start), offset, line);
      return { offset, line };
    }
    if (start === 0) length *= 2;
  }
}

/** A stretch of the file, a character for each byte. A file that is not there yet is empty. */
export function readText(path: string, offset: number, length: number): string {
  try {
    const file = openSync(path, "r");
    try {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("latin1", 0, readSync(file, bytes, 0, length, offset));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    if (errorCode(error) === "ENOENT") return "";
    throw fileError("read", path, error);
  }
}
