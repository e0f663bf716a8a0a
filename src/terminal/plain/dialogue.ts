import { printable, quote, readLines } from "../../base/text.js";
import { errorCode } from "../../node/files/file-error.js";
import { ENDING_SIGNALS } from "../../node/signals.js";

const PATIENCE_MS = 500;
const MAX_LINE_LENGTH = 64 * 1024;
const LEAVE = /^(q|quit|exit)$/i;

interface Listener {
  /** Ctrl-Z is about to stop the process. What this returns is called when it goes on. */
  stopping(): () => void;
  /** What to say of a line that is skipped for its length. */
  tooLong(): string;
}

/** Lines out, lines in. A signal or a closed pipe ends the input, so that a game is wound up as by `q`. */
export class Dialogue {
  /** Whether the input has ended. */
  isOver = false;
  private readonly listener: Listener;
  private readonly lines = readLines(process.stdin, MAX_LINE_LENGTH);

  constructor(listener: Listener) {
    this.listener = listener;
    for (const signal of ENDING_SIGNALS) process.once(signal, this.close);
    process.once("SIGTSTP", this.stop);
    // The usual answer to a closed pipe is to exit at once, which would lose the game.
    const [report] = process.stdout.listeners("error");
    process.stdout.removeAllListeners("error").on("error", this.close);
    process.stdout.once("error", (error) => errorCode(error) === "ENOSPC" && report(error));
  }

  /** Writes the lines that there are. */
  say(...lines: readonly (string | false | undefined)[]): void {
    const said = lines.filter((line) => typeof line === "string");
    if (said.length > 0) process.stdout.write(`${said.join("\n")}\n`);
  }

  warn(text: string): void {
    process.stderr.write(`saper: ${printable(text)}\n`);
  }

  /** Waits for some work. If it proves slow, a person is told what it is. */
  async waitFor(work: Promise<void>, what: () => string | undefined): Promise<void> {
    const tell = () => process.stderr.isTTY && what() && process.stderr.write(`${what()}\n`);
    const timer = setTimeout(tell, PATIENCE_MS);
    await work.finally(() => clearTimeout(timer));
  }

  /** The next line, trimmed; undefined once the input has ended. */
  async ask(question = ""): Promise<string | undefined> {
    while (!this.isOver) {
      process.stdout.write(`${question}> `);
      const line = (await this.lines.next().catch(() => undefined))?.value;
      if (!line) this.close();
      // Only a terminal echoes the line's end.
      if (this.isOver || !process.stdin.isTTY || !process.stdout.isTTY) this.say("");
      if (line?.isTooLong) this.say(this.listener.tooLong());
      // NFKC turns the full-width digits and commas of a Chinese keyboard into plain ones.
      else if (line && !this.isOver) return line.text.normalize("NFKC").trim();
    }
    return undefined;
  }

  /** Undefined if the player leaves. */
  async askForNumber(
    question: string,
    complain: (line: string) => string,
    isAllowed: (value: number) => boolean = Number.isSafeInteger,
  ): Promise<number | undefined> {
    for (;;) {
      const line = await this.ask(question);
      if (line === undefined || LEAVE.test(line)) return undefined;
      if (/^\d+\.?$/.test(line) && isAllowed(Number(line))) return Number(line);
      this.say(complain(quote(line)));
    }
  }

  readonly close = (): void => {
    this.isOver = true;
    process.stdin.destroy();
  };

  private readonly stop = (): void => {
    const goOn = this.listener.stopping();
    // With no listener left, this returns when the job is continued.
    process.kill(process.pid, "SIGTSTP");
    process.once("SIGTSTP", this.stop);
    goOn();
  };
}
