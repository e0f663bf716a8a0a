import type { files as english } from "../../en/errors/files.js";

export const files: typeof english = {
  cannotRead: (path, cause) => `無法讀取 ${path}：${cause}。`,
  cannotWrite: (path, cause) => `無法寫入 ${path}：${cause}。`,
  causes: {
    missing: "沒有這個檔案或資料夾。請檢查名稱",
    notAFolder: "路徑中有一段不是資料夾。請檢查名稱",
    isAFolder: "這是資料夾。請指定檔案",
    denied: "沒有權限。請檢查存取權限",
    readOnly: "磁碟是唯讀的。請改用別的位置",
    full: "磁碟已滿。請清出一些空間",
    overQuota: "磁碟配額已用完。請清出一些空間",
    tooLarge: "檔案已達大小上限。請改用別的位置",
    partlyWritten: "磁碟只寫入了一部分。請清出一些空間",
    longName: "名稱太長。請檢查名稱",
  },
  tooManyBytes: (name) => `${name}：超過重播檔、盤面或局面的大小上限 32 MiB。`,
  onlyABoard: (name) => `${name}：這只是盤面，沒有對局過程。請提供重播檔或已儲存對局的 ID。`,
  unknownSource: (text) =>
    `${text} 不是檔案、盤面代碼、連結或對局的 ID。"saper history --all" 會列出所有 ID。`,
  severalIds: (count, start, first, second) =>
    `有 ${count} 局的 ID 以 ${start} 開頭，例如 ${first} 和 ${second}。請多輸入幾個字元。`,
  onlyATime: (id) => `對局 ${id} 只是匯入的時間，沒有盤面和對局過程。請從 "saper history --all" 另選一局。`,
  lostReplay: (id) =>
    `對局 ${id} 的重播遺失或損毀，已經沒有盤面和對局過程。請從 "saper history --all" 另選一局。`,
  noGames: '還沒有任何對局。請先用 "saper play" 玩一局，或提供一個重播檔。',
  noReplays: '已儲存的對局都沒有重播。請先用 "saper play" 玩一局，或提供一個重播檔。',
};
