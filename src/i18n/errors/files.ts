// What can go wrong between a command and its files or stored games.

const en = {
  cannotRead: (path: string, cause: string) => `cannot read ${path}: ${cause}.`,
  cannotWrite: (path: string, cause: string) => `cannot write ${path}: ${cause}.`,
  causes: {
    missing: "there is no such file or folder. Check the name",
    notAFolder: "a part of the path is not a folder. Check the name",
    isAFolder: "it is a folder. Name a file",
    denied: "permission denied. Check who may use it",
    readOnly: "the disk is read-only. Choose another place",
    full: "the disk is full. Free some space",
    overQuota: "the disk quota is used up. Free some space",
    tooLarge: "the file has reached the largest size allowed. Choose another place",
    partlyWritten: "the disk took only a part of it. Free some space",
    longName: "the name is too long. Check the name",
  },
  tooManyBytes: (name: string) => `${name}: over 32 MiB, the most that a replay, board or position may be.`,
  onlyABoard: (name: string) =>
    `${name}: this is only a board, with no moves. Give a replay or a stored game's ID.`,
  unknownSource: (text: string) =>
    `${text} is not a file, a board's code or link, or a stored game's ID. "saper history --all" lists the IDs.`,
  severalIds: (count: number, start: string, first: string, second: string) =>
    `${count} games' IDs start with ${start}, such as ${first} and ${second}. Give more of the ID.`,
  onlyATime: (id: string) =>
    `game ${id} is an imported time, with no board and no moves. Choose another: "saper history --all" lists the IDs.`,
  lostReplay: (id: string) =>
    `game ${id} has lost its board and moves, as the stored replay is missing or damaged. Choose another: "saper history --all" lists the IDs.`,
  noGames: 'there are no games yet. Play one with "saper play", or give a replay file.',
  noReplays: 'no stored game has its moves. Play one with "saper play", or give a replay file.',
};

const pl: typeof en = {
  cannotRead: (path, cause) => `nie można odczytać ${path}: ${cause}.`,
  cannotWrite: (path, cause) => `nie można zapisać ${path}: ${cause}.`,
  causes: {
    missing: "nie ma takiego pliku ani folderu. Sprawdź nazwę",
    notAFolder: "część ścieżki nie jest folderem. Sprawdź nazwę",
    isAFolder: "to folder. Podaj plik",
    denied: "brak uprawnień. Sprawdź, kto ma do niego dostęp",
    readOnly: "dysk jest tylko do odczytu. Wybierz inne miejsce",
    full: "dysk jest pełny. Zwolnij trochę miejsca",
    overQuota: "przydział dysku się wyczerpał. Zwolnij trochę miejsca",
    tooLarge: "plik osiągnął największy dozwolony rozmiar. Wybierz inne miejsce",
    partlyWritten: "na dysku zmieściła się tylko część. Zwolnij trochę miejsca",
    longName: "nazwa jest za długa. Sprawdź ją",
  },
  tooManyBytes: (name) => `${name}: ponad 32 MiB, a więcej powtórka, plansza ani pozycja zajmować nie może.`,
  onlyABoard: (name) =>
    `${name}: to sama plansza, bez ruchów. Podaj powtórkę albo identyfikator zapisanej gry.`,
  unknownSource: (text) =>
    `${text} nie jest plikiem, kodem planszy, linkiem ani identyfikatorem gry. Identyfikatory pokaże "saper history --all".`,
  severalIds: (count, start, first, second) =>
    `od ${start} zaczyna się kilka identyfikatorów (${count}), na przykład ${first} i ${second}. Podaj więcej znaków.`,
  onlyATime: (id) =>
    `gra ${id} to tylko zaimportowany czas, bez planszy i ruchów. Wybierz inną z "saper history --all".`,
  lostReplay: (id) =>
    `gra ${id} nie ma już planszy ani ruchów, bo jej powtórka zginęła lub jest uszkodzona. Wybierz inną z "saper history --all".`,
  noGames: 'nie ma jeszcze żadnych gier. Zagraj przez "saper play" albo podaj plik z powtórką.',
  noReplays: 'żadna zapisana gra nie ma ruchów. Zagraj przez "saper play" albo podaj plik z powtórką.',
};

const zhTW: typeof en = {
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
  onlyABoard: (name) => `${name}：這只是盤面，沒有任何步驟。請給重播檔或已儲存對局的 ID。`,
  unknownSource: (text) =>
    `${text} 不是檔案、盤面代碼、連結或對局的 ID。"saper history --all" 會列出所有 ID。`,
  severalIds: (count, start, first, second) =>
    `有 ${count} 局的 ID 以 ${start} 開頭，例如 ${first} 和 ${second}。請多給幾個字元。`,
  onlyATime: (id) => `對局 ${id} 只是匯入的時間，沒有盤面和步驟。請從 "saper history --all" 另選一局。`,
  lostReplay: (id) =>
    `對局 ${id} 的重播遺失或損壞，已經沒有盤面和步驟。請從 "saper history --all" 另選一局。`,
  noGames: '還沒有任何對局。請先用 "saper play" 玩一局，或給一個重播檔。',
  noReplays: '已儲存的對局都沒有步驟。請先用 "saper play" 玩一局，或給一個重播檔。',
};

export const FILE_ERRORS = { en, pl, "zh-TW": zhTW };
