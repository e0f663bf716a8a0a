import type { picture as english } from "../../en/errors/picture.js";

export const picture: typeof english = {
  otherFormat: (format) =>
    `${format ? `這張圖片是 ${format} 格式，Saper 無法讀取` : "這不是圖片"}。請另存成 PNG、JPEG、WebP、GIF、AVIF 或 TIFF。`,
  notForBrowser: (format) =>
    `這個瀏覽器無法開啟這${format ? `張 ${format} 圖片` : "個圖片檔"}。請另存成 PNG 或 JPEG。`,
  readerMissing: "圖片辨識功能未能載入。請重新整理頁面。",
  decoderMissing:
    "無法載入用來解碼圖片的 sharp。請放寬記憶體限制（例如 ulimit -v），或連同選用的相依套件重新安裝 Saper。",
  damaged: "圖片已損毀或不完整。請重新儲存，或再截一次圖。",
  noMemory: "記憶體不足，無法讀取圖片。請裁切到只剩盤面。",
  fileTooLarge: (mebibytes) => `圖片超過 ${mebibytes} MiB。請裁切到只剩盤面。`,
  tooManyPixels: (width, height, millions) =>
    `圖片尺寸為 ${width}x${height}，超過 ${millions * 100} 萬像素。請裁切到只剩盤面。`,
  noBoard: "圖片中找不到已翻出數字的盤面。請改用端正、清晰的截圖，或裁切到只剩盤面。",
  boardTooLarge: (side) => `圖片中的盤面大於 ${side}x${side}。請裁切到需要的部分。`,
};
