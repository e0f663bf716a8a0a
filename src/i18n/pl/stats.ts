import type { stats as english } from "../en/stats.js";
import { counted, listed } from "./grammar.js";

export const stats: typeof english = {
  noGames: "Nie ma jeszcze statystyk. Pojawią się po pierwszej ukończonej grze.",
  noMatch: "Żadna z twoich gier nie pasuje do tego wyboru.",
  updating: (done, total) => `Jednorazowa analiza wcześniejszych gier: ${done} z ${total}`,
  notUpdated: (cause) => `Części analiz nie udało się wykonać lub zapisać, więc zostaną powtórzone: ${cause}`,
  advice: {
    title: "Nad tym warto popracować",
    titled: (title, pattern) => `${title}: ${pattern}`,
    time: (seconds) => `Ten wzorzec kosztuje cię ${seconds} s na grę.`,
    timeDetail: (perGame, extraMs, games) =>
      `Trafia się średnio ${perGame} raza na grę i zajmuje ci o ${extraMs} ms więcej niż prosty ruch na tę samą odległość. Pomiar z ${games} gier.`,
    losses: (losses, games) => `Przeoczenie tego wzorca zakończyło ${losses} z ${games} gier.`,
    lossesDetail: (seconds) => `Przepada w ten sposób średnio ${seconds} s na grę.`,
    tooFew: (games, needed) =>
      `Za mało gier, by to ocenić. Potrzeba ${needed} gier bez podpowiedzi, dość długich do pomiaru, a masz ${games}.`,
    nothing: (games) => `W ${games} grach żaden wzorzec nie kosztuje cię więcej, niż tłumaczyłby przypadek.`,
    practise: "Poćwicz",
    explain: "Jak to działa",
    command: (command) => `Aby poćwiczyć: ${command}`,
  },
  labels: {
    games: "Gry",
    winRate: "Wygrane",
    currentStreak: "Obecna seria",
    bestStreak: "Najdłuższa seria",
    bestTime: "Najlepszy czas",
    medianTime: "Mediana czasu",
    bestSpeed: "Najlepsze 3BV/s",
    losses: "Przegrane",
    missed: "Przeoczone wzorce",
    slow: "Powolne wzorce",
  },
  figures: { time: "Czas", speed: "3BV/s", efficiency: "Wydajność" },
  among: (games, imported, given) => {
    const parts = [imported > 0 && `${imported} z importu`, given > 0 && `${given} na zadanej planszy`];
    return `${games} (${parts.filter(Boolean).join(", ")})`;
  },
  winRate: (percent, wins, games) => `${percent} (${wins} z ${games})`,
  unreviewed: "bez analizy",
  secondsAGame: (seconds) => `${seconds} s na grę`,
  occurrences: (perGame, extraMs) => `${perGame} raza po ${extraMs} ms`,
  notes: {
    dealtOnly: "Odsetek wygranych i serie obejmują tylko plansze wylosowane tutaj.",
    importedBest: "Najlepszy czas pochodzi z importu, więc nie ma go w rankingu.",
    unfairWins: (wins, reasons) =>
      `Czasy i wykresy pomijają ${counted(wins, "wygraną", "wygrane", "wygranych")} spoza rankingu: ${reasons.join(", ")}.`,
    leftOut: (retries, guests) => {
      const parts = [
        ...(retries > 0 ? [counted(retries, "ponowną próbę", "ponowne próby", "ponownych prób")] : []),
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
    median: (wins) => `mediana z ostatnich ${wins}`,
    best: "nowy rekord",
    summary: (first, last, best, date) =>
      `Mediana: najpierw ${first}, teraz ${last}. Rekord: ${best} (${date}).`,
    point: (when, value, median, isBest) =>
      `${when}: ${value}${isBest ? ", nowy rekord" : ""} (mediana ${median})`,
    bests: "Kolejne rekordy",
    figure: "Miara",
    keys: "Strzałki w lewo i w prawo: kolejna wygrana. Page Up i Page Down: kolejny rekord. Enter: analiza gry.",
    open: "Analiza",
  },
  keys: { win: "gra", best: "rekord", group: (at, of) => `następna plansza (${at} z ${of})` },
};
