// Texts with game links in them, such as a chat log.
import { reworded, SaperError } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { gameLinksIn } from "../../formats/replay/link.js";
import { LINK_ERRORS } from "../../i18n/errors.js";
import { guestGameOf, ownGameOf } from "../friends/linked-games.js";
import { boardId } from "../friends/watched.js";
import type { PlayedGame } from "../record.js";
import type { Listing, Store } from "../storage/store.js";
import { addProblem, type ImportReport } from "./import-report.js";
import { Merger } from "./merger.js";

/**
 * Stores each link's game as a guest's, unless the history has it as the player's own. A bad link is reported, and
 * the rest are kept. It gives the last game on the board that most links are for, as it is stored: a class's chat may
 * end with a stray link.
 */
export async function importLinks(
  store: Store,
  name: string,
  text: string,
  report: ImportReport,
): Promise<PlayedGame | undefined> {
  const listing: Listing = await store.list();
  const stored = [...listing.games, ...listing.removed];
  const merger = new Merger(store, listing);
  const linksByBoard = new Map<string, number>();
  let mostLinks = 0;
  let chosen: PlayedGame | undefined;
  let number = 0;
  for (const linked of gameLinksIn(text)) {
    number++;
    if (linked instanceof SaperError) {
      report.badLinks++;
      addProblem(report.problems, placed(linked, name, number));
      continue;
    }
    const guest = guestGameOf(linked);
    const own = await ownGameOf(store, stored, guest);
    if (own) report.known++;
    else await merger.offer({ record: guest }, report);
    const board = boardId(guest.replay.layout);
    const links = (linksByBoard.get(board) ?? 0) + 1;
    linksByBoard.set(board, links);
    if (links < mostLinks) continue;
    mostLinks = links;
    chosen = own ? { ...guest, summary: own } : guest;
  }
  await merger.flush();
  return chosen;
}

function placed(error: SaperError, name: string, number: number): SaperError {
  const file = name ? `${printable(name)}: ` : "";
  return reworded(error, (text, language) => `${file}${LINK_ERRORS[language].numbered(number)}: ${text}`);
}
