import { errors as en } from "./en/errors/index.js";
import { inEachLanguage, type Language } from "./languages.js";
import { errors as pl } from "./pl/errors/index.js";
import { errors as zhTW } from "./zh-TW/errors/index.js";

/** An error is worded in every language as it is thrown, since the code that throws does not know who will read it. */
const ERRORS: Readonly<Record<Language, typeof en>> = { en, pl, "zh-TW": zhTW };

export const BOARD_ERRORS = inEachLanguage((language) => ERRORS[language].board);
export const FILE_ERRORS = inEachLanguage((language) => ERRORS[language].files);
export const GRID_ERRORS = inEachLanguage((language) => ERRORS[language].grid);
export const HISTORY_ERRORS = inEachLanguage((language) => ERRORS[language].history);
export const IMPOSSIBLE_ERRORS = inEachLanguage((language) => ERRORS[language].impossible);
export const LAYOUT_ERRORS = inEachLanguage((language) => ERRORS[language].layout);
export const LINK_ERRORS = inEachLanguage((language) => ERRORS[language].link);
export const PICTURE_ERRORS = inEachLanguage((language) => ERRORS[language].picture);
export const POSITION_ERRORS = inEachLanguage((language) => ERRORS[language].position);
export const REPLAY_ERRORS = inEachLanguage((language) => ERRORS[language].replay);
export const SETTINGS_ERRORS = inEachLanguage((language) => ERRORS[language].settings);
