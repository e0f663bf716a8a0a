import { challengeOn } from "../../app/friends/links.js";
import { boardToRace, raceChoice, savedTryAt } from "../../app/friends/race-choice.js";
import { playable } from "../../board/layout.js";
import { tableOf } from "../../history/friends/board-table.js";
import { ownGameOf } from "../../history/friends/linked-games.js";
import { isGuest } from "../../history/record.js";
import type { Messages } from "../../i18n/en/index.js";
import { inlineJobs } from "../../jobs/inline.js";
import { FileSaves } from "../../node/storage/saves.js";
import type { BoardChoice } from "../../session/setup.js";
import type { Launch } from "../../terminal/app.js";
import { openHistory } from "../history/store.js";
import { loadRivalOrBoard } from "../input/sources.js";

/** The board that `play --board --json` plays. A bot stores nothing. */
export async function givenBoard(source: string): Promise<BoardChoice> {
  const found = await loadRivalOrBoard(source);
  return { kind: "given", board: "layout" in found ? playable(found) : boardToRace(found) };
}

/**
 * What `play --board` opens. A guest's game is stored and raced. If it came as a link and the player has played its
 * board, it is a friend's reply, so they are shown who won. If they have only begun it, they are offered to go on.
 */
export async function givenLaunch(messages: Messages, source: string): Promise<Launch> {
  const found = await loadRivalOrBoard(source);
  if ("layout" in found) return { kind: "game", choice: { kind: "given", board: playable(found) } };
  const board = boardToRace(found);

  const { store, games, removed } = await openHistory(messages);
  const stored = [...games, ...removed];
  if (await ownGameOf(store, stored, found)) return { kind: "game", choice: { kind: "given", board } };
  if (!stored.some(({ id }) => id === found.summary.id)) await store.add([found]);
  const table = await tableOf(store, games, board.layout);
  const hasPlayed = table.some(({ game }) => !isGuest(game.summary));
  const hasBegun = (await savedTryAt(new FileSaves(), board.layout)) !== undefined;
  if (found.summary.importedFrom === "link" && (hasPlayed || hasBegun))
    return { kind: "screen", screen: challengeOn(found) };
  return { kind: "game", choice: await raceChoice(found, store, inlineJobs, Date.now()) };
}
