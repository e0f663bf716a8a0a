import type { Language } from "../base/language.js";
import { historyScreen as en } from "./en/history-screen.js";
import { historyScreen as pl } from "./pl/history-screen.js";
import { historyScreen as zh } from "./zh-TW/history-screen.js";

export type HistoryWords = typeof en;

export const HISTORY_WORDS: Readonly<Record<Language, HistoryWords>> = { en, pl, "zh-TW": zh };
