const en = {
  line: (line: number) => `line ${line}`,
  lineTooLong: "over 32 MiB, the most that one exported game may be.",
  notAGame: 'it is not a game that "saper history export" wrote.',
  newerFormat: (version: number) => `a newer Saper wrote it, in format ${version}. Update Saper.`,
  exportAgain: (cause: string) => `${cause}. Export the game again.`,
  notJson: "it is cut short, or is not JSON",
  impossible: (field: string) => `its "${field}" is missing or impossible`,
  unknownValue: (field: string, value: string) =>
    `its "${field}" is ${value}, which this Saper does not know. Update Saper, or export the game again.`,
  tooManyMines: "it has more mines than cells",
  startOutside: "its start cell is outside its board",
  contradicted: (field: string, claimed: string, shown: string) =>
    `its "${field}" is ${claimed}, but its replay shows ${shown}`,
  noMoves: "it has no moves.",
  unknownRecord: "it is a record that this Saper does not know. Update Saper.",

  notThreeNumbers: (line: string) =>
    `${line} is not three whole numbers. Give seconds, start and level, as in "73 1685000000 1".`,
  unknownLevel: (line: string) => `${line} ends in an unknown level. Give 1, 2 or 3.`,
  overAYear: (line: string) => `${line} took over a year. Give the seconds first, then the start.`,
  tooLate: (line: string) => `${line} starts after the year 9999. Give the start in Unix seconds.`,

  noGames: "it holds no games. Give a history.txt, an export, or an AVF, EVF, EVFS, RMV or RAWVF replay.",
  noOtherLine: "No line of it is a game.",
  notReadOn: (lines: number) => `None of its first ${lines} lines is a game, so the rest was not read.`,
  replayTooLarge: "over 32 MiB, the most that a replay may be.",

  storedFile: (path: string) =>
    `cannot write ${path}: Saper keeps its own data there, such as the history itself. Choose another name.`,

  noSuchId: (id: string) => `no game's ID starts with ${id}. "saper history --all" lists the IDs.`,
  noSuchRemovedId: (id: string, latest: string) =>
    `no removed game's ID starts with ${id}. ${latest ? `Removed games include ${latest}.` : "No game is removed."}`,
  ambiguousId: (count: number, id: string, examples: string) =>
    `${count} games' IDs start with ${id}, such as ${examples}. Give more of the ID.`,
};

const pl: typeof en = {
  line: (line) => `wiersz ${line}`,
  lineTooLong: "ponad 32 MiB, a tyle może mieć najwyżej jedna wyeksportowana gra.",
  notAGame: "to nie jest gra zapisana przez „saper history export”.",
  newerFormat: (version) => `to zapis nowszego Sapera, w formacie ${version}. Zaktualizuj Sapera.`,
  exportAgain: (cause) => `${cause}. Wyeksportuj grę jeszcze raz.`,
  notJson: "zapis jest urwany albo nie jest JSON-em",
  impossible: (field) => `pola „${field}” brakuje albo ma niemożliwą wartość`,
  unknownValue: (field, value) =>
    `pole „${field}” ma wartość ${value}, której ten Saper nie zna. Zaktualizuj Sapera albo wyeksportuj grę jeszcze raz.`,
  tooManyMines: "min jest więcej niż pól",
  startOutside: "pole startowe leży poza planszą",
  contradicted: (field, claimed, shown) => `pole „${field}” podaje ${claimed}, a z powtórki wynika ${shown}`,
  noMoves: "nie ma w niej ruchów.",
  unknownRecord: "tego rodzaju zapisu ten Saper nie zna. Zaktualizuj Sapera.",

  notThreeNumbers: (line) =>
    `${line} to nie trzy liczby całkowite. Podaj sekundy, początek i poziom, np. „73 1685000000 1”.`,
  unknownLevel: (line) => `${line} kończy się nieznanym poziomem. Podaj 1, 2 albo 3.`,
  overAYear: (line) => `${line} to gra dłuższa niż rok. Podaj najpierw sekundy, potem początek.`,
  tooLate: (line) => `${line} zaczyna się po roku 9999. Podaj początek w sekundach czasu uniksowego.`,

  noGames: "nie ma tu żadnych gier. Podaj history.txt, eksport albo powtórkę AVF, EVF, EVFS, RMV lub RAWVF.",
  noOtherLine: "W żadnym wierszu nie ma gry.",
  notReadOn: (lines) => `W pierwszych ${lines} wierszach nie ma gry, więc reszty nie czytano.`,
  replayTooLarge: "ponad 32 MiB, a tyle może mieć najwyżej powtórka.",

  storedFile: (path) =>
    `nie można zapisać ${path}: Saper trzyma tam własne dane, np. historię. Wybierz inną nazwę.`,

  noSuchId: (id) => `ID żadnej gry nie zaczyna się od ${id}. Listę ID pokazuje „saper history --all”.`,
  noSuchRemovedId: (id, latest) =>
    `ID żadnej usuniętej gry nie zaczyna się od ${id}. ${latest ? `Usunięte są m.in. ${latest}.` : "Żadna gra nie jest usunięta."}`,
  ambiguousId: (count, id, examples) =>
    `od ${id} zaczyna się ID kilku gier (${count}), np. ${examples}. Podaj dłuższy początek ID.`,
};

const zh: typeof en = {
  line: (line) => `第 ${line} 行`,
  lineTooLong: "超過 32 MiB，這是匯出的一局的上限。",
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

  notThreeNumbers: (line) => `${line} 不是三個整數。請依序給秒數、開始時間和難度，例如「73 1685000000 1」。`,
  unknownLevel: (line) => `${line} 結尾的難度不明，請給 1、2 或 3。`,
  overAYear: (line) => `${line} 花了超過一年。請先給秒數，再給開始時間。`,
  tooLate: (line) => `${line} 的開始時間在 9999 年之後，請改用 Unix 秒數。`,

  noGames: "裡面沒有對局。請給 history.txt、匯出檔，或 AVF、EVF、EVFS、RMV、RAWVF 重播檔。",
  noOtherLine: "沒有任何一行是對局。",
  notReadOn: (lines) => `前 ${lines} 行都不是對局，所以沒有再往下讀。`,
  replayTooLarge: "超過 32 MiB，這是重播檔的上限。",

  storedFile: (path) => `無法寫入 ${path}：這是 Saper 存放對局紀錄等資料的地方。請改用別的名稱。`,

  noSuchId: (id) => `沒有任何一局的 ID 以 ${id} 開頭。「saper history --all」會列出所有 ID。`,
  noSuchRemovedId: (id, latest) =>
    `已移除的對局中，沒有 ID 以 ${id} 開頭的。${latest ? `已移除的有 ${latest}。` : "目前沒有已移除的對局。"}`,
  ambiguousId: (count, id, examples) =>
    `有 ${count} 局的 ID 以 ${id} 開頭，例如 ${examples}。請多給幾個字元。`,
};

export const historyErrors = { en, pl, "zh-TW": zh };
