import type { Board } from "../../board/layout.js";
import { discordMessages, fitsDiscord } from "../../formats/board/discord.js";
import { BOARD_ERRORS } from "../../i18n/errors.js";
import type { Language } from "../../i18n/languages.js";
import { note } from "../io.js";

/** Says so if the board takes more than one Discord message. */
export function noteDiscordParts(board: Board, language: Language): void {
  const messages = discordMessages(board);
  const say = BOARD_ERRORS[language];
  if (messages.length > 1) note(say.discordParts(messages.length));
  if (!messages.every(fitsDiscord)) note(say.discordTooWide);
}
