import { analysis as en } from "./en/analysis.js";
import { analysis as pl } from "./pl/analysis.js";
import { analysis as zhTW } from "./zh-TW/analysis.js";

export const ANALYSIS_WORDS = { en, pl, "zh-TW": zhTW };
