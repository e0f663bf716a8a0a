import { messages } from "../../i18n/pl/index.js";
import { web } from "../../i18n/pl/web.js";

export const wording = { ...messages, web };
