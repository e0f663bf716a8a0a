import { messages } from "../../i18n/en/index.js";
import { web } from "../../i18n/en/web.js";

export const wording = { ...messages, web };
