import { type Catalogues, catalogues as en } from "./en/all.js";
import type { Messages } from "./en/index.js";
import type { Language } from "./languages.js";
import { catalogues as pl } from "./pl/all.js";
import { catalogues as zhTW } from "./zh-TW/all.js";

/** Every catalogue in every language. The page's first board must not import this: it has `app.messages`. */
export const CATALOGUES: Readonly<Record<Language, Catalogues>> = { en, pl, "zh-TW": zhTW };

/** All the catalogues of the language that these messages are in. */
export function cataloguesOf(messages: Pick<Messages, "words">): Catalogues {
  return CATALOGUES[messages.words.language];
}
