import { once } from "node:events";
import { createReadStream } from "node:fs";
import { errorsFrom } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable } from "../base/text.js";
import { FILE_ERRORS } from "../i18n/errors.js";
import { fileError } from "../node/files/file-error.js";
import { replaceFile } from "../node/files/replace-file.js";

export function isStandardStream(path: string | Buffer | undefined): path is undefined | "-" {
  return path === undefined || path === "-";
}

/** What to call an input in a message. */
export function inputName(path: string | Buffer | undefined): string {
  return isStandardStream(path) ? "standard input" : printable(path.toString());
}

/** A file, or standard input, piece by piece as it arrives. */
export async function* readChunks(path: string | Buffer | undefined): AsyncGenerator<Uint8Array> {
  if (isStandardStream(path) && process.stdin.isTTY) noteTyping();
  try {
    yield* isStandardStream(path) ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError("read", inputName(path), error);
  }
}

/** A whole replay, board or position file. */
export async function readInput(path: string | undefined): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of readChunks(path)) {
    length += chunk.length;
    if (length > MAX_FILE_BYTES) {
      throw errorsFrom(FILE_ERRORS)("over-limit", (say) => say.tooManyBytes(inputName(path)));
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes a result to standard output, waiting for a slow reader. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, "drain");
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(""));
}

/** Says something on standard error that is not a failure. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** A command that waits for typed input would otherwise seem to hang. */
function noteTyping(): void {
  note(`Reading standard input; ${process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D"} ends it.`);
}

/** Writes a result to standard output, or replaces a file with it in one step. */
export async function writeOutput(path: string | undefined, output: string | Uint8Array): Promise<void> {
  if (isStandardStream(path)) return print(output);
  await replaceFile(path, (write) => write(Buffer.from(output)));
}
