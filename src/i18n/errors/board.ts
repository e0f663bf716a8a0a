// What can be wrong with a board's file, code or link.

const EXAMPLE = "5x5:2,2,mc54c840";

const en = {
  titles: {
    code: "board code",
    ptt: "PTT link",
    mbf: "MBF board",
    mine: ".mine file",
    grid: "grid",
    json: "JSON board",
  },
  replayTitle: (format: string) => `${format} replay`,
  empty: "it is empty. Give a replay or a board.",
  unknownFormat: "this is not a replay (AVF, EVF, RMV, RAWVF) or a board (grid, MBF, code, PTT link, JSON).",
  notACodeOrLink: (text: string) =>
    `${text} is not a board's code, such as ${EXAMPLE}, or a link to a board.`,
  tooMuchText: (side: number) => `this is more text than a board of ${side}x${side} takes, the limit.`,
  noReader: "this format is not supported. AVF, EVF, RMV and RAWVF are; convert it to one of them.",
  noMvfReader: `this format is not supported. The converter of minesweeper-rawvf turns it into RAWVF, which is.`,
  isPosition: 'this is a position, which does not say where the mines are. "saper solve" reads it.',
  noCells: (size: string) => `a board of ${size} has no cells.`,
  tooLarge: (size: string, side: number) => `a board of ${size} is past the limit of ${side}x${side}.`,
  isSeed: 'this is a random seed, which holds no layout. In Mines, open a cell, then copy the "Game ID".',
  isUnlaid: 'this ID was taken before the mines were laid. In Mines, open a cell, then copy the "Game ID".',
  startOffBoard: (cell: string) => `the start cell ${cell} is off the board. Copy it again.`,
  startOnMine: "the start cell holds a mine. Copy it again.",
  severalCodes: "there are several codes. Give one at a time.",
  notHexadecimal: (sign: string) => `${sign} is not a hexadecimal digit. Copy the code again.`,
  codeLength: (size: string, needed: number, found: number) =>
    `this ${size} board takes ${needed} digits, and there are ${found}. Copy the whole code, and only it.`,
  pttMissing: (name: string) => `it has no "${name}=". Copy all of it, and quote it in a shell.`,
  pttStray: (sign: string) => `"m" holds ${sign}, which is not 0-9 or a-v. Copy the link again.`,
  pttLength: (size: string, needed: number, found: number) =>
    `this ${size} board takes ${needed} characters in "m", and there are ${found}. Copy the whole link.`,
  pttSize: (size: string) => `"b" is ${size}, not 1, 2, 3 or a width and then a height, as in 4005.`,
  mineOffBoard: (row: number, column: number, size: string) =>
    `the mine at row ${row}, column ${column} is off the ${size} board. The file is damaged; get a fresh copy.`,
  mineTwice: (row: number, column: number) =>
    `the mine at row ${row}, column ${column} is listed twice. The file is damaged; get a fresh copy.`,
  mbfTrailing: (mines: number) =>
    `more follows the last of its ${mines} mines. The file is damaged; get a fresh copy.`,
  mbfTooLarge: (side: number, size: string) =>
    `MBF holds at most ${side} cells a side, and this board is ${size}. Use grid or code.`,
  discordParts: (count: number) =>
    `This is too long for one Discord message, so blank lines split it into ${count}. Send each by itself.`,
  discordTooWide: "Even one row of this board is too long for a Discord message, and may be cut.",
  badJson:
    'it is not one object with "rows" of * and . or a "code". Give one line of "saper generate --json".',
  badJsonStart: 'its "start" must be [row, column], in whole numbers from 1, or null.',
  jsonDisagrees: (field: string) =>
    `its "${field}" does not agree with its "rows". Correct or remove one of them.`,
};

export type BoardWords = typeof en;

const pl: BoardWords = {
  titles: {
    code: "kod planszy",
    ptt: "link PTT",
    mbf: "plansza MBF",
    mine: "plik .mine",
    grid: "siatka",
    json: "plansza JSON",
  },
  replayTitle: (format) => `powtórka ${format}`,
  empty: "plik jest pusty. Podaj powtórkę albo planszę.",
  unknownFormat: "to ani powtórka (AVF, EVF, RMV, RAWVF), ani plansza (siatka, MBF, kod, link PTT, JSON).",
  notACodeOrLink: (text) => `${text} nie jest kodem planszy, takim jak ${EXAMPLE}, ani linkiem do planszy.`,
  tooMuchText: (side) => `to więcej tekstu, niż zajmuje plansza ${side}x${side}, a to limit.`,
  noReader: "ten format nie jest obsługiwany. Przekonwertuj plik na AVF, EVF, RMV albo RAWVF.",
  noMvfReader: `ten format nie jest obsługiwany. Konwerter z minesweeper-rawvf zamieni go na RAWVF, który Saper czyta.`,
  isPosition: 'to pozycja, a z niej nie wynika, gdzie są miny. Odczyta ją "saper solve".',
  noCells: (size) => `plansza ${size} nie ma pól.`,
  tooLarge: (size, side) => `plansza ${size} przekracza limit ${side}x${side}.`,
  isSeed: 'to ziarno losowania, bez układu min. W Mines odkryj pole, a potem skopiuj "Game ID".',
  isUnlaid:
    'ten identyfikator skopiowano przed rozłożeniem min. W Mines odkryj pole, a potem skopiuj "Game ID".',
  startOffBoard: (cell) => `pole startowe ${cell} leży poza planszą. Skopiuj całość jeszcze raz.`,
  startOnMine: "na polu startowym jest mina. Skopiuj całość jeszcze raz.",
  severalCodes: "jest tu kilka kodów. Podaj jeden.",
  notHexadecimal: (sign) => `${sign} nie jest cyfrą szesnastkową. Skopiuj kod jeszcze raz.`,
  codeLength: (size, needed, found) =>
    `dla planszy ${size} liczba cyfr powinna wynosić ${needed}, a wynosi ${found}. Skopiuj cały kod i nic więcej.`,
  pttMissing: (name) => `brakuje "${name}=". Skopiuj cały link, a w powłoce ujmij go w cudzysłów.`,
  pttStray: (sign) => `w "m" jest ${sign}, a mogą być tylko 0-9 i a-v. Skopiuj link jeszcze raz.`,
  pttLength: (size, needed, found) =>
    `dla planszy ${size} "m" powinno mieć długość ${needed}, a ma ${found}. Skopiuj cały link.`,
  pttSize: (size) => `"b" to ${size}, a powinno być 1, 2, 3 albo szerokość i wysokość, jak w 4005.`,
  mineOffBoard: (row, column, size) =>
    `mina w wierszu ${row}, kolumnie ${column} leży poza planszą ${size}. Plik jest uszkodzony; pobierz go ponownie.`,
  mineTwice: (row, column) =>
    `mina w wierszu ${row}, kolumnie ${column} występuje dwa razy. Plik jest uszkodzony; pobierz go ponownie.`,
  mbfTrailing: (mines) =>
    `po ostatniej minie (nr ${mines}) są dalsze dane. Plik jest uszkodzony; pobierz go ponownie.`,
  mbfTooLarge: (side, size) =>
    `MBF mieści bok najwyżej ${side} pól, a ta plansza ma ${size}. Użyj formatu grid albo code.`,
  discordParts: (count) =>
    `To za dużo na jedną wiadomość na Discordzie, więc puste linie dzielą planszę na części (${count}). Wyślij każdą osobno.`,
  discordTooWide:
    "Już jeden wiersz tej planszy nie mieści się w wiadomości na Discordzie i może zostać ucięty.",
  badJson:
    'to nie jest jeden obiekt z "rows" ze znaków * i . ani z "code". Podaj jedną linię z "saper generate --json".',
  badJsonStart: '"start" musi mieć postać [wiersz, kolumna], w liczbach całkowitych od 1, albo null.',
  jsonDisagrees: (field) => `"${field}" nie zgadza się z "rows". Popraw albo usuń jedno z nich.`,
};

const zhTW: BoardWords = {
  titles: {
    code: "盤面代碼",
    ptt: "PTT 連結",
    mbf: "MBF 盤面",
    mine: ".mine 檔",
    grid: "文字盤面",
    json: "JSON 盤面",
  },
  replayTitle: (format) => `${format} 重播檔`,
  empty: "內容是空的。請給重播檔或盤面。",
  unknownFormat: "這不是重播檔（AVF、EVF、RMV、RAWVF），也不是盤面（文字、MBF、代碼、PTT 連結、JSON）。",
  notACodeOrLink: (text) => `${text} 不是盤面代碼（例如 ${EXAMPLE}），也不是盤面的連結。`,
  tooMuchText: (side) => `文字量超過 ${side}x${side} 盤面的上限。`,
  noReader: "不支援這種格式。請轉成 AVF、EVF、RMV 或 RAWVF。",
  noMvfReader: `不支援這種格式。可以用 minesweeper-rawvf 的轉換器轉成 RAWVF。`,
  isPosition: '這是局面，看不出地雷的位置。請用 "saper solve" 讀取。',
  noCells: (size) => `${size} 的盤面沒有任何格子。`,
  tooLarge: (size, side) => `${size} 的盤面超過 ${side}x${side} 的上限。`,
  isSeed: '這是亂數種子，不含地雷的位置。請在 Mines 裡先翻開一格，再複製 "Game ID"。',
  isUnlaid: '複製這個 ID 時還沒有佈雷。請在 Mines 裡先翻開一格，再複製 "Game ID"。',
  startOffBoard: (cell) => `起始格 ${cell} 在盤面之外。請重新複製。`,
  startOnMine: "起始格是地雷。請重新複製。",
  severalCodes: "這裡有好幾個代碼。請一次給一個。",
  notHexadecimal: (sign) => `${sign} 不是十六進位數字。請重新複製代碼。`,
  codeLength: (size, needed, found) =>
    `${size} 的盤面需要 ${needed} 位數，這裡卻有 ${found} 位。請完整複製代碼，不要多也不要少。`,
  pttMissing: (name) => `連結裡沒有 "${name}="。請完整複製；在命令列中請加上引號。`,
  pttStray: (sign) => `"m" 裡有 ${sign}，但只能是 0-9 或 a-v。請重新複製連結。`,
  pttLength: (size, needed, found) =>
    `${size} 的盤面需要 ${needed} 個字元的 "m"，這裡卻有 ${found} 個。請完整複製連結。`,
  pttSize: (size) => `"b" 是 ${size}，但應該是 1、2、3，或寬度接著高度，例如 4005。`,
  mineOffBoard: (row, column, size) =>
    `第 ${row} 列第 ${column} 欄的地雷在 ${size} 的盤面之外。檔案已損壞，請重新取得。`,
  mineTwice: (row, column) => `第 ${row} 列第 ${column} 欄的地雷重複出現。檔案已損壞，請重新取得。`,
  mbfTrailing: (mines) => `${mines} 顆地雷之後還有多餘的資料。檔案已損壞，請重新取得。`,
  mbfTooLarge: (side, size) => `MBF 每邊最多 ${side} 格，這個盤面是 ${size}。請改用 grid 或 code。`,
  discordParts: (count) => `一則 Discord 訊息放不下，所以用空行分成 ${count} 段。請分開傳送。`,
  discordTooWide: "這個盤面光是一列就超過 Discord 訊息的長度，可能會被截斷。",
  badJson:
    '這不是含有 "rows"（由 * 和 . 組成）或 "code" 的單一物件。請給 "saper generate --json" 的其中一行。',
  badJsonStart: '"start" 必須是 [列, 欄]（從 1 起算的整數）或 null。',
  jsonDisagrees: (field) => `"${field}" 和 "rows" 不一致。請修正或刪掉其中一個。`,
};

export const BOARD_ERRORS = { en, pl, "zh-TW": zhTW };
