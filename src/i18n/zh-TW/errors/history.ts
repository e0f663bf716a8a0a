import type { history as english } from "../../en/errors/history.js";

export const history: typeof english = {
  line: (line) => `第 ${line} 行`,
  lineTooLong: "超過 32 MiB，單一對局的匯出資料不能這麼大。",
  notAGame: "這不是「saper history export」匯出的對局。",
  newerFormat: (version) => `這是較新版 Saper 以格式 ${version} 寫入的，請更新 Saper。`,
  exportAgain: (cause) => `${cause}。請重新匯出這一局。`,
  notJson: "內容不完整，或不是 JSON",
  impossible: (field) => `缺少「${field}」，或它的值不可能成立`,
  unknownValue: (field, value) =>
    `「${field}」的值是 ${value}，這個版本不認得。請更新 Saper，或重新匯出這一局。`,
  tooManyMines: "地雷比格子還多",
  startOutside: "起始格在盤面之外",
  contradicted: (field, claimed, shown) => `「${field}」寫的是 ${claimed}，重播的結果卻是 ${shown}`,
  noMoves: "裡面沒有任何一步。",
  unknownRecord: "這個版本不認得這種紀錄，請更新 Saper。",

  notThreeNumbers: (line) =>
    `${line} 不是三個整數。請依序填入秒數、開始時間和難度，例如「73 1685000000 1」。`,
  unknownLevel: (line) => `${line} 結尾的難度不明，請填 1、2 或 3。`,
  overAYear: (line) => `${line} 花了超過一年。請先填秒數，再填開始時間。`,
  tooLate: (line) => `${line} 的開始時間在 9999 年之後，請改用 Unix 秒數。`,

  noGames: "裡面沒有對局。請提供 history.txt、匯出檔，或 AVF、EVF、EVFS、MVF、RMV、RAWVF 重播檔。",
  noOtherLine: "沒有任何一行是對局。",
  notReadOn: (lines) => `前 ${lines} 行都不是對局，所以沒有再往下讀。`,
  tooDeep: (depth) => `這個資料夾的深度超過 ${depth} 層，因此沒有讀取。請把它移到上層，或單獨匯入。`,
  partOfDataFolder: "這只是 Saper 資料夾裡的一個檔案。請匯入整個資料夾。",
  damagedCopy: (first, count) => `從第 ${first} 行起，共有 ${count} 行無法讀取。其餘都已匯入。`,
  replayTooLarge: "超過 32 MiB，這是重播檔的上限。",

  storedFile: (path) => `無法寫入 ${path}：這是 Saper 存放對局紀錄等資料的地方。請改用別的名稱。`,
  wouldEmptyExport: (path) =>
    `沒有對局可以匯出，所以 ${path} 維持原狀。要加入其中的對局，請用「saper history import」。`,

  noSuchId: (id) => `沒有任何一局的 ID 以 ${id} 開頭。「saper history --all」會列出所有 ID。`,
  noSuchRemovedId: (id, latest) =>
    `已移除的對局中，沒有 ID 以 ${id} 開頭的。${latest ? `已移除的有 ${latest}。` : "目前沒有已移除的對局。"}`,
  ambiguousId: (count, id, examples) =>
    `有 ${count} 局的 ID 以 ${id} 開頭，例如 ${examples}。請多輸入幾個字元。`,
};
