import { Canvas } from "./canvas.js";
import { type Input, InputDecoder } from "./input.js";
import { Painter } from "./painter.js";

/** The second screen; presses and drags, reported in decimal; focus; pastes told from typing. */
const MODES = [1049, 1002, 1006, 1004, 2004];
const ENTER = `${MODES.map((mode) => `\x1b[?${mode}h`).join("")}\x1b[?25l\x1b[?7l`;
const LEAVE = `\x1b[0m\x1b[?7h\x1b[?25h${MODES.map((mode) => `\x1b[?${mode}l`)
  .reverse()
  .join("")}`;

/** How long an ESC waits for the rest of a sequence before it counts as the Escape key. */
const ESCAPE_WAIT_MS = 120;
const RESUME_WAIT_MS = 20;

interface Listener {
  /** All that arrived in one read. */
  input(inputs: readonly Input[]): void;
  /** The screen needs drawing afresh. */
  invalidated(): void;
  /** The process is about to be stopped. */
  suspending(): void;
  /** The stopped process is running again. */
  continued(): void;
  /** The terminal has gone away. */
  hungUp(): void;
}

/** The terminal, taken over for a full screen and handed back as it was. */
export class Terminal {
  private readonly listener: Listener;
  private readonly decoder = new InputDecoder();
  private readonly painter = new Painter();
  private escapeTimer: NodeJS.Timeout | undefined;
  private takeTimer: NodeJS.Timeout | undefined;
  private isTaken = false;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  open(): void {
    process.on("exit", this.handBack);
    this.take();
    process.stdin.on("data", this.read).on("end", this.listener.hungUp).on("error", this.listener.hungUp);
    process.stdout.on("resize", this.refresh);
    process.on("SIGTSTP", this.stopAlone).on("SIGCONT", this.takeSoon);
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    this.takeTimer = undefined;
    this.handBack();
    process.stdin.off("data", this.read).pause();
    process.stdout.off("resize", this.refresh);
    process.off("exit", this.handBack).off("SIGTSTP", this.stopAlone).off("SIGCONT", this.takeSoon);
  }

  blankFrame(isUnicode: boolean, avoidsAmbiguousWidth: boolean): Canvas {
    // A serial line reports no size.
    return new Canvas(
      process.stdout.columns || 80,
      process.stdout.rows || 24,
      isUnicode,
      avoidsAmbiguousWidth,
    );
  }

  show(frame: Canvas): void {
    this.send(this.painter.paint(frame));
  }

  /** Asks the terminal to put text on the clipboard. Not all do, and none says whether it did. */
  copy(text: string): void {
    this.send(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  readonly refresh = (): void => {
    this.painter.forget();
    this.listener.invalidated();
  };

  /** What Ctrl-Z does outside raw mode: it stops the whole job, `npm start` around us too. */
  suspend(): void {
    if (process.platform !== "win32") this.stop(0);
  }

  private readonly stopAlone = (): void => this.stop(process.pid);

  private stop(target: number): void {
    this.listener.suspending();
    this.handBack();
    process.off("SIGTSTP", this.stopAlone);
    // This returns when the job is continued, or at once where there is no shell to stop for.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.stopAlone);
    this.listener.continued();
    this.takeSoon();
  }

  /**
   * A shell also continues a stopped job in order to kill it. Taking the terminal at once would stop the job
   * again, so this waits a moment.
   */
  private readonly takeSoon = (): void => {
    clearTimeout(this.takeTimer);
    this.takeTimer = setTimeout(() => setImmediate(() => this.takeTimer && this.take()), RESUME_WAIT_MS);
  };

  private readonly take = (): void => {
    // After SIGSTOP the shell has reset the mode, and Node would skip setting what it believes is set.
    if (this.isTaken) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    const wasTaken = this.isTaken;
    this.isTaken = true;
    if (!wasTaken) this.send(ENTER);
    this.refresh();
  };

  private readonly handBack = (): void => {
    if (!this.isTaken) return;
    this.send(LEAVE);
    this.isTaken = false;
    process.stdin.setRawMode(false);
  };

  private send(output: string): void {
    if (this.isTaken && output !== "") process.stdout.write(output);
  }

  private readonly read = (bytes: Buffer): void => {
    clearTimeout(this.escapeTimer);
    this.escapeTimer = undefined;
    this.listener.input(this.decoder.feed(bytes));
    if (!this.decoder.isUnsure) return;
    // Timers run before reads, so one more turn lets bytes that are already here come first.
    const timer = setTimeout(setImmediate, ESCAPE_WAIT_MS, () => {
      if (this.escapeTimer === timer) this.listener.input(this.decoder.flush());
    });
    this.escapeTimer = timer;
  };
}
