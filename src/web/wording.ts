import type { Language } from "../base/language.js";
import type { wording } from "./languages/en.js";

/** The shared messages and the browser's own, in one language. */
export type Wording = typeof wording;

const LOADERS: Readonly<Record<Language, () => Promise<{ wording: Wording }>>> = {
  en: () => import("./languages/en.js"),
  pl: () => import("./languages/pl.js"),
  "zh-TW": () => import("./languages/zh-TW.js"),
};

export async function loadWording(language: Language): Promise<Wording> {
  return (await LOADERS[language]()).wording;
}
