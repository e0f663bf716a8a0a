import type { Messages } from "../i18n/en/index.js";
import type { web } from "../i18n/en/web.js";
import type { Language } from "../i18n/languages.js";

/** The shared messages and the page's own, in one language. */
export type PageMessages = Messages & { readonly web: typeof web };

/** The first board downloads only the player's language. Vite finds the files that fit these paths. */
export async function loadMessages(language: Language): Promise<PageMessages> {
  const [shared, own]: [{ messages: Messages }, { web: typeof web }] = await Promise.all([
    import(`../i18n/${language}/index.ts`),
    import(`../i18n/${language}/web.ts`),
  ]);
  return { ...shared.messages, web: own.web };
}
