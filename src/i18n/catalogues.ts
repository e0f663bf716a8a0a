import { type Catalogues, catalogues as en } from "./en/all.js";
import type { Language } from "./languages.js";
import { catalogues as pl } from "./pl/all.js";
import { catalogues as zhTW } from "./zh-TW/all.js";

/** Every catalogue in every language. The page's first board must not import this: it has `app.messages`. */
export const CATALOGUES: Readonly<Record<Language, Catalogues>> = { en, pl, "zh-TW": zhTW };
