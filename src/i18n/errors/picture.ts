import type { Language } from "../../base/language.js";

const en = {
  notPicture: "this is not a PNG or JPEG picture. Save it as one of those.",
  readerMissing: "the picture reader did not load. Reload the page.",
  damaged: "the picture is damaged or cut short. Save it again, or take a new screenshot.",
  noMemory: "there is not enough memory to read the picture. Crop it to the board.",
  fileTooLarge: (mebibytes: number) => `the picture is over ${mebibytes} MiB. Crop it to the board.`,
  tooManyPixels: (width: number, height: number, millions: number) =>
    `the picture is ${width}x${height}, which is over ${millions} million pixels. Crop it to the board.`,
  noBoard:
    "no board with open numbers was found in the picture. Use a straight, sharp screenshot, or crop it to the board.",
  boardTooLarge: (side: number) =>
    `the board in the picture is larger than ${side}x${side}. Crop it to the part that matters.`,
};

const pl: typeof en = {
  notPicture: "to nie jest obraz PNG ani JPEG. Zapisz go w jednym z tych formatów.",
  readerMissing: "nie udało się wczytać czytnika obrazów. Odśwież stronę.",
  damaged: "obraz jest uszkodzony lub niepełny. Zapisz go ponownie albo zrób nowy zrzut ekranu.",
  noMemory: "brakuje pamięci, by odczytać obraz. Przytnij go do samej planszy.",
  fileTooLarge: (mebibytes) => `obraz zajmuje ponad ${mebibytes} MiB. Przytnij go do samej planszy.`,
  tooManyPixels: (width, height, millions) =>
    `obraz ma wymiary ${width}x${height}, czyli ponad ${millions} mln pikseli. Przytnij go do samej planszy.`,
  noBoard:
    "na obrazie nie widać planszy z odkrytymi liczbami. Użyj prostego, ostrego zrzutu ekranu albo przytnij go do samej planszy.",
  boardTooLarge: (side) =>
    `plansza na obrazie jest większa niż ${side}x${side}. Przytnij obraz do potrzebnego fragmentu.`,
};

const zhTW: typeof en = {
  notPicture: "這不是 PNG 或 JPEG 圖片。請另存成其中一種格式。",
  readerMissing: "圖片辨識功能未能載入。請重新整理頁面。",
  damaged: "圖片已損毀或不完整。請重新儲存，或再截一次圖。",
  noMemory: "記憶體不足，無法讀取圖片。請裁切到只剩盤面。",
  fileTooLarge: (mebibytes) => `圖片超過 ${mebibytes} MiB。請裁切到只剩盤面。`,
  tooManyPixels: (width, height, millions) =>
    `圖片尺寸為 ${width}x${height}，超過 ${millions * 100} 萬像素。請裁切到只剩盤面。`,
  noBoard: "圖片中找不到已翻出數字的盤面。請改用端正、清晰的截圖，或裁切到只剩盤面。",
  boardTooLarge: (side) => `圖片中的盤面大於 ${side}x${side}。請裁切到需要的部分。`,
};

export const PICTURE_ERRORS: Record<Language, typeof en> = { en, pl, "zh-TW": zhTW };
