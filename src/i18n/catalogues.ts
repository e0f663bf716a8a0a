import type { Language } from "../base/language.js";
import { messages as en, type Messages } from "./en/index.js";
import { messages as pl } from "./pl/index.js";
import { messages as zhTW } from "./zh-TW/index.js";

export const CATALOGUES: Readonly<Record<Language, Messages>> = { en, pl, "zh-TW": zhTW };
