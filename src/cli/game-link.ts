import { gameLink, isMarkedAsSeen, nameFor } from "../app/friends/links.js";
import { CHAT_LENGTH } from "../formats/link-text.js";
import { isGuest } from "../history/record.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Language } from "../i18n/languages.js";
import { openStore } from "./history/store.js";
import { findGame } from "./input/sources.js";
import { note } from "./io.js";
import { settingsSender } from "./sender.js";

/** The link of the game in a file or with an ID. What the sender should know about it goes to standard error. */
export async function linkOfSource(language: Language, source: string, name?: string): Promise<string> {
  const say = CATALOGUES[language];
  const game = await findGame(source);
  const sender = settingsSender(openStore(say));
  const link = await gameLink(sender, game, name);
  if (link.length > CHAT_LENGTH)
    note(`${say.friends.mayNotFit(link.length)} ${say.friends.fileCommand("GAME")}`);
  if (name === undefined && !nameFor(sender, game) && process.stderr.isTTY) note(say.friends.addName);
  if (!isGuest(game.summary) && isMarkedAsSeen(link) && process.stderr.isTTY) note(say.friends.sentAsSeen);
  if (!sender.site && process.stdout.isTTY)
    note(`${say.friends.noSite} ${say.friends.openInTerminal} ${say.friends.openCommand}`);
  return link;
}
