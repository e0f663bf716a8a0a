import type { browserStorage as english } from "../../en/errors/browser-storage.js";

export const browserStorage: typeof english = {
  serverGone: "serwer nie odpowiada. Uruchom ponownie „saper web”.",
  blocked: "w innej karcie jest otwarty starszy Saper. Zamknij ją i spróbuj jeszcze raz.",
  outdatedPage: "w tej przeglądarce działał już nowszy Saper. Odśwież stronę.",
};
