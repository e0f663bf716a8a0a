import { messageOf } from "../base/error.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVELS } from "../board/levels.js";
import { type Grade, MODE_RULES, type Mode } from "../board/modes.js";
import { MAX_SIDE, type Size } from "../board/size.js";
import { checkBoard } from "../generator/limits.js";
import type { Store } from "../history/storage/store.js";
import { capital } from "../i18n/capital.js";
import type { Messages } from "../i18n/en/index.js";
import type { Language } from "../i18n/languages.js";
import type { Services } from "../session/services.js";
import { type BoardChoice, setupOf } from "../session/setup.js";
import { sentences } from "../wording/caption.js";
import { describeRefusal } from "../wording/refusal.js";
import { describeSetup } from "../wording/session.js";
import { type Bindings, bindKeys, type Keyboard } from "./actions.js";
import { PressGuard } from "./board/press-guard.js";
import { Happenings } from "./happenings.js";
import { ProgressWrites, type UnsentProgress } from "./learn/progress-writes.js";
import { Navigation } from "./navigation.js";
import { CurrentGame } from "./play/current-game.js";
import type { PreferenceStore, Preferences } from "./preferences.js";
import type { Screen } from "./screens.js";

/** What a front end brings. */
export interface Platform {
  readonly services: Services;
  readonly store: Store;
  readonly unsentProgress?: UnsentProgress;
  readonly preferences: PreferenceStore;
  readonly keyboard: Keyboard;
  /** The longest side of a board that it can draw. */
  readonly maxSide?: number;
}

/** What every screen's model shares. A front end extends it with its language and its way to show a screen. */
export abstract class App {
  /** Called after every change, those that arrive later too. */
  onChange: () => void = () => {};
  preferences: Preferences;
  keys: Bindings;
  /** A front end sets this at the first start, and it lasts until the player is no longer a newcomer. */
  offersCourse = false;
  readonly services: Services;
  readonly store: Store;
  readonly games: CurrentGame;
  readonly presses: PressGuard;
  readonly progressWrites: ProgressWrites;
  readonly happenings = new Happenings();
  readonly navigation = new Navigation((left) => {
    if (left.name === "play") this.games.putAway();
  });
  /** Whether sentences give a cell's row and column, since the front end cannot mark it on a board. */
  readonly namesCells: boolean = false;
  abstract readonly language: Language;
  abstract readonly messages: Messages;
  private readonly platform: Platform;

  constructor(platform: Platform) {
    this.platform = platform;
    this.services = platform.services;
    this.store = platform.store;
    this.progressWrites = new ProgressWrites(platform.store, platform.unsentProgress);
    this.preferences = platform.preferences.read();
    this.keys = bindKeys(this.preferences.keys, platform.keyboard).bindings;
    this.presses = new PressGuard(platform.services.clock);
    this.games = new CurrentGame(this.usualChoice(), platform.services, () => this.onChange());
  }

  abstract show(screen: Screen): void;

  /** A board of this size in the chosen mode and grade, or as near to that as can be dealt. */
  usualChoice(spec: BoardSpec = this.usualSpec): BoardChoice {
    const { mode, grade } = this.usualRules;
    const wishes = [{ spec, grade }, { spec }];
    const dealable = wishes.find((wish) => this.fits(spec) && !checkBoard(spec, mode, wish.grade));
    return { kind: "dealt", mode, ...(dealable ?? { spec: LEVELS[DEFAULT_LEVEL], grade }) };
  }

  /** Why `usualChoice` is not the board that the player has chosen, if it is not, and what it is instead. */
  get usualRefusal(): string | undefined {
    const { messages } = this;
    const { mode, grade } = this.usualRules;
    const refusal = checkBoard(this.usualSpec, mode, grade);
    if (!refusal) return undefined;
    const board = describeSetup(messages, setupOf(this.usualChoice())).join(", ");
    return sentences(
      describeRefusal(messages, refusal, messages.words.modes),
      messages.play.boardInstead(board),
    );
  }

  /** The address that the player's links begin with. It is empty if there is none that a friend could open. */
  get site(): string {
    return this.preferences.site;
  }

  get usualRules(): { mode: Mode; grade?: Grade } {
    const { mode, grade } = this.preferences;
    return { mode, grade: grade === "any" || !MODE_RULES[mode].isNoGuess ? undefined : grade };
  }

  newGame(choice: BoardChoice = this.usualChoice()): void {
    this.games.start(choice);
    this.show({ name: "play" });
  }

  /** Takes effect at once, and then throws if it cannot be kept. */
  change(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    this.keys = bindKeys(this.preferences.keys, this.platform.keyboard).bindings;
    this.onChange();
    this.platform.preferences.write(changes);
  }

  /** Takes up the keys that another window has set. They are stored as one setting, which a change here replaces. */
  rereadKeys(): void {
    const { keys } = this.platform.preferences.read();
    this.preferences = { ...this.preferences, keys };
    this.keys = bindKeys(keys, this.platform.keyboard).bindings;
    this.onChange();
  }

  /** The longest side of a board that this front end can draw. */
  get maxSide(): number {
    return this.platform.maxSide ?? MAX_SIDE;
  }

  /** Why this front end will not show a board of this size, if it will not. */
  sizeRefusal(size: Size): string | undefined {
    const { maxSide } = this.platform;
    if (maxSide === undefined || this.fits(size)) return undefined;
    return this.messages.play.tooLarge(`${size.width}x${size.height}`, maxSide);
  }

  /** A failure in the player's words, as a clause that can end a longer sentence. */
  causeOf(error: unknown): string {
    return messageOf(error, this.language);
  }

  /** A failure as a sentence of its own. One that starts with a file's name keeps that name as it is written. */
  describeFailure(error: unknown): string {
    const cause = this.causeOf(error);
    const startsWithFileName = /^\S*[.:/\\]/.test(cause);
    return startsWithFileName ? cause : capital(cause);
  }

  private get usualSpec(): BoardSpec {
    const { level, custom, fillingBoard } = this.preferences;
    return fillingBoard ?? (level === "custom" ? custom : LEVELS[level]);
  }

  private fits({ width, height }: Size): boolean {
    return Math.max(width, height) <= this.maxSide;
  }
}
