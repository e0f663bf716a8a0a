import { drawKeyLine } from "./key-line.js";
import { type Button, type Canvas, contains } from "./tty/canvas.js";
import type { Input, MouseInput } from "./tty/input.js";
import { Terminal } from "./tty/terminal.js";
import type { Host, Key, View } from "./view.js";
import { HelpView } from "./views/help.js";

const SMALLEST = { width: 24, height: 8 };

/** The stack of screens: it gives input to the top one, draws it, and wakes it when it asks. */
export class Shell {
  readonly terminal: Terminal;
  private readonly host: Host;
  private readonly views: View[] = [];
  private readonly waiting: Input[] = [];
  private isBusy = false;
  private isOpen = false;
  private isDrawDue = false;
  private timer: NodeJS.Timeout | undefined;
  /** The frame on show. None while the window is too small for one. */
  private frame: Canvas | undefined;
  private drawn: View | undefined;
  private heldButton: Button | undefined;

  constructor(host: Host, hungUp: () => void) {
    this.host = host;
    this.terminal = new Terminal({
      input: (input) => this.receive(input),
      invalidated: () => this.draw(),
      suspending: () => this.top.hide?.(),
      hungUp,
    });
  }

  start(): void {
    this.isOpen = true;
    this.terminal.open();
  }

  stop(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.terminal.close();
  }

  open(view: View): void {
    this.views.at(-1)?.hide?.();
    this.views.push(view);
  }

  /** Opens a screen from which Escape leads straight to the first. */
  openOverFirst(view: View): void {
    this.open(view);
    this.views.splice(1, this.views.length - 2);
  }

  back(): void {
    if (this.views.length > 1) this.views.pop()?.hide?.();
  }

  /** Draws once, however many changes ask for it in this turn. */
  redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => this.isDrawDue && this.draw());
  }

  private get top(): View {
    return this.views[this.views.length - 1];
  }

  private draw(): void {
    this.isDrawDue = false;
    if (!this.isOpen) return;
    const { top, host } = this;
    this.drawn = top;
    const canvas = this.terminal.blankFrame(host.isUnicode);
    this.frame = canvas.width >= SMALLEST.width && canvas.height >= SMALLEST.height ? canvas : undefined;
    if (this.frame) {
      top.draw(canvas);
      drawKeyLine(canvas, host, top.offers(), (action) => this.press({ name: "", action }));
    } else {
      for (const [y, line] of canvas.wrap(host.say.tooSmall, canvas.width).entries()) canvas.centre(y, line);
    }
    this.terminal.show(canvas);

    clearTimeout(this.timer);
    if (top.tickMs === undefined) return;
    this.timer = setTimeout(() => {
      top.tick?.();
      this.draw();
    }, top.tickMs);
  }

  private receive(input: Input): void {
    const name = input.kind === "key" && input.name;
    if (!this.isOpen) return;
    if (name === "ctrl+c") this.host.quit();
    else if (name === "ctrl+z") this.terminal.suspend();
    else if (name === "ctrl+l") this.terminal.refresh();
    else if (this.waiting.push(input) === 1 && !this.isBusy) void this.work();
  }

  /** What is typed while a screen is loading waits for that screen. */
  private async work(): Promise<void> {
    this.isBusy = true;
    for (let input = this.waiting.shift(); input && this.isOpen; input = this.waiting.shift()) {
      // Input that was typed ahead meets each screen laid out, as the player would have seen it.
      if (this.top !== this.drawn) this.draw();
      const slowPart = this.handle(input);
      this.redraw();
      if (slowPart) await slowPart.then(() => this.draw());
    }
    this.isBusy = false;
  }

  private handle(input: Input): void | Promise<void> {
    if (input.kind === "blur") return this.top.blur?.();
    if (input.kind === "wheel") return this.top.scroll?.(input.across, input.down);
    if (input.kind === "mouse") return this.point(input);
    const { keys } = this.host.settings;
    // Falling back to the small letter keeps the game playable under Caps Lock.
    const action = keys.get(input.name) ?? keys.get(input.name.toLowerCase());
    // A move on a board that cannot be seen would be a blind one.
    if (this.frame || action === "quit") return this.press({ name: input.name, action });
  }

  private press(key: Key): void | Promise<void> {
    const { top, host } = this;
    if (key.action === "quit") return host.quit();
    if (key.action === "help") return top instanceof HelpView ? this.back() : this.open(new HelpView(host));
    if (key.action !== "back") return top.press(key);
    if (!top.dismiss?.()) this.back();
  }

  private point(input: MouseInput): void | Promise<void> {
    // A click is aimed at the screen that the input before it has led to.
    if (this.isDrawDue && input.event !== "drag") this.draw();
    if (!this.frame) return this.top.blur?.();
    this.top.point?.(input);
    const button = this.frame.buttons.findLast((candidate) => contains(candidate, input));
    if (input.event === "left-down") this.heldButton = button;
    if (input.event !== "left-up") return;
    const held = this.heldButton;
    this.heldButton = undefined;
    if (held && button && contains(held, input))
      return button.click({ x: input.x - button.x, y: input.y - button.y });
  }
}
