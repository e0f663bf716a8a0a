import type { browserStorage as english } from "../../en/errors/browser-storage.js";

export const browserStorage: typeof english = {
  serverGone: "伺服器沒有回應，請重新執行「saper web」。",
  blocked: "另一個分頁還開著舊版的 Saper，請關閉該分頁後再試一次。",
  outdatedPage: "這個瀏覽器已經用過較新版的 Saper，請重新整理頁面。",
};
