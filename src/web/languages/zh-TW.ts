import { messages } from "../../i18n/zh-TW/index.js";
import { web } from "../../i18n/zh-TW/web.js";

export const wording = { ...messages, web };
