// What a screen offers besides moves: its buttons in the page, and its line of keys in the terminal.
import type { Messages } from "../i18n/en/index.js";
import type { KeyAction } from "./actions.js";

/**
 * Commands that have no line of their own in the key settings. Each is reached by the keys of the action
 * given here, which has no other use on that command's screen.
 */
const SHORTCUTS = {
  "must-guess": "practise",
  "show-why": "hint",
  "show-answer": "hint",
  challenge: "odds",
  "go-on": "new",
  "try-again": "undo",
  "next-pattern": "next",
  "previous-pattern": "previous",
  "previous-win": "leap-left",
  "next-win": "leap-right",
  "previous-best": "row-start",
  "next-best": "row-end",
  "next-figure": "flag",
  "next-group": "odds",
  "show-example": "hint",
  "show-streak": "retry",
  "end-rush": "new",
  "last-rush": "review",
  "show-stumbles": "review",
  "close-stumble": "new",
} as const satisfies Record<string, KeyAction>;

/** A command that does just what a key action says has that action's name. Any other has a name of its own. */
export type CommandName = KeyAction | keyof typeof SHORTCUTS;

/** A button, or an entry in the line of keys. */
export interface Command {
  readonly action: CommandName;
  readonly label: string;
  readonly isEnabled: boolean;
  /** Makes it a switch. */
  readonly isOn?: boolean;
  readonly isPrimary?: boolean;
}

/** The command that does what a key action says, under that action's label. */
export function commandFor({ play }: Messages, action: KeyAction, details: Partial<Command> = {}): Command {
  return { action, label: play.actions[action], isEnabled: true, ...details };
}

/** The action whose keys reach a command. */
export function shortcutOf(name: CommandName): KeyAction {
  return hasOwnName(name) ? SHORTCUTS[name] : name;
}

/** What a key action means on a screen that offers these commands. */
export function meaningOf(action: KeyAction, offered: readonly Pick<Command, "action">[]): CommandName {
  return offered.find((command) => shortcutOf(command.action) === action)?.action ?? action;
}

function hasOwnName(name: CommandName): name is keyof typeof SHORTCUTS {
  return Object.hasOwn(SHORTCUTS, name);
}
