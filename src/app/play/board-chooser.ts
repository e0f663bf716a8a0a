import { type BoardSpec, LEVEL_NAMES, LEVELS, type Level } from "../../board/levels.js";
import { DEFAULT_MODE, MODES } from "../../board/modes.js";
import { utcDate } from "../../generator/daily-start.js";
import { checkBoard } from "../../generator/limits.js";
import type { PlayedGame } from "../../history/record.js";
import { setupOfRecord } from "../../session/game-record.js";
import { sentences } from "../../wording/caption.js";
import { describeRefusal } from "../../wording/refusal.js";
import { describeSetup } from "../../wording/session.js";
import type { App } from "../app.js";
import { type Options, optionsOf } from "../board/display.js";
import { GRADE_CHOICES, type Preferences } from "../preferences.js";
import { DENSITY_NAMES, type Density, fillingBoard, type ScreenRoom } from "./filling-board.js";

export const CUSTOM_FIELDS = ["width", "height", "mines"] as const;

export interface GameToContinue {
  readonly label: string;
  readonly detail: string;
  /** Throws if the game cannot be read. */
  choose(): Promise<void>;
}

/** Every way to a board. What is chosen is remembered for the next game. */
export class BoardChooser {
  readonly date: string;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
    this.date = utcDate(app.services.clock.date());
  }

  get levels(): { level: Level; label: string; detail: string; isUsual: boolean }[] {
    const { words } = this.app.messages;
    return LEVEL_NAMES.map((level) => ({
      level,
      label: words.levels[level],
      detail: words.board(LEVELS[level]),
      isUsual: level === this.usualLevel,
    }));
  }

  /** Undefined while the player's board is one that fills the screen. */
  get usualLevel(): Level | "custom" | undefined {
    const { level, fillingBoard } = this.app.preferences;
    return fillingBoard ? undefined : level;
  }

  fillingBoards(room: ScreenRoom): { density: Density; spec: BoardSpec; isUsual: boolean }[] {
    const usual = this.app.preferences.fillingBoard;
    return DENSITY_NAMES.map((density) => {
      const spec = fillingBoard(room, density);
      return { density, spec, isUsual: CUSTOM_FIELDS.every((field) => spec[field] === usual?.[field]) };
    });
  }

  get mode(): Options {
    const { words, play } = this.app.messages;
    return optionsOf(
      play.mode,
      MODES,
      this.app.preferences.mode,
      (mode) => [words.modes[mode], play.modeMeanings[mode]],
      (mode) => this.changeRules({ mode }),
    );
  }

  /** Only a no-guess board has a grade, so choosing one chooses that mode too. */
  get grade(): Options {
    const { play } = this.app.messages;
    return optionsOf(
      play.grade,
      GRADE_CHOICES,
      this.app.usualRules.grade ?? "any",
      (grade) => [play.grades[grade], play.gradeMeanings[grade]],
      (grade) => this.changeRules(grade === "any" ? { grade } : { grade, mode: DEFAULT_MODE }),
    );
  }

  get warning(): string | undefined {
    const { games, messages, usualRefusal } = this.app;
    return sentences(usualRefusal, games.hasProgress && messages.play.willAbandon) || undefined;
  }

  /** Why a custom board cannot be dealt as chosen, and what would work. */
  refusalOf(spec: BoardSpec): string | undefined {
    const { mode, grade } = this.app.usualRules;
    const refusal = checkBoard(spec, mode, grade);
    return (
      this.app.sizeRefusal(spec) ??
      (refusal && describeRefusal(this.app.messages, refusal, this.app.messages.words.modes))
    );
  }

  playLevel(level: Level): void {
    this.playUsually({ level });
  }

  playDaily(level: Level): void {
    this.app.newGame({ kind: "daily", level, date: this.date });
  }

  /** Gives the refusal, if there is one. */
  playCustom(custom: BoardSpec): string | undefined {
    const refusal = this.refusalOf(custom);
    if (!refusal) this.playUsually({ level: "custom", custom });
    return refusal;
  }

  /** Gives the refusal, if there is one. The player's own custom size stays as it is. */
  playFilling(fillingBoard: BoardSpec): string | undefined {
    const refusal = this.refusalOf(fillingBoard);
    if (!refusal) this.playUsually({ fillingBoard });
    return refusal;
  }

  /** The game in progress, if there is one. */
  get current(): GameToContinue | undefined {
    const { games } = this.app;
    const choose = async () => {
      this.app.show({ name: "play" });
      games.session.setPaused(false);
    };
    return games.isInProgress ? { ...this.describe(games.session.record), choose } : undefined;
  }

  /** Every other game that can be continued, the newest first. */
  async saved(): Promise<GameToContinue[]> {
    const { games } = this.app;
    return (await games.saved()).map(({ id, game }) => ({
      ...this.describe(game),
      choose: async () => {
        // The course is loaded only for a game that needs it.
        const lesson =
          game?.summary.unranked.includes("lesson") &&
          (await import("../../training/course.js")).lessonOfGame(game.summary);
        if (lesson) this.app.show({ name: "lesson", id: lesson.id });
        else if (await games.continueSaved(id)) this.app.show({ name: "play" });
      },
    }));
  }

  /** Starts a game on this board, and makes it the usual one. */
  private playUsually(board: Partial<Preferences>): void {
    const { app } = this;
    // It is cleared only if it is set, so that the terminal's settings file never mentions it.
    app.change(app.preferences.fillingBoard ? { fillingBoard: null, ...board } : board);
    app.newGame();
  }

  private describe(game: PlayedGame | undefined): { label: string; detail: string } {
    const { messages } = this.app;
    if (!game) return { label: messages.play.unreadableSave, detail: "" };
    const label = describeSetup(messages, setupOfRecord(game)).join(", ");
    return {
      label,
      detail: messages.play.progress(game.replay.moves.length, Math.floor(game.summary.timeMs / 1000)),
    };
  }

  /** A board that is waiting for its first click follows at once. */
  private changeRules(changes: Partial<Preferences>): void {
    const { games } = this.app;
    this.app.change(changes);
    const { phase, setup } = games.session;
    if (phase === "ready" && setup.origin === "dealt") games.start(this.app.usualChoice(setup.spec));
  }
}
