import type { Language } from "../../base/language.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { plain as en } from "../../i18n/en/plain.js";
import { plain as pl } from "../../i18n/pl/plain.js";
import { plain as zhTW } from "../../i18n/zh-TW/plain.js";

export type PlainMessages = Messages & { readonly plain: typeof en };

const PLAIN: Readonly<Record<Language, typeof en>> = { en, pl, "zh-TW": zhTW };

export function plainMessages(language: Language): PlainMessages {
  return { ...CATALOGUES[language], plain: PLAIN[language] };
}
