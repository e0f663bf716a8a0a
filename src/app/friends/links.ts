// The links that a player sends to others. Every front end and command makes them here.

import type { CellIndex } from "../../board/size.js";
import { LOCAL_SITE } from "../../formats/link-text.js";
import { positionArgument } from "../../formats/position/link.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { gameArgument, parseGameLink } from "../../formats/replay/link.js";
import { triesOn } from "../../history/friends/board-table.js";
import { linkedGameOf, nameInFile } from "../../history/friends/linked-games.js";
import { isGuest, type PlayedGame } from "../../history/record.js";
import type { Store } from "../../history/storage/store.js";
import type { Screen } from "../screens.js";

/** Who sends a link. An `App` is one, and a command has `settingsSender()`. */
export interface Sender {
  readonly store: Store;
  /** The address that links begin with; empty if there is none that a friend could open. */
  readonly site: string;
  readonly preferences: { readonly name: string };
}

type PuzzleSource = Omit<MarkedPosition, "flags"> & { readonly flags: readonly CellIndex[] };

/** `fragment` is what follows the `#`, such as `rush=tea`. */
export function linkOn(site: string, fragment: string): string {
  return `${site || LOCAL_SITE}#${fragment}`;
}

export function positionLink(site: string, marked: MarkedPosition): string {
  return linkOn(site, `position=${positionArgument(marked)}`);
}

/** An `Exercise` will do for the position. */
export function puzzleLink(site: string, { position, flags, cutOff }: PuzzleSource): string {
  return linkOn(site, `puzzle=${positionArgument({ position, flags: [...flags], cutOff })}`);
}

/**
 * A finished game as a link. A guest's game keeps its player's name. The player's own says whether they had seen
 * the board before, which only the history knows. It throws if the game is too long for a link.
 */
export async function gameLink(
  sender: Sender,
  game: PlayedGame,
  name = nameFor(sender, game),
): Promise<string> {
  const { store, site } = sender;
  const linked = linkedGameOf(game, name);
  const tries = isGuest(game.summary)
    ? []
    : await triesOn(store, (await store.list()).games, game.replay.layout);
  const marks = tries.find((each) => each.game.summary.id === game.summary.id)?.marks ?? linked.marks;
  return linkOn(site, `game=${gameArgument({ ...linked, marks })}`);
}

/** Whether a game's link says that its player had seen the board, which its sender should know. */
export function isMarkedAsSeen(link: string): boolean {
  return parseGameLink(link).marks.includes("known-board");
}

/** The screen of a guest's game, with the table of its board. */
export function challengeOn(game: PlayedGame, notice?: string): Screen {
  return { name: "challenge", link: gameArgument(linkedGameOf(game, nameInFile(game.summary))), notice };
}

/** A replay file may be anyone's, so a name in it comes before the one in the settings. */
export function nameFor({ preferences }: Sender, { summary }: PlayedGame): string {
  return nameInFile(summary) || (isGuest(summary) ? "" : preferences.name);
}
