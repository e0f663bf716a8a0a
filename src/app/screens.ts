// The one list of screens, and the address of each.
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { isGuest, type PlayedGame } from "../history/record.js";
import type { JudgedMove } from "../review/review.js";
import type { Habit } from "../review/time-parts.js";
import type { Pattern } from "../solver/proofs/proof.js";
import { type Moment, PATTERNS, TOPICS, type Topic } from "../training/exercise.js";

/** What to practise. With nothing chosen, it is a mix of what is due and what is weakest. */
export interface DrillChoice {
  readonly topic?: Topic;
  /** Only the player's own mistakes. */
  readonly mistakes?: boolean;
  /** This mistake first, and then its pattern. */
  readonly moment?: Moment;
  /** How many exercises make a round. */
  readonly count?: number;
  readonly seed?: string;
  /** It came as a link with its seed, so it is the same whatever the player has practised. */
  readonly isShared?: boolean;
}

/** Where a model can send the player. Each front end has a table of how it shows every one. */
export type Screen =
  /** The terminal's first menu. In the page, it lists the screens that have no tab. */
  | { readonly name: "menu" }
  /** A `code` is a shared board that has not been begun. */
  | { readonly name: "play"; readonly code?: string }
  | { readonly name: "chooser" }
  | { readonly name: "code"; readonly code: string }
  /** With `playsAtOnce` it runs from the start; otherwise it opens at the `example`, or at what went wrong. */
  | {
      readonly name: "review";
      /** The game, or its id in the history. */
      readonly game: PlayedGame | string;
      readonly playsAtOnce?: boolean;
      readonly example?: Habit | Pattern;
    }
  | { readonly name: "today" }
  /** Without a seed, each run has a fresh one. With a `runId` it opens at that stored run. */
  | { readonly name: "rush"; readonly seed?: string; readonly runId?: string }
  /** With `resumes` the course opens at once, where the player left off. */
  | { readonly name: "learn"; readonly resumes?: boolean }
  | { readonly name: "lesson"; readonly id?: string }
  | ({ readonly name: "drill" } & DrillChoice)
  /** With no pattern, the list of all. */
  | { readonly name: "pattern"; readonly pattern?: Pattern }
  /** The position, to be copied. */
  | { readonly name: "position"; readonly marked: MarkedPosition }
  /** The position comes whole or as the `link` of an address. With neither, the board stays as it was left. */
  | { readonly name: "analysis"; readonly marked?: MarkedPosition; readonly link?: string }
  /** A `query` is the filters, as `makeQuery` writes them. */
  | { readonly name: "history"; readonly query?: string }
  | { readonly name: "statistics"; readonly query?: string }
  /**
   * A friend's game, by what follows `#game=`. With no link, the boards that friends have sent.
   * `notice` says what became of the links that were pasted on the way here.
   */
  | { readonly name: "challenge"; readonly link?: string; readonly notice?: string }
  /** A finished game, to be sent as a link. `asChatLine` asks the page for a daily board's line instead. */
  | { readonly name: "share"; readonly game: PlayedGame; readonly asChatLine?: boolean }
  | { readonly name: "puzzle"; readonly link: string }
  | { readonly name: "settings" }
  | { readonly name: "help" };

export type ScreenName = Screen["name"];
export type ScreenNamed<Name extends ScreenName> = Extract<Screen, { name: Name }>;

/** A screen's address is `#word` or `#word=details`, so that any static host serves them all from one file. */
interface Address<Name extends ScreenName> {
  readonly word: string;
  /** The details are users' text, and undefined if there is no `=`. */
  read?(details: string | undefined): Omit<ScreenNamed<Name>, "name">;
  write?(screen: ScreenNamed<Name>): string | undefined;
  /** There is only one of it, whose models last as long as the program. */
  readonly isLasting?: boolean;
}

/** Those that are `undefined` have no address. The page shows them as dialogs. */
const SCREENS = {
  menu: { word: "more" },
  play: { word: "", isLasting: true },
  chooser: undefined,
  code: undefined,
  review: {
    word: "review",
    read: (game = "") => ({ game }),
    write: ({ game }) => idOf(game),
  },
  today: { word: "daily" },
  rush: {
    word: "rush",
    read: (details) => ({ seed: readText(details) }),
    write: ({ seed }) => seed && encodeURIComponent(seed),
  },
  learn: { word: "learn" },
  lesson: { word: "lesson", read: (id) => ({ id }), write: ({ id }) => id },
  drill: { word: "drill", read: readDrill, write: writeDrill },
  pattern: {
    word: "pattern",
    read: (details) => ({ pattern: PATTERNS.find((pattern) => pattern === details) }),
    write: ({ pattern }) => pattern,
  },
  position: undefined,
  analysis: { word: "position", read: (link) => ({ link }), write: ({ link }) => link, isLasting: true },
  history: { word: "history", read: (query) => ({ query }), write: ({ query }) => query, isLasting: true },
  statistics: { word: "stats", read: (query) => ({ query }), write: ({ query }) => query, isLasting: true },
  challenge: { word: "game", read: (link) => ({ link }), write: ({ link }) => link },
  share: undefined,
  puzzle: { word: "puzzle", read: (link = "") => ({ link }), write: ({ link }) => link },
  settings: { word: "settings" },
  help: { word: "help" },
} satisfies { readonly [Name in ScreenName]: Address<Name> | undefined };

/** The screens that have an address, and so a page of their own in the browser. */
export type PageName = {
  [Name in ScreenName]: (typeof SCREENS)[Name] extends undefined ? never : Name;
}[ScreenName];

function addressFor(name: ScreenName): Address<ScreenName> | undefined {
  return SCREENS[name] as Address<ScreenName> | undefined;
}

export function hasAddress(screen: Screen): screen is ScreenNamed<PageName> {
  return addressFor(screen.name) !== undefined;
}

export function isLasting({ name }: Screen): boolean {
  return addressFor(name)?.isLasting === true;
}

/** The address with its `#`. A board's code stands there alone. */
export function addressOf(screen: Screen): string {
  if (screen.name === "play") return `#${screen.code ?? ""}`;
  const { word = "", write } = addressFor(screen.name) ?? {};
  const details = write?.(screen);
  return details ? `#${word}=${details}` : `#${word}`;
}

/** An address that names no screen leads to the game. */
export function parseAddress(address: string): Screen {
  if (/^#\d/.test(address)) return { name: "play", code: address.slice(1) };
  // Some chats percent-encode the `=`.
  const [, word, details] = /^#?(.*?)(?:(?:=|%3[dD])(.*))?$/s.exec(address) ?? [];
  const names = Object.keys(SCREENS) as ScreenName[];
  const name = names.find((each) => addressFor(each)?.word === word) ?? "play";
  return { name, ...addressFor(name)?.read?.(details) } as Screen;
}

export function idOf(game: PlayedGame | string): string {
  return typeof game === "string" ? game : game.summary.id;
}

/** A drill's details are any of a topic, `mistakes`, `seed=TEXT` and `GAME:MOVE`, with commas between. */
function writeDrill({ topic, mistakes, seed, moment }: DrillChoice): string {
  const parts = [
    topic,
    mistakes && "mistakes",
    seed && `seed=${encodeURIComponent(seed)}`,
    moment && `${moment.game}:${moment.move}`,
  ];
  return parts.filter(Boolean).join(",");
}

/** Text that `encodeURIComponent` wrote. A link that was typed by hand may have a bare `%`, and is taken as it is. */
function readText(details: string | undefined): string | undefined {
  try {
    return details ? decodeURIComponent(details) : undefined;
  } catch {
    return details;
  }
}

function readDrill(details = ""): DrillChoice {
  const parts = details.split(",");
  const seed = readText(parts.find((part) => part.startsWith("seed="))?.slice("seed=".length));
  const [, game, move] = /(?:^|,)([\w-]{1,64}):(\d{1,9})$/.exec(details) ?? [];
  return {
    topic: TOPICS.find((topic) => parts.includes(topic)),
    mistakes: parts.includes("mistakes"),
    moment: game ? { game, move: Number(move) } : undefined,
    seed,
    isShared: seed !== undefined,
  };
}

/**
 * The drill on a move that went wrong. If it overlooked nothing near it, the drill is on when to guess.
 * It starts from the move's own position, unless the mistake was someone else's.
 */
export function drillOn({ summary }: PlayedGame, { index, missed, missedCell }: JudgedMove): Screen {
  // A safe cell that no pattern shows is the marked start, and a covered board makes no exercise.
  const hasIgnoredStart = missedCell !== undefined && missed === undefined;
  const moment = isGuest(summary) || hasIgnoredStart ? undefined : { game: summary.id, move: index };
  return { name: "drill", topic: missed ?? "guess", moment };
}

/** For each screen, a function of the front end's own kind. */
export type ScreenTable<Host, Result> = {
  readonly [Name in ScreenName]: (host: Host, screen: ScreenNamed<Name>) => Result;
};

export function lookUp<Host, Result>(table: ScreenTable<Host, Result>, host: Host, screen: Screen): Result {
  return (table[screen.name] as (host: Host, screen: Screen) => Result)(host, screen);
}
