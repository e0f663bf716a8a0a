// The built game in a real pseudo-terminal, watched through a terminal emulator.
// The benchmark and the README's picture use this too, so it knows nothing of the test runner.
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";

const PATIENCE_MS = Number(process.env.SAPER_PATIENCE_MS ?? 60_000);

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  escape: "\x1b",
  enter: "\r",
};

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** Mouse reports for a place on the screen, counted from 0. */
export const mouse = {
  down: (button, { x, y }) => `\x1b[<${BUTTONS[button]};${x + 1};${y + 1}M`,
  up: (button, { x, y }) => `\x1b[<${BUTTONS[button]};${x + 1};${y + 1}m`,
  drag: (button, { x, y }) => `\x1b[<${BUTTONS[button] + 32};${x + 1};${y + 1}M`,
  click: (button, place) => mouse.down(button, place) + mouse.up(button, place),
  wheelDown: "\x1b[<65;1;1M",
};

export class TerminalRun {
  /** All that the program has written. */
  output = "";
  exit;
  #watchers = new Set();

  constructor(command, args, { env, columns = 80, rows = 24 }) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = pty.spawn(command, args, { name: env.TERM ?? "xterm-256color", cols: columns, rows, env });
    this.child.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.#changed());
    });
    this.child.onExit((exit) =>
      this.emulator.write("", () => {
        this.exit = exit;
        this.#changed();
      }),
    );
  }

  get lines() {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      buffer
        .getLine(buffer.baseY + y)
        .translateToString(false, 0, this.emulator.cols)
        .trimEnd(),
    );
  }

  get text() {
    return this.lines.join("\n");
  }

  /** The emulator's cell at a place: its character, colours and attributes. */
  at({ x, y }) {
    const buffer = this.emulator.buffer.active;
    return buffer.getLine(buffer.baseY + y).getCell(x);
  }

  /** Where some text begins. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    const line = this.emulator.buffer.active.getLine(y);
    let x = this.emulator.cols - 1;
    while (!line.translateToString(false, x).startsWith(text) || line.getCell(x).getWidth() === 0) x--;
    return { x, y };
  }

  send(input) {
    this.child.write(input);
    return this;
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }

  /** Waits until a whole frame shows some text, matches a pattern or passes a check. */
  until(wanted) {
    const holds = () => {
      if (this.emulator.modes.synchronizedOutputMode) return false;
      if (typeof wanted === "function") return wanted();
      return typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text);
    };
    return new Promise((resolve, reject) => {
      const finish = (settle) => {
        clearTimeout(timer);
        this.#watchers.delete(watch);
        settle();
      };
      const fail = () => finish(() => reject(new Error(`never saw ${wanted}. The screen:\n${this.text}`)));
      const watch = () => (holds() ? finish(resolve) : this.exit && fail());
      const timer = setTimeout(fail, PATIENCE_MS);
      this.#watchers.add(watch);
      watch();
    });
  }

  async ended() {
    await this.until(() => this.exit !== undefined);
    return this.exit;
  }

  stop() {
    if (!this.exit) this.child.kill("SIGKILL");
  }

  #changed() {
    for (const watch of [...this.#watchers]) watch();
  }
}
