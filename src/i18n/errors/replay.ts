import type { Language } from "../../base/language.js";

/** The parts of a file, each as it stands in `cutShort`. */
const EN_PARTS = {
  header: "header",
  board: "board",
  "list of mines": "list of mines",
  player: "player's details",
  flags: "flags",
  properties: "properties",
  extensions: "extensions",
  events: "events",
  checksum: "checksum",
  "closing lines": "closing lines",
};

export type FilePart = keyof typeof EN_PARTS;

const PL_PARTS: typeof EN_PARTS = {
  header: "nagłówka",
  board: "planszy",
  "list of mines": "listy min",
  player: "danych gracza",
  flags: "listy flag",
  properties: "ustawień",
  extensions: "rozszerzeń",
  events: "zapisu ruchów",
  checksum: "sumy kontrolnej",
  "closing lines": "końcowych wierszy",
};

const ZH_TW_PARTS: typeof EN_PARTS = {
  header: "檔頭",
  board: "盤面",
  "list of mines": "地雷清單",
  player: "玩家資料",
  flags: "旗子清單",
  properties: "設定",
  extensions: "擴充欄位",
  events: "操作紀錄",
  checksum: "檢查碼",
  "closing lines": "結尾文字",
};

const en = {
  cutShort: (part: FilePart) =>
    `it ends in the middle of its ${EN_PARTS[part]}. The file is cut short or damaged; get a fresh copy.`,
  damaged: (cause: string) => `${cause}. The file is damaged; get a fresh copy.`,
  noSuchLevel: (level: number) => `there is no level ${level}`,
  unknownCode: (code: number) => `an event has the unknown code ${code}`,
  wrongMineCount: (claimed: number, held: number) => `it claims ${claimed} mines and holds ${held}`,
  noSignature: (signature: string) => `it does not start with "${signature}"`,
  unknownVersion: (version: number, first: number, last: number) =>
    `its version is ${version}, and only ${first} ${last - first > 1 ? "to" : "and"} ${last} can be read.`,
  freeSweeper: "this is FreeSweeper's variant, which cannot be read. Save the game as RAWVF there.",
  variantMode: (mode: number) =>
    `mode ${mode} is a rule variant, and only games with the standard rules can be read.`,
  variantKey: (key: string) =>
    `${key} is a rule variant, and only games with the standard rules can be read.`,
  boardChanges: (code: number) => `it records changes of the board (code ${code}), which cannot be read.`,
  badSquareSize: "the size of its squares is not a number of pixels.",
  onlyMines: "every cell is a mine, so there is no game.",
  tooManyClicks: "it has over 1,000,000 clicks, the most that a replay may have.",
  falseWin: "it claims a win, but its clicks do not win. It is damaged, or was played by other rules.",
  noBoardLine: 'it has no "Board:" line. The file is cut short or is not RAWVF; get a fresh copy.',
  badSide: (key: string, value?: string) =>
    `the header's ${key} is ${value ?? "missing"}. It needs a line such as "${key}: 16".`,
  badRow: (line: number, row: number, height: number, width: number, text: string) =>
    `line ${line}: row ${row} of ${height} should be ${width} of * and 0, not ${text}. Correct it, or Width and Height.`,
  extraRow: (line: number) => `line ${line}: the board has more rows than its Height says. Correct that.`,
  secondGame: (line: number) =>
    `line ${line}: a second board or game starts here. Only one game on fixed mines can be read.`,
  unknownEvent: (line: number, text: string) =>
    `line ${line}: ${text} is not an event that can be read, and without it the game does not end. Correct the line, or remove it.`,
  skippedEvent: (line: number, text: string) =>
    `line ${line}: ${text} is not an event that can be read, so it was skipped.`,
  setOfGames: (count: number) =>
    `this is a set of games (${count}). Import it into the history, and open each game from there.`,
};

const pl: typeof en = {
  cutShort: (part) =>
    `plik urywa się w środku ${PL_PARTS[part]}. Jest niepełny lub uszkodzony; pobierz go ponownie.`,
  damaged: (cause) => `${cause}. Plik jest uszkodzony; pobierz go ponownie.`,
  noSuchLevel: (level) => `nie ma poziomu ${level}`,
  unknownCode: (code) => `jedno ze zdarzeń ma nieznany kod ${code}`,
  wrongMineCount: (claimed, held) => `liczba min to według nagłówka ${claimed}, a na planszy ${held}`,
  noSignature: (signature) => `na początku brakuje „${signature}”`,
  unknownVersion: (version, first, last) =>
    `to wersja ${version}, a odczytać można tylko wersje od ${first} do ${last}.`,
  freeSweeper: "to odmiana z programu FreeSweeper, której nie da się odczytać. Zapisz w nim grę jako RAWVF.",
  variantMode: (mode) => `tryb ${mode} zmienia zasady, a odczytać można tylko gry na zwykłych zasadach.`,
  variantKey: (key) => `opcja ${key} zmienia zasady, a odczytać można tylko gry na zwykłych zasadach.`,
  boardChanges: (code) => `plik zapisuje zmiany planszy (kod ${code}), których nie da się odczytać.`,
  badSquareSize: "rozmiar pola nie jest liczbą pikseli.",
  onlyMines: "na każdym polu jest mina, więc nie ma w co grać.",
  tooManyClicks: "powtórka ma ponad 1 000 000 kliknięć, a więcej mieć nie może.",
  falseWin:
    "według pliku gra jest wygrana, ale kliknięcia jej nie wygrywają. Plik jest uszkodzony albo grano na innych zasadach.",
  noBoardLine: "brakuje wiersza „Board:”. Plik jest niepełny albo to nie RAWVF; pobierz go ponownie.",
  badSide: (key, value) =>
    `${value ? `${key} w nagłówku to ${value}` : `w nagłówku brakuje ${key}`}. Potrzebny jest wiersz taki jak „${key}: 16”.`,
  badRow: (line, row, height, width, text) =>
    `wiersz ${line}: rząd ${row} z ${height} powinien mieć długość ${width} i składać się z * oraz 0, a jest to ${text}. Popraw go albo Width i Height.`,
  extraRow: (line) => `wiersz ${line}: plansza ma więcej rzędów, niż podaje Height. Popraw tę wartość.`,
  secondGame: (line) =>
    `wiersz ${line}: tu zaczyna się druga plansza lub gra. Odczytać można tylko jedną grę z nieruchomymi minami.`,
  unknownEvent: (line, text) =>
    `wiersz ${line}: ${text} to nieznane zdarzenie, a bez niego gra się nie kończy. Popraw ten wiersz albo go usuń.`,
  skippedEvent: (line, text) => `wiersz ${line}: ${text} to nieznane zdarzenie, więc zostało pominięte.`,
  setOfGames: (count) => `to zestaw gier (${count}). Zaimportuj go do historii i tam otwieraj każdą z nich.`,
};

const zhTW: typeof en = {
  cutShort: (part) => `檔案在${ZH_TW_PARTS[part]}中途就結束了，可能不完整或已損毀。請重新取得檔案。`,
  damaged: (cause) => `${cause}。檔案已損毀，請重新取得。`,
  noSuchLevel: (level) => `沒有難度 ${level}`,
  unknownCode: (code) => `有一筆操作的代碼 ${code} 無法辨識`,
  wrongMineCount: (claimed, held) => `檔頭寫著 ${claimed} 顆地雷，盤面上卻有 ${held} 顆`,
  noSignature: (signature) => `開頭不是「${signature}」`,
  unknownVersion: (version, first, last) => `這是第 ${version} 版，目前只能讀取第 ${first} 到 ${last} 版。`,
  freeSweeper: "這是 FreeSweeper 專用的格式，無法讀取。請在該程式中另存為 RAWVF。",
  variantMode: (mode) => `模式 ${mode} 改變了規則，只有標準規則的對局才能讀取。`,
  variantKey: (key) => `${key} 改變了規則，只有標準規則的對局才能讀取。`,
  boardChanges: (code) => `檔案記錄了盤面的變動（代碼 ${code}），無法讀取。`,
  badSquareSize: "格子的大小不是有效的像素數。",
  onlyMines: "每一格都是地雷，無法成為一局遊戲。",
  tooManyClicks: "點擊超過 1,000,000 次，已超出重播檔的上限。",
  falseWin: "檔案標示為獲勝，但照著點擊並不會贏。檔案可能已損毀，或使用了其他規則。",
  noBoardLine: "找不到「Board:」這一行。檔案不完整，或不是 RAWVF；請重新取得。",
  badSide: (key, value) =>
    `${value ? `檔頭的 ${key} 是 ${value}` : `檔頭缺少 ${key}`}。需要像「${key}: 16」這樣的一行。`,
  badRow: (line, row, height, width, text) =>
    `第 ${line} 行：盤面第 ${row} 列（共 ${height} 列）應該是 ${width} 個 * 或 0，卻是 ${text}。請修正這一行，或修正 Width 與 Height。`,
  extraRow: (line) => `第 ${line} 行：盤面的列數比 Height 寫的還多，請修正。`,
  secondGame: (line) => `第 ${line} 行：這裡開始了第二個盤面或第二局。只能讀取地雷位置固定的單一對局。`,
  unknownEvent: (line, text) =>
    `第 ${line} 行：無法辨識 ${text} 這筆操作，少了它對局就不會結束。請修正或刪除這一行。`,
  skippedEvent: (line, text) => `第 ${line} 行：無法辨識 ${text} 這筆操作，已略過。`,
  setOfGames: (count) => `這是包含 ${count} 局的合集。請先匯入歷史紀錄，再從那裡開啟各局。`,
};

export type ReplayErrorWords = typeof en;

/** Why a replay file cannot be read. */
export const REPLAY_ERRORS: Readonly<Record<Language, ReplayErrorWords>> = { en, pl, "zh-TW": zhTW };
