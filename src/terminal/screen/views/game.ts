import { type CellIndex, NO_CELL } from "../../../board/size.js";
import { Mouse } from "../../../game/mouse.js";
import { flagOrFlagAround, openOrChord } from "../../../game/shortcuts.js";
import { checkBoard } from "../../../generator/limits.js";
import type { KeyAction } from "../../../node/settings-keys.js";
import { SAVE_EVERY_MS, type Session } from "../../../session/session.js";
import type { BoardChoice } from "../../../session/setup.js";
import { moveCursor } from "../board/cursor.js";
import { drawScene } from "../board/scene.js";
import { Viewport } from "../board/viewport.js";
import { WAITING_TICK_MS } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import type { MouseInput } from "../tty/input.js";
import type { Host, Key, Offers, View } from "../view.js";
import { Commentary } from "./commentary.js";
import { ResultView } from "./result.js";

/** The board being played: keys and buttons become clicks for the session. */
export class GameView implements View {
  private readonly host: Host;
  private readonly session: Session;
  private readonly choice: BoardChoice | undefined;
  private readonly viewport: Viewport;
  private readonly commentary: Commentary;
  private readonly mouse = new Mouse({ chordsOnNumber: true });
  private cursor: CellIndex;
  /** The cell under the pointer while the mouse is in use. The cursor is hidden meanwhile. */
  private pointer: CellIndex | undefined;
  private lastResult: ResultView | undefined;
  private lastFocus: CellIndex | undefined;
  /** The half second of the game's clock in which it was last saved. */
  private savedIn = -1;
  private isWarm = false;

  constructor(host: Host, session: Session, choice?: BoardChoice) {
    const { spec, start } = session.setup;
    this.host = host;
    this.session = session;
    this.choice = choice;
    this.viewport = new Viewport(spec);
    this.commentary = new Commentary(host, session);
    this.cursor = start ?? ((spec.height - 1) >> 1) * spec.width + ((spec.width - 1) >> 1);
    this.viewport.follow(this.cursor);
  }

  lookAt(cell: CellIndex = NO_CELL): void {
    if (cell !== NO_CELL) this.cursor = cell;
    this.viewport.follow(this.cursor);
  }

  draw(canvas: Canvas): void {
    const { result, pointer, session } = this;
    const { board } = session;
    const { focus, ...told } = (result ?? this.commentary).tell();
    if (focus !== undefined && focus !== this.lastFocus) this.viewport.follow(focus);
    this.lastFocus = focus;
    const isLive = !result && session.phase !== "paused";
    drawScene(canvas, this.host.theme, this.viewport, {
      ...told,
      board,
      cursor: isLive && pointer === undefined ? this.cursor : undefined,
      pressed: isLive ? this.mouse.preview(pointer ?? NO_CELL, board) : undefined,
    });
  }

  offers(): Offers {
    return (this.result ?? this.commentary).offers();
  }

  press({ name, action }: Key): void {
    const { session, result } = this;
    if (result?.press({ name, action }) || !action) return;
    if (action === "new") this.playAgain();
    else if (session.phase === "paused") session.setPaused(action !== "pause" && action !== "open");
    else if (action === "pause" && session.phase === "playing") this.hide();
    else if (action === "undo") session.undo();
    else if (action === "odds") session.toggleOdds();
    else if (action === "hint") session.askForHint(this.viewport.nearestInView(this.cursor));
    else this.pressOnBoard(action);
  }

  point(input: MouseInput): void {
    const { session, viewport } = this;
    const cell = viewport.cellAt(input);
    const isPress = input.event.endsWith("down");
    // A press beside the board is meant for something else, and must not count as a click.
    if (isPress && cell === NO_CELL && !this.mouse.isLeftHeld) return;
    if (session.phase === "paused") {
      if (input.event === "left-up" && cell !== NO_CELL) session.setPaused(false);
      return;
    }
    if (isPress || this.pointer !== undefined) this.pointer = cell;
    if (isPress && cell !== NO_CELL) {
      this.cursor = cell;
      viewport.follow(NO_CELL);
    }
    const click = input.event !== "drag" && this.mouse.handle(input.event, cell, session.board);
    if (click) session.click(click);
  }

  scroll(across: number, down: number): void {
    this.viewport.turnWheel(across, down);
  }

  dismiss(): boolean {
    if (!this.commentary.canCancel) return false;
    this.session.cancel();
    return true;
  }

  blur(): void {
    this.mouse.reset();
  }

  hide(): void {
    this.blur();
    void this.session.suspend();
  }

  /** The beat keeps step with the game's clock, so that each second shows on time. */
  get tickMs(): number | undefined {
    const { phase, isThinking, elapsedMs } = this.session;
    if (!this.isWarm || this.isSaveDue) return 0;
    if (phase === "dealing" || isThinking || this.result?.isWaiting) return WAITING_TICK_MS;
    return phase === "playing" ? SAVE_EVERY_MS + 1 - (elapsedMs % SAVE_EVERY_MS) : undefined;
  }

  tick(): void {
    // The solver's thread starts once the board is on the screen, and is ready before the first move.
    if (!this.isWarm) this.host.games.warmUp();
    this.isWarm = true;
    if (!this.isSaveDue) return;
    this.savedIn = Math.floor(this.session.elapsedMs / SAVE_EVERY_MS);
    void this.session.save();
  }

  private get isSaveDue(): boolean {
    return (
      this.session.phase === "playing" && Math.floor(this.session.elapsedMs / SAVE_EVERY_MS) !== this.savedIn
    );
  }

  private get result(): ResultView | undefined {
    const { outcome } = this.session;
    if (outcome !== this.lastResult?.outcome) {
      this.lastResult = outcome && new ResultView(this.host, this.session, outcome, () => this.playAgain());
    }
    return this.lastResult;
  }

  private pressOnBoard(action: KeyAction): void {
    const { session, viewport } = this;
    const { board } = session;
    const cell = viewport.nearestInView(this.cursor);
    const moved = moveCursor(board, cell, action, viewport.rows);
    if (moved === undefined && action !== "open" && action !== "flag") return;
    this.pointer = undefined;
    this.lookAt(moved ?? cell);
    if (action === "open") session.click(openOrChord(board, cell));
    if (action === "flag") for (const click of flagOrFlagAround(board, cell)) session.click(click);
  }

  /** A given layout is played again; any other board is dealt afresh. */
  private playAgain(): void {
    const { spec, mode } = this.session.setup;
    if (this.choice?.kind === "given") this.host.play(this.choice);
    else if (checkBoard(spec, mode)) this.host.back();
    else this.host.play({ kind: "dealt", spec, mode });
  }
}
