import type { history as english } from "../en/history.js";
import { counted } from "./grammar.js";

export const history: typeof english = {
  lists: { ranking: "Najlepsze czasy", all: "Wszystkie gry" },
  columns: {
    place: "#",
    time: "Czas",
    speed: "Tempo",
    efficiency: "Wydajność",
    date: "Data",
    id: "ID",
    level: "Poziom",
    mode: "Tryb",
    result: "Wynik",
    notes: "Uwagi",
  },
  speedMeaning: "Tempo to 3BV/s: liczba kliknięć, których plansza wymaga bez flag, podzielona przez czas.",
  group: (level, mode) => `${level}, ${mode}`,
  graded: (mode, grade) => `${mode}, trudność ${grade}`,
  customLevel: (custom, board) => `${custom} (${board})`,
  more: (count) => `i jeszcze ${count}`,

  noGames: "Nie ma jeszcze żadnych gier. Zagraj, a twoja gra pojawi się tutaj.",
  noWins:
    "Nie masz jeszcze rekordów. Wygraj poza kursem, bez podpowiedzi i cofania, a twój czas pojawi się tutaj.",
  onlyImportedTimes: "Wszystkie twoje rekordy pochodzą z importu, a ta lista pokazuje tylko gry z Sapera.",
  seeAll: '"saper history --all" pokazuje wszystkie gry, nie tylko najlepsze czasy.',
  noneBetween: "Nie ma gier z tego okresu.",
  seeFastest:
    '"saper history --imported" uwzględnia też gry z importu, a "saper history --all --sort time" pokazuje wszystkie wygrane.',
  noneWithoutFlags: "Żadna gra bez flag nie pasuje do tego wyboru.",
  noWinsFound: "Nie ma wygranych do pokazania.",
  noGamesAt: (level) => `Nie ma jeszcze gier na poziomie „${level}”.`,
  noWinsAt: (level) => `Nie masz jeszcze rekordów na poziomie „${level}”.`,

  reasons: {
    hint: "podpowiedź lub szanse",
    undo: "cofnięcie",
    seed: "ziarno",
    "given-board": "udostępniona plansza",
    retry: "ponowna próba",
    "daily-again": "powtórzona plansza dnia",
    lesson: "gra z kursu",
    "daily-late": "rozegrana po terminie",
    imported: "import",
    "known-board": "znana plansza",
    cheat: "oszustwo",
    "other-rules": "nietypowe zasady",
    guest: "cudza gra",
  },
  unranked: (reasons) => `poza rekordami: ${reasons.join(", ")}`,
  daily: (date) => `plansza dnia ${date}`,
  dateUnknown: "data nieznana",
  importedFrom: (format) => `import z ${format}`,

  damaged: (file, count, lines) =>
    `${file}: pominięto ${counted(count, "uszkodzoną linię", "uszkodzone linie", "uszkodzonych linii")} (${lines}). Resztę odczytano i niczego nie zmieniono.`,
  unknown: (file, count, lines) =>
    `${file}: pominięto ${counted(count, "linię", "linie", "linii")} z wartością, której ten Saper nie zna (${lines}). Niczego nie zmieniono; nowsza wersja może odczytać całość.`,
  newer: (file, count, lines) =>
    `${file}: pominięto ${counted(count, "linię", "linie", "linii")} z nowszej wersji Sapera (${lines}). Niczego nie zmieniono; zaktualizuj Sapera, aby odczytać całość.`,
};
