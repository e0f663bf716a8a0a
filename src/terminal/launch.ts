import type { PlayedGame, Services } from "../session/services.js";
import { Session } from "../session/session.js";
import type { BoardChoice } from "../session/setup.js";

/** A game that the command line asks for, in place of the menu. */
export type Launch =
  | { readonly kind: "game"; readonly choice: BoardChoice }
  | { readonly kind: "retry"; readonly game: PlayedGame; readonly moveIndex: number };

export function sessionFor(open: Launch, services: Services): Session {
  return open.kind === "game"
    ? Session.start(open.choice, services)
    : Session.retry(open.game, open.moveIndex, services);
}
