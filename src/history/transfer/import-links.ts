// Texts with game links in them, such as a chat log.
import { reworded, SaperError } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { gameLinksIn } from "../../formats/replay/link.js";
import { LINK_ERRORS } from "../../i18n/errors.js";
import { guestGameOf, ownGameOf } from "../friends/linked-games.js";
import type { PlayedGame } from "../record.js";
import type { Listing, Store } from "../storage/store.js";
import { addProblem, type ImportReport } from "./import-report.js";
import { Merger } from "./merger.js";

/**
 * Stores each link's game as a guest's, unless the history has it as the player's own. A bad link is reported, and
 * the rest are kept. It gives the game of the last good link, as it is stored.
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
  let last: PlayedGame | undefined;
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
    last = own ? { ...guest, summary: own } : guest;
  }
  await merger.flush();
  return last;
}

function placed(error: SaperError, name: string, number: number): SaperError {
  const file = name ? `${printable(name)}: ` : "";
  return reworded(error, (text, language) => `${file}${LINK_ERRORS[language].numbered(number)}: ${text}`);
}
