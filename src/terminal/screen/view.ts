import type { Messages } from "../../i18n/en/index.js";
import type { ScreenWording } from "../../i18n/en/screen.js";
import type { Settings } from "../../node/settings.js";
import type { KeyAction } from "../../node/settings-keys.js";
import type { PlayedGame } from "../../session/services.js";
import type { BoardChoice } from "../../session/setup.js";
import type { Games } from "./games.js";
import type { Theme } from "./look/themes.js";
import type { Canvas } from "./tty/canvas.js";
import type { MouseInput } from "./tty/input.js";

export interface Key {
  /** Empty when the action was clicked and not typed. */
  readonly name: string;
  readonly action?: KeyAction;
}

/** An entry of the key line: an action, or a few that go together, what it does now, and its most natural key here. */
export type Offer = readonly [actions: KeyAction | readonly KeyAction[], label: string, usualKey?: string];
export type Offers = readonly (Offer | false)[];

/** One screen. The shell deals with help, back and quit, and draws the key line. */
export interface View {
  /** Draws on every line but the last. */
  draw(canvas: Canvas): void;
  /** The keys that matter now, most needed first. `false` stands for one that does not. */
  offers(): Offers;
  press(key: Key): void | Promise<void>;
  point?(input: MouseInput): void;
  scroll?(across: number, down: number): void;
  /** Puts away whatever Escape should put away before it leaves the screen. False if there is nothing. */
  dismiss?(): boolean;
  /** Buttons that are held now will be released unseen. */
  blur?(): void;
  /** The player can no longer see this screen. */
  hide?(): void;
  /** How soon `tick` is due, while anything is running. */
  readonly tickMs?: number;
  tick?(): void;
}

/** What a screen may ask of the program around it. */
export interface Host {
  readonly settings: Settings;
  readonly games: Games;
  readonly messages: Messages;
  readonly say: ScreenWording;
  readonly theme: Theme;
  readonly isUnicode: boolean;
  /** The chosen language cannot be shown in this locale, so English stands in. */
  readonly lacksLanguage: boolean;
  /** Applies the settings' language in place of the one from the command line. */
  followSettings(): void;
  open(view: View): void;
  back(): void;
  /** Starts a game, and gives up the one in progress. */
  play(choice: BoardChoice): void;
  retry(game: PlayedGame, moveIndex: number): void;
  /** Returns to the game in progress, or to the newest saved one. */
  resume(): Promise<void>;
  redraw(): void;
  copy(text: string): void;
  quit(): void;
}
