// What a lesson and a drill share: one small board after another, each with something to do.

import { PendingWork } from "../../base/pending-work.js";
import type { Position } from "../../board/position.js";
import { type CellIndex, toCell } from "../../board/size.js";
import type { Collection } from "../../history/storage/collection.js";
import { newGameId } from "../../history/storage/id.js";
import type { Damage } from "../../history/storage/store.js";
import { capital } from "../../i18n/capital.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { explainCell } from "../../solver/proofs/explain-cell.js";
import { safeMove } from "../../solver/proofs/safe-move.js";
import { ANSWERS, FINISHED_LESSONS, type LoggedAnswer } from "../../training/log.js";
import { describeArgument } from "../../wording/argument.js";
import { type Caption, sentences } from "../../wording/caption.js";
import { describeDamage } from "../../wording/history.js";
import { type KeyAction, keysFor } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl, type Playable } from "../board/control.js";
import { type BoardDisplay, type Commentary, showPatternOf } from "../board/display.js";
import { type Command, type CommandName, meaningOf } from "../commands.js";

/** What the player makes moves with, which decides how they are taught. */
export type Device = "mouse" | "touch" | "keys" | "typed";

/** One board, and what is asked on it. */
export interface Task extends Playable {
  readonly picture: BoardDisplay;
  /** Where the cursor starts, if not in the middle. */
  readonly cursor?: CellIndex;
  /** The move to explain the controls of, and a cell to use as the example; or a reminder of opening and flagging. */
  readonly teaches?:
    | { readonly move: "open" | "flag" | "chord"; readonly cell: CellIndex }
    | { readonly move: "any" };
  /** The player has not been taught flags yet, so nothing should offer them. */
  readonly isBeforeFlags?: boolean;
  readonly commentary: Commentary;
  readonly commands: readonly Command[];
  readonly isOver: boolean;
  /** Does one of its commands. `near` is where the player is looking. */
  act(action: CommandName, near: CellIndex): void;
}

export abstract class PracticeModel {
  /** A front end keeps it up to date. */
  device: Device = "keys";
  keyLabel: (key: string) => string = capital;
  /** Absent while the first board is being made, and if there is none. */
  current: { readonly task: Task; readonly control: BoardControl } | undefined;
  /** Why a board could not be made, or the progress not saved. */
  failure: string | undefined;
  abstract readonly title: readonly string[];
  protected readonly app: App;
  /** Called when there is nothing more to do here. */
  protected readonly leave: () => void;
  private readonly work = new PendingWork(() => this.app.onChange());
  private loading: Promise<void> | undefined;
  /** The stored progress that could not be read, in words. */
  private readonly damage: string[] = [];

  constructor(app: App, leave: () => void) {
    this.app = app;
    this.leave = leave;
    this.track(this.checkProgress());
  }

  get commentary(): Commentary {
    const told = this.current?.task.commentary;
    const asides = [...(told?.asides ?? []), this.howTo, this.closingWords, ...this.damage].filter(
      (text) => text !== undefined,
    );
    const waiting = this.isWaiting ? { text: this.app.messages.play.thinking } : told?.waiting;
    return { ...told, asides, waiting, notice: this.typedCell ?? this.failure ?? told?.notice };
  }

  /** The primary one is what Enter does once the board takes no more moves. */
  get commands(): Command[] {
    const own = this.current?.task.commands ?? [];
    const isOver = this.current?.task.isOver ?? true;
    const label = this.onwardLabel(isOver);
    const isPrimary = isOver && !own.some((command) => command.isPrimary);
    return label ? [...own, { action: "go-on", label, isEnabled: true, isPrimary }] : [...own];
  }

  /** False for a key that means nothing here. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    const { current, app } = this;
    const isPlaying = current?.task.takesMoves;
    const primary = action === "open" && !isPlaying && this.commands.find(({ isPrimary }) => isPrimary);
    if (primary) {
      app.presses.controlPressed(name);
      return this.act(primary.action);
    }
    // The same key opens a drill from a lost game, and a second press of it is no answer.
    if (action === "practise" && !app.presses.allows(name)) return true;
    const isForBoard = current?.control.key(name, action, pageRows) ?? false;
    const isUsed = isForBoard || (action !== undefined && this.act(meaningOf(action, this.commands)));
    app.onChange();
    return isUsed;
  }

  /** False for an action that means nothing here. */
  act(action: CommandName): boolean {
    const { remark } = this.commentary;
    const isExpanding = action === "pattern" && remark?.canExpand;
    if (action === "pattern" && !isExpanding) showPatternOf(this.app, remark?.caption);
    if (!isExpanding && !this.commands.some((each) => each.action === action && each.isEnabled)) return false;
    if (action !== "go-on") this.current?.task.act(action, this.current.control.target);
    else if (!this.isWaiting) this.goOn();
    this.app.onChange();
    return true;
  }

  get isWaiting(): boolean {
    return this.loading !== undefined;
  }

  /** A drill has given as many exercises as were asked for, or all that it has. */
  get isRoundOver(): boolean {
    return false;
  }

  /** False where the number of mines is not known. */
  get showsMinesLeft(): boolean {
    return true;
  }

  /** Resolves when the next board is there. */
  async ready(): Promise<void> {
    await this.loading;
  }

  /** Resolves when the next board is there and all is stored. */
  settled(): Promise<void> {
    return this.work.settled();
  }

  /** What going on is called, or undefined while the player cannot go on. */
  protected abstract onwardLabel(isOver: boolean): string | undefined;
  protected abstract goOn(): void;
  protected abstract readonly closingWords: string | undefined;

  protected get words() {
    return CATALOGUES[this.app.language].learn;
  }

  protected show(task: Task): void {
    const control = new BoardControl(this.app, task, task.cursor);
    // Flag mode is kept only for a board that asks for a flag. On any other, a tap must open a cell.
    control.isFlagMode = task.teaches?.move === "flag" && (this.current?.control.isFlagMode ?? false);
    control.boardMoved();
    this.failure = undefined;
    this.current = { task, control };
  }

  /** Nothing can be skipped until `load` is done. */
  protected wait(load: () => Promise<void>): void {
    const loaded = load().finally(() => {
      this.loading = undefined;
    });
    this.loading = this.track(loaded);
  }

  protected log(answer: LoggedAnswer): void {
    this.keep(ANSWERS, newGameId(), answer);
  }

  protected keep<T>(collection: Collection<T>, key: string, value: T): void {
    this.track(this.app.progressWrites.put(collection, key, value), this.words.notSaved);
  }

  protected track(promise: Promise<unknown>, describeFailure = capital): Promise<void> {
    return this.work.add(promise, (error) => {
      this.failure = describeFailure(this.app.causeOf(error));
    });
  }

  private get typedCell(): string | undefined {
    return this.current?.control.typed.describe(this.app.messages, this.current.task.board);
  }

  /** A player who came here directly has not seen what the Learn screen says of damaged progress. */
  private async checkProgress(): Promise<void> {
    const { store, messages } = this.app;
    const tell = (damage: Damage) => this.damage.push(describeDamage(messages, damage));
    await store.all(ANSWERS, tell);
    await store.all(FINISHED_LESSONS, tell);
  }

  private get howTo(): string | undefined {
    const { current, device, words } = this;
    if (!current) return undefined;
    const { task, control } = current;
    // A player who has opened a cell instead of flagging it is still told how to flag.
    if (!task.takesMoves && task.teaches?.move !== "flag") return undefined;
    // Flag mode changes what a tap or a click on a covered cell does. On a number they still chord.
    const flagMode = control.isFlagMode && words.flagMode[device === "touch" ? "touch" : "mouse"];
    if (flagMode && task.teaches?.move !== "chord") return flagMode;
    if (!task.teaches) return undefined;
    const keyOf = (action: KeyAction) => this.keyLabel(keysFor(this.app.keys, action)[0] ?? "");
    if (task.teaches.move === "any") return words.reminders[device](keyOf("open"), keyOf("flag"));
    const { move, cell } = task.teaches;
    const line = `${move === "flag" ? "f " : ""}${toCell(task.board, cell).join(" ")}`;
    const key = keyOf(move === "flag" ? "flag" : "open");
    const how = words.controls[device][move](device === "typed" ? line : key);
    return sentences(how, flagMode);
  }
}

/** Why a cell is safe or a mine, or without one why the easiest safe cell is safe. Flags are taken as known. */
export function reasonsFor(
  app: App,
  position: Position,
  flags: readonly CellIndex[],
  cell?: CellIndex,
): Caption[] {
  const isKnown = (mine: CellIndex) => flags.includes(mine);
  const steps =
    cell === undefined ? safeMove(position, { isKnown })?.steps : explainCell({ position, flags, cell });
  return describeArgument(app.messages, position, steps ?? []);
}
