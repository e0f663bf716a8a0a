import type { plain as english } from "../en/plain.js";

export const plain: typeof english = {
  help: '輸入列號和欄號："3 5" 翻開，"f 3 5" 插旗。另有：h 提示，o 機率，u 復原，p 局面，q 離開。',
  garbled: (line) => `${line} 不是有效的指令。`,
  isFlagged: (cell) => `${cell} 插著旗子，請先拔掉。`,
  isOpen: (cell) => `${cell} 已經翻開了。`,
  cannotChord: (cell, clue, flags) => `${cell} 旁邊要有 ${clue} 面旗子才能翻開周圍，現在有 ${flags} 面。`,
  dailyStart: (cell) => `每日盤面一律從 ${cell} 開始，所以翻開的是這一格。`,
  patternPage: (pattern) => `輸入 v 可看定式說明：${pattern}。`,
  askAgain: { where: "再輸入 h 會告訴你位置。", why: "再輸入 h 會告訴你原因。" },
  tooLong: "這一行超過 64 KiB，已略過。",
  practise: "練習這一步：saper drill --mistakes",
  kept: (id) => `這局已儲存。覆盤：saper review ${id}`,
  notAChoice: (line, last) => `沒有 ${line} 這個選項，請輸入 1 到 ${last}。`,
  notANumber: (line) => `${line} 不是整數。請輸入整數，或輸入 q 返回。`,
};
