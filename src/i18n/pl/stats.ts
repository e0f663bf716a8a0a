import type { stats as english } from "../en/stats.js";
import { counted, listed } from "./grammar.js";

export const stats: typeof english = {
  noGames: "Nie ma jeszcze statystyk. Pojawią się po pierwszej ukończonej grze.",
  noMatch: "Żadna z twoich gier nie pasuje do tego wyboru.",
  updating: (done, total) => `Jednorazowy przegląd wcześniejszych gier: ${done} z ${total}`,
  notUpdated: (cause) =>
    `Części gier nie udało się przejrzeć lub zapisać, więc Saper spróbuje ponownie: ${cause}`,
  advice: {
    title: "Nad tym warto popracować",
    titled: (title, subject) => `${title}: ${subject}`,
    joined: (sentences) => sentences.join(" "),
    sentence: (words) => `${words}.`,
    gain: (time) => `Kosztuje cię to około ${time} na grę.`,
    patternDetail: (often, extra) => `${often} ten wzorzec zajmuje ci o ${extra} więcej niż łatwy ruch.`,
    habits: {
      "idle-clicks": {
        name: "Kliknięcia bez skutku",
        tip: "Zanim klikniesz, upewnij się, że pole jest jeszcze zakryte albo że liczba ma już wszystkie flagi.",
      },
      "needless-jumps": {
        name: "Skakanie po planszy",
        tip: "Odskakujesz, choć tuż obok czeka łatwy ruch. Najpierw dokończ to miejsce, w którym jesteś.",
      },
      "slow-jumps": {
        name: "Szukanie następnego miejsca",
        tip: "Gdy w jednym miejscu kończą się ruchy, długo szukasz kolejnego. Spróbuj rozglądać się już w trakcie klikania.",
      },
    },
    losses: (losses, games) => `Przeoczenie tego wzorca kosztowało cię ${losses} z ${games} gier.`,
    lossesDetail: (time) => `Przepada w ten sposób średnio ${time} na grę.`,
    tooFew: (missing) =>
      `Zagraj jeszcze ${counted(missing, "grę", "gry", "gier")} bez podpowiedzi, a dostaniesz radę. Bardzo krótkie gry się nie liczą.`,
    nothing: (games) => `W ostatnich ${games} grach nie widać niczego, co by cię wyraźnie spowalniało.`,
    practise: "Poćwicz",
    explain: "Jak to działa",
    example: "Zobacz przykład",
    command: (command) => `Aby poćwiczyć: ${command}`,
    exampleFrom: (date, command) => `Przykład z ${date}: ${command}`,
    exampleMove: (time, cell) => `${time}: spójrz na swój ruch na polu ${cell}.`,
  },
  often: {
    oneGameIn: (games) => `Mniej więcej raz na ${counted(games, "grę", "gry", "gier")}`,
    timesAGame: (times) => (times === 1 ? "Mniej więcej raz na grę" : `Około ${times} razy na grę`),
  },
  today: {
    title: (games, minutes) => `Dziś: ${counted(games, "gra", "gry", "gier")} w ${minutes} min`,
    line: (board, wins, games, best, isRecord) =>
      `${board}: wygrane ${wins} z ${games}${best ? `, najszybsza w ${best}` : ""}.${isRecord ? " To twój rekord!" : ""}`,
  },
  time: {
    title: "Na co idzie czas w wygranych grach",
    average: "Średnio",
    latest: (wins) => `Ostatnie ${wins}`,
    wins: "Wygrane",
    fewCount: (count) => count.toFixed(1).replace(".", ","),
    bestMethod: (best, of) =>
      `Najlepsze gry to ${best} z ostatnich ${of} wygranych: najszybsze jak na liczbę kliknięć, której wymagała plansza.`,
    months: "Z miesiąca na miesiąc",
    monthsNote:
      "Każda kolumna to twoja średnia wygrana w okresie od podanego miesiąca. Okresy, w których było mało wygranych, są pominięte.",
    forMore: (command) => `Wykresy i miesiące dla jednego poziomu: ${command}`,
  },
  labels: {
    games: "Gry",
    winRate: "Wygrane",
    lastGames: "Ostatnie 100 gier",
    currentStreak: "Obecna seria",
    bestStreak: "Najdłuższa seria",
    bestTime: "Najlepszy czas",
    medianTime: "Typowy czas",
    bestSpeed: "Rekord tempa",
    losses: "Przegrane",
    missed: "Przeoczane wzorce",
    slow: "Czasochłonne wzorce",
  },
  lossCauses: {
    "forced-guess": "trzeba było zgadywać",
    "needless-guess": "strzał, choć było bezpieczne pole",
    blunder: "mina, którą wskazywały liczby",
  },
  figures: { time: "Czas", speed: "Tempo", efficiency: "Wydajność" },
  among: (games, imported, given) => {
    const parts = [imported > 0 && `${imported} z importu`, given > 0 && `${given} na udostępnionej planszy`];
    return `${games} (${parts.filter(Boolean).join(", ")})`;
  },
  winRate: (percent, wins, games) => `${percent} (${wins} z ${games})`,
  won: (wins) => counted(wins, "wygrana", "wygrane", "wygranych"),
  times: (count) => counted(count, "raz", "razy", "razy"),
  unreviewed: "bez przeglądu",
  aGame: (time) => `${time} na grę`,
  occurrences: (often, time) => `${often}, po ${time}`,
  notes: {
    dealtOnly: "Gry z importu i udostępnione plansze nie liczą się do wygranych ani do serii.",
    importedBest: "Twój najlepszy czas pochodzi tu z zaimportowanej gry.",
    unfairWins: (wins, reasons) =>
      `Czasy i wykresy pomijają ${counted(wins, "wygraną", "wygrane", "wygranych")} (powód: ${reasons.join(", ")}).`,
    leftOut: (retries, courseGames, guests) => {
      const parts = [
        ...(retries > 0 ? [counted(retries, "ponowną próbę", "ponowne próby", "ponownych prób")] : []),
        ...(courseGames > 0 ? [`${counted(courseGames, "grę", "gry", "gier")} z kursu`] : []),
        ...(guests > 0 ? [`${counted(guests, "grę", "gry", "gier")} innych graczy`] : []),
      ];
      return `Historia zawiera też ${listed(parts)}. Statystyki tego nie liczą.`;
    },
  },
  oneOffs: {
    title: "Pozostałe własne plansze",
    summary: (games, best) => `${counted(games, "gra", "gry", "gier")}${best ? `, rekord ${best}` : ""}`,
    more: (boards, command) =>
      `Razem ${counted(boards, "plansza", "plansze", "plansz")}. Szczegóły: ${command}`,
  },
  chart: {
    win: "wygrana",
    median: (wins) => `typowa z ostatnich ${wins}`,
    best: "nowy rekord",
    change: (wins, first, last) =>
      `Typowy wynik w pierwszych ${wins} wygranych: ${first}, w ostatnich ${wins}: ${last}.`,
    bestWin: (best, date) => `Rekord: ${best} (${date}).`,
    point: (when, value, median, isBest) =>
      `${when}: ${value}${isBest ? ", nowy rekord" : ""} (typowo wtedy: ${median})`,
    bests: "Kolejne rekordy",
    figure: "Wskaźnik",
    keys: "Strzałki w lewo i w prawo: kolejna wygrana. Page Up i Page Down: kolejny rekord. Enter: przegląd gry.",
    open: "Przegląd",
  },
  keys: { win: "gra", best: "rekord", group: (at, of) => `poziom lub tryb (${at} z ${of})` },
};
