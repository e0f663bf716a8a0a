import type { link as english } from "../../en/errors/link.js";

export const link: typeof english = {
  title: "對局連結",
  numbered: (number) => `第 ${number} 個連結`,
  damaged: "這個對局連結不完整或有錯字。請重新複製整個連結。",
  newer: "這個對局連結來自較新的 Saper。請更新 Saper 後再開啟。",
  severalLinks: '這裡有好幾個對局連結。請只提供一個，或用 "saper history import" 全部存起來。',
  linkTooLong: "超過 64 KiB，對局連結不能這麼長。",
  chatTooLong: "這段文字超過 32 MiB，無法在裡面搜尋連結。請分成幾份。",
  gameTooLong: "這一局太長，放不進最多 64 KiB 的連結。請改用檔案傳送。",
  nameTooLong: (most) => `連結裡的名字最多 ${most} 個字。請取短一點的名字。`,
  fairRace: "公平模式的對局可以看重播，但不能比賽，因為地雷在遊戲中會移動。",
  puzzleTooHard: "這個局面太大，無法精確檢查，所以不能當作謎題。",
  puzzleIsPart: "這個局面只是盤面的一部分，所以不能當作謎題。請改用分析開啟。",
  puzzleIsDone: "這個局面已經沒有可以翻開的格子，所以不能當作謎題。",
  badSite: (text) => `SAPER_SITE 的值是 ${text}。請填入網址，例如 https://example.org/saper/。`,
};
