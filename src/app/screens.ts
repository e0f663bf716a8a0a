import type { PlayedGame } from "../history/record.js";

/** Where a model can send the player. Each front end has a table of how it shows every one. */
export type Screen =
  | { readonly name: "play" }
  | { readonly name: "chooser" }
  | { readonly name: "code"; readonly code: string }
  /** With `playsAtOnce` it runs from the start; otherwise it opens at what went wrong. */
  | { readonly name: "review"; readonly game: PlayedGame; readonly playsAtOnce?: boolean }
  | { readonly name: "history" }
  | { readonly name: "settings" }
  | { readonly name: "help" };

/** For each screen, a function of the front end's own kind. */
export type ScreenTable<Host, Result> = {
  readonly [Name in Screen["name"]]: (host: Host, screen: Extract<Screen, { name: Name }>) => Result;
};

export function lookUp<Host, Result>(table: ScreenTable<Host, Result>, host: Host, screen: Screen): Result {
  return (table[screen.name] as (host: Host, screen: Screen) => Result)(host, screen);
}
