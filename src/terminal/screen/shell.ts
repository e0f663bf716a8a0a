import { actionFor } from "../../app/actions.js";
import type { Place } from "../../app/board/press-guard.js";
import type { NavigationStep } from "../../app/navigation.js";
import type { Visit } from "../../app/visit.js";
import { drawKeyLine } from "./key-line.js";
import { PasteGatherer } from "./paste.js";
import { type Button, type Canvas, contains } from "./tty/canvas.js";
import { type Input, type MouseInput, placeOf } from "./tty/input.js";
import type { Style } from "./tty/style.js";
import { Terminal } from "./tty/terminal.js";
import type { Host, Key, View } from "./view.js";

const SMALLEST = { width: 24, height: 8 };

type ViewMaker = (host: Host, visit: Visit) => View | Promise<View>;

/** Shows the navigation's screens: it gives input to the top view, draws it, and wakes it when it asks. */
export class Shell {
  readonly terminal: Terminal;
  private readonly host: Host;
  private readonly viewOf: ViewMaker;
  /** For each step of the navigation, its screen's view and then those laid over it. */
  private readonly viewsOfSteps = new Map<NavigationStep, View[]>();
  private readonly waiting: Input[] = [];
  private isBusy = false;
  private isOpen = false;
  private isDrawDue = false;
  private timer: NodeJS.Timeout | undefined;
  /** The frame on show. None while the window is too small for one. */
  private frame: Canvas | undefined;
  private drawn: View | undefined;
  private heldButton: Button | undefined;
  private readonly pastes = new PasteGatherer((input) => this.receive(input));
  /** Why the last paste opened nothing. It shows until the next key or click. */
  private pasteFailure: string | undefined;
  private loading: Promise<void> | undefined;
  /** The key or the place of the last press. */
  private lastPress: Place = "";

  constructor(host: Host, viewOf: ViewMaker, hungUp: () => void) {
    this.viewOf = viewOf;
    this.host = host;
    this.terminal = new Terminal({
      input: (inputs) => {
        if (this.top.isTyping) this.pastes.pass(inputs);
        else this.pastes.read(inputs, host.keys);
      },
      invalidated: () => this.draw(),
      suspending: () => {
        this.top.hide?.();
        host.navigation.current.setWindowHidden(true);
      },
      continued: () => host.navigation.current.setWindowHidden(false),
      hungUp,
    });
  }

  async start(): Promise<void> {
    if (this.loading) await this.loaded();
    this.isOpen = true;
    this.terminal.open();
  }

  stop(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.terminal.close();
  }

  /** Makes a move in the navigation, and shows where it leads. Input waits for a view that is still loading. */
  move(change: () => void): void {
    const { navigation } = this.host;
    this.views.at(-1)?.hide?.();
    change();
    for (const [step, views] of this.viewsOfSteps) {
      if (navigation.trail.includes(step)) continue;
      this.viewsOfSteps.delete(step);
      for (const view of views) view.close?.();
    }
    const { step } = navigation;
    if (this.viewsOfSteps.has(step)) {
      for (const view of this.viewsHere) view.reveal?.();
      this.uncovered();
      return;
    }
    const views: View[] = [];
    this.viewsOfSteps.set(step, views);
    const show = (view: View) => {
      views.push(view);
      this.uncovered();
    };
    const view = this.viewOf(this.host, step.visit);
    if (view instanceof Promise) this.loading = view.then(show);
    else show(view);
  }

  /** Lays a view, such as a menu or a page of text, over the current screen. */
  open(view: View): void {
    this.top.hide?.();
    this.viewsHere.push(view);
    this.uncovered();
  }

  back(): void {
    const { viewsHere, host } = this;
    if (viewsHere.length <= 1) {
      this.move(() => host.navigation.back());
      return;
    }
    const left = viewsHere.pop();
    left?.hide?.();
    left?.close?.();
    this.uncovered();
  }

  /** A second press like the one that changed the screen must not land on a board. */
  private uncovered(): void {
    this.host.presses.controlPressed(this.lastPress);
    this.redraw();
  }

  /** Draws once, however many changes ask for it in this turn. */
  redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => this.isDrawDue && this.draw());
  }

  private get views(): View[] {
    return [...this.viewsOfSteps.values()].flat();
  }

  private get viewsHere(): View[] {
    return this.viewsOfSteps.get(this.host.navigation.step) ?? [];
  }

  private get top(): View {
    return this.views[this.views.length - 1];
  }

  private draw(): void {
    this.isDrawDue = false;
    if (!this.isOpen) return;
    const { top, host } = this;
    this.drawn = top;
    const canvas = this.terminal.blankFrame(host.isUnicode, host.avoidsAmbiguousWidth);
    this.frame = canvas.width >= SMALLEST.width && canvas.height >= SMALLEST.height ? canvas : undefined;
    if (this.frame) {
      top.draw(canvas);
      if (this.pasteFailure) drawWarning(canvas, this.pasteFailure, host.theme.warning);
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
    else {
      this.waiting.push(input);
      if (this.waiting.length === 1 && !this.isBusy) void this.work();
    }
  }

  /** What is typed while a screen is loading waits for that screen. */
  private async work(): Promise<void> {
    this.isBusy = true;
    for (let input = this.waiting.shift(); input && this.isOpen; input = this.waiting.shift()) {
      if (this.loading) await this.loaded();
      // Input that was typed ahead meets each screen laid out, as the player would have seen it.
      if (this.top !== this.drawn) this.draw();
      const slowPart = this.handle(input);
      this.redraw();
      if (slowPart instanceof Promise) await slowPart.then(() => this.draw());
    }
    this.isBusy = false;
  }

  private async loaded(): Promise<void> {
    // One screen may lead straight on to another, as Learn does to the course.
    while (this.loading) {
      const { loading } = this;
      await loading;
      if (this.loading === loading) this.loading = undefined;
    }
  }

  private handle(input: Input): void | Promise<void> {
    if (input.kind === "blur") return this.top.blur?.();
    this.pasteFailure = undefined;
    if (input.kind === "paste") return this.paste(input.text);
    if (input.kind === "wheel") return this.top.scroll?.(input.across, input.down);
    if (input.kind === "mouse") return this.point(input);
    const action = actionFor(this.host.keys, input.name);
    this.lastPress = input.name;
    if (this.top.type?.(input.name)) return;
    // A move on a board that cannot be seen would be a blind one.
    if (this.frame || action === "quit") return this.press({ name: input.name, action });
  }

  private async paste(text: string): Promise<void> {
    const { host } = this;
    if (this.top.paste?.(text)) return;
    try {
      const { openPasted } = await import("./open-pasted.js");
      if (!(await openPasted(host, text))) this.pasteFailure = host.say.nothingToOpen;
    } catch (error) {
      this.pasteFailure = host.describeFailure(error);
    }
  }

  private press(key: Key): void | Promise<void> {
    const { top, host } = this;
    if (key.action === "quit") return host.quit();
    if (key.action === "help")
      return host.navigation.current.screen.name === "help" ? this.back() : host.show({ name: "help" });
    if (key.action !== "back") return top.press(key);
    if (!top.dismiss?.()) this.back();
  }

  private point(input: MouseInput): void | Promise<void> {
    // A click is aimed at the screen that the input before it has led to.
    if (this.isDrawDue && input.event !== "drag") this.draw();
    if (!this.frame) return this.top.blur?.();
    this.lastPress = placeOf(input);
    this.top.point?.(input);
    const button = this.frame.buttons.findLast((candidate) => contains(candidate, input));
    if (input.event === "left-down") this.heldButton = button;
    if (input.event !== "left-up") return;
    const held = this.heldButton;
    this.heldButton = undefined;
    if (!held || !button || !contains(held, input)) return;
    this.host.presses.controlPressed(this.lastPress);
    return button.click({ x: input.x - button.x, y: input.y - button.y });
  }
}

/** Covers the lines just above the key line. */
function drawWarning(canvas: Canvas, text: string, style: Style): void {
  const lines = canvas.wrap(text, canvas.width - 2).slice(0, canvas.height - 1);
  for (const [at, line] of lines.entries()) {
    const y = canvas.height - 1 - lines.length + at;
    canvas.write(0, y, " ".repeat(canvas.width));
    canvas.centre(y, line, style);
  }
}
