import { createInterface, type Interface } from "node:readline";
import { Readable } from "node:stream";
import { decoderFor } from "../../base/text.js";
import { ENDING_SIGNALS } from "../../node/signals.js";

const PATIENCE_MS = 500;

/** Lines out, lines in. A signal or a closed pipe ends the input, so that a game is wound up as by `q`. */
export class Dialogue {
  private readonly input = Readable.from(decoded(process.stdin));
  private readonly reader: Interface = createInterface({
    input: this.input,
    terminal: false,
    crlfDelay: Infinity,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  /** Whether the input has ended. */
  isOver = false;

  constructor() {
    for (const signal of ENDING_SIGNALS) process.once(signal, this.close);
    // The usual answer to a closed pipe is to exit at once, which would lose the game.
    process.stdout.removeAllListeners("error").on("error", this.close);
    for (const stream of [this.input, this.reader]) stream.on("error", this.close);
  }

  /** Writes the lines that there are. */
  say(...lines: readonly (string | false | undefined)[]): void {
    const said = lines.filter((line) => typeof line === "string");
    if (said.length > 0) process.stdout.write(`${said.join("\n")}\n`);
  }

  /** Waits for some work. If it proves slow, a person is told what it is. */
  async waitFor(work: Promise<void>, what: () => string): Promise<void> {
    const tell = () => process.stderr.isTTY && process.stderr.write(`${what()}\n`);
    const timer = setTimeout(tell, PATIENCE_MS);
    await work.finally(() => clearTimeout(timer));
  }

  /** The next line, trimmed; undefined once the input has ended. */
  async ask(question = ""): Promise<string | undefined> {
    if (this.isOver) return undefined;
    process.stdout.write(`${question}> `);
    const line = await this.lines.next().catch(() => undefined);
    if (!line || line.done) this.close();
    // Only a terminal echoes the line's end.
    if (this.isOver || !process.stdin.isTTY || !process.stdout.isTTY) this.say("");
    // NFKC turns the full-width digits and commas of a Chinese keyboard into plain ones.
    return this.isOver ? undefined : String(line?.value).normalize("NFKC").trim();
  }

  readonly close = (): void => {
    this.isOver = true;
    this.reader.close();
    process.stdin.destroy();
  };
}

/** A file of moves may be UTF-16, as Windows PowerShell saves it. */
async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    yield decode(chunk);
  }
}
