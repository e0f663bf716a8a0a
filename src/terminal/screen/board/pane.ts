import type { BoardControl } from "../../../app/board/control.js";
import { type BoardDisplay, type Commentary, cornersOf } from "../../../app/board/display.js";
import { type Command, shortcutOf } from "../../../app/commands.js";
import { type CellIndex, NO_CELL, type Size } from "../../../board/size.js";
import { marking } from "../../../wording/caption.js";
import type { Canvas } from "../tty/canvas.js";
import { type MouseInput, placeOf } from "../tty/input.js";
import { BOLD } from "../tty/style.js";
import type { Host, Offer } from "../view.js";
import type { Note } from "./notes.js";
import { oddsNotes } from "./odds.js";
import { type PanelEntry, SPACER } from "./panel.js";
import { type BoardScreen, drawScene } from "./scene.js";
import { CellsInView } from "./viewport.js";
import { Waiting } from "./waiting.js";

interface Surroundings extends Pick<BoardScreen, "panel" | "banner" | "footer" | "tints"> {
  /** After the commentary's own. */
  readonly notes?: readonly Note[];
  /** In place of the control's, for a board that takes no moves. */
  readonly cursor?: CellIndex;
}

/** A model's board and commentary on the screen, and the mouse on that board. Every screen with a board has one. */
export class BoardPane {
  readonly viewport: CellsInView;
  readonly waiting = new Waiting();
  private readonly host: Host;
  private readonly control: BoardControl;
  /** While the mouse is in use, the keyboard's cursor is hidden. */
  private isMouseInUse = false;
  private lastFocus = "";
  private lastPlace: string | undefined;
  private lastOdds: BoardDisplay["odds"];

  constructor(host: Host, control: BoardControl, size: Size) {
    this.host = host;
    this.control = control;
    this.viewport = new CellsInView(size);
    this.viewport.follow(control.cursor);
  }

  draw(canvas: Canvas, picture: BoardDisplay, commentary: Commentary, around: Surroundings): void {
    const { control, viewport } = this;
    const { board, caption, start, focus } = picture;
    const focusName = JSON.stringify(focus);
    if (focus && focusName !== this.lastFocus)
      for (const cell of [...cornersOf(picture), focus.cell]) viewport.follow(cell);
    this.lastFocus = focusName;
    // Keys never act on a cell that is out of sight.
    if (control.takesMoves) control.cursor = viewport.nearestInView(control.cursor);

    this.waiting.update(commentary.waiting !== undefined);
    // The old odds stay for the moment that the new ones take, or they would blink at each move.
    const odds = picture.odds ?? (commentary.waiting && !this.waiting.isSlow ? this.lastOdds : undefined);
    this.lastOdds = odds;
    // A hint has the first claim to the room under the board.
    const isOptional = commentary.remark !== undefined;
    const aboutOdds = odds ? oddsNotes(this.host, board, odds).map((note) => ({ ...note, isOptional })) : [];
    const notes = [...this.notesOf(commentary), ...aboutOdds, ...(around.notes ?? [])];
    // Once the player is stepping through a reason, nothing else comes and goes under it.
    const isStepping =
      (commentary.remark?.step?.number ?? 1) > 1 || commentary.remark?.caption.startsSafeMove;
    drawScene(canvas, this.host.theme, viewport, {
      cursor: control.takesMoves && !this.isMouseInUse ? control.cursor : undefined,
      ...around,
      board,
      marks: start === undefined ? caption?.marks : marking({ safe: [start] }),
      caption,
      legendWords: this.host.say.legend,
      chances: odds?.chances,
      dimsNumbers: picture.dimsNumbers,
      pressed: control.pressed,
      questionMarks: control.questionMarks,
      notes: notes.filter(({ isOptional }) => !(isStepping && isOptional)),
    });

    const place = [viewport.area.x, viewport.area.y, viewport.cell.width, viewport.top, viewport.left].join();
    if (place !== (this.lastPlace ?? place)) control.boardMoved();
    this.lastPlace = place;
  }

  /** Gives a key to `use`, and keeps the cursor in sight if that moves it. */
  press(use: (pageRows: number) => boolean): boolean {
    const { control } = this;
    const before = control.cursor;
    // A terminal does not report where the pointer is between presses.
    if (!control.isButtonHeld) control.pointed = NO_CELL;
    const isUsed = use(this.viewport.rows);
    if (control.cursor !== before) this.viewport.follow(control.cursor);
    if (isUsed) this.isMouseInUse = false;
    return isUsed;
  }

  point(input: MouseInput): void {
    const { control, viewport } = this;
    const cell = viewport.cellAt(input);
    if (input.event === "drag") {
      if (control.isButtonHeld) control.pointed = cell;
      return;
    }
    if (cell !== NO_CELL) {
      viewport.follow(NO_CELL);
      this.isMouseInUse = true;
    }
    control.button(input.event, cell, placeOf(input));
  }

  scroll(across: number, down: number): void {
    this.viewport.turnWheel(across, down);
    this.isMouseInUse = false;
  }

  private notesOf({ verdict, notice, remark, asides = [], waiting }: Commentary): Note[] {
    const { theme } = this.host;
    const step = remark?.step ? `[${remark.step.number}/${remark.step.of}] ` : "";
    const notes = [
      notice && { text: notice, style: theme.warning },
      verdict?.text && {
        text: verdict.text,
        style: verdict.title || verdict.tone === "neutral" ? BOLD : theme[verdict.tone],
      },
      remark && { text: step + (remark.caption.pointing ?? remark.caption.text) },
      ...asides.map((text) => ({ text, isOptional: verdict !== undefined })),
      ...(waiting ? this.waiting.notes(waiting.text, waiting.fraction) : []),
    ];
    return notes.filter((note) => typeof note === "object");
  }
}

export function titlePanel({ theme }: Host, [board, mode]: readonly string[]): PanelEntry[] {
  return [{ text: board, style: BOLD }, { text: mode, style: theme.faint }, SPACER];
}

export function countersPanel({ messages }: Host, minesLeft: number, seconds?: number): PanelEntry[] {
  const clock = { text: messages.play.figures.time, value: String(seconds), isVital: true };
  const mines = { text: messages.play.minesLeft, value: String(minesLeft), isVital: true };
  return seconds === undefined ? [mines] : [mines, clock];
}

/** A model's commands as entries of the key line, under a shorter name where there is one. */
export function offersOf(
  { say, messages }: Host,
  commands: readonly Command[],
  { remark, offer }: Commentary,
): Offer[] {
  const short: Partial<Record<string, string>> = say.keys;
  const isLeftOut = ({ action, isEnabled }: Command) =>
    !isEnabled || (action === "hint" && remark !== undefined);
  const offers = (offer ? [offer, ...commands] : commands)
    .filter((command) => !isLeftOut(command))
    .map(
      ({ action, label }): Offer => [
        shortcutOf(action),
        (label === messages.play.actions[shortcutOf(action)] && short[action]) || label.toLowerCase(),
      ],
    );
  const pattern = remark?.caption.pattern;
  if (pattern) {
    const about = messages.hint.aboutPattern(messages.proofs.patterns[pattern]);
    offers.unshift(["pattern", (remark.canExpand ? messages.hint.oneByOne : about).toLowerCase()]);
  }
  if (!remark?.next) return offers;
  const next =
    remark.next === "safe-move" ? messages.explanation.showSafeMove.toLowerCase() : say.nextStep[remark.next];
  return [["hint", next], ...offers];
}
