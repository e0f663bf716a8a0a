const en = {
  serverGone: 'the server does not answer. Start "saper web" again.',
  blocked: "another tab has an older Saper open. Close that tab, and try again.",
  outdatedPage: "a newer Saper has been used in this browser. Reload the page.",
};

const pl: typeof en = {
  serverGone: "serwer nie odpowiada. Uruchom ponownie „saper web”.",
  blocked: "w innej karcie jest otwarty starszy Saper. Zamknij ją i spróbuj jeszcze raz.",
  outdatedPage: "w tej przeglądarce działał już nowszy Saper. Odśwież stronę.",
};

const zh: typeof en = {
  serverGone: "伺服器沒有回應，請重新執行「saper web」。",
  blocked: "另一個分頁還開著舊版的 Saper，請關閉該分頁後再試一次。",
  outdatedPage: "這個瀏覽器已經用過較新版的 Saper，請重新載入頁面。",
};

export const browserErrors = { en, pl, "zh-TW": zh };
