import { boardToRace, raceChoice } from "../../app/friends/race-choice.js";
import { playable } from "../../board/layout.js";
import { ownGameOf } from "../../history/friends/linked-games.js";
import type { Messages } from "../../i18n/en/index.js";
import { inlineJobs } from "../../jobs/inline.js";
import type { BoardChoice } from "../../session/setup.js";
import { openHistory } from "../history/store.js";
import { loadRivalOrBoard } from "../input/sources.js";

/** What `play --board` plays. A guest's game is stored and raced, unless a bot plays, which stores nothing. */
export async function givenChoice(
  messages: Messages,
  source: string,
  isForBot: boolean,
): Promise<BoardChoice> {
  const found = await loadRivalOrBoard(source);
  if ("layout" in found) return { kind: "given", board: playable(found) };
  const board = boardToRace(found);
  if (isForBot) return { kind: "given", board };

  const { store, games, removed } = await openHistory(messages);
  const stored = [...games, ...removed];
  if (await ownGameOf(store, stored, found)) return { kind: "given", board };
  if (!stored.some(({ id }) => id === found.summary.id)) await store.add([found]);
  return raceChoice(found, store, inlineJobs, Date.now());
}
