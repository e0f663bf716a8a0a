import { counted, listed } from "./grammar.js";

export const stats = {
  noGames: "No statistics yet. Finish a game, and they will start here.",
  noMatch: "No game of yours fits that choice.",
  updating: (done: number, total: number) => `Reviewing earlier games, just this once: ${done} of ${total}`,
  notUpdated: (cause: string) => `Saper could not review or save some games, and will try again: ${cause}`,
  advice: {
    title: "One thing to work on",
    titled: (title: string, subject: string) => `${title}: ${subject}`,
    joined: (sentences: readonly string[]) => sentences.join(" "),
    sentence: (words: string) => `${words}.`,
    gain: (time: string) => `This costs you about ${time} a game.`,
    patternDetail: (often: string, extra: string) =>
      `${often}, it takes you ${extra} longer than an easy move would.`,
    habits: {
      "idle-clicks": {
        name: "Clicks that do nothing",
        tip: "Before you click, make sure that the cell is still covered, or that the number has all its flags.",
      },
      "needless-jumps": {
        name: "Jumping across the board",
        tip: "You jump away while an easy move is close by. Finish where you are before you move on.",
      },
      "slow-jumps": {
        name: "Finding where to go next",
        tip: "When one spot runs out of moves, you search for the next. Try to look ahead while you click.",
      },
    },
    losses: (losses: number, games: number) => `Missing it lost you ${losses} of ${games} games.`,
    lossesDetail: (time: string) => `On average, those losses cost you ${time} a game.`,
    tooFew: (missing: number) =>
      `Play ${counted(missing, "more game")} without hints to get a tip. Very short games do not count.`,
    nothing: (games: number) => `Nothing in your last ${games} games stands out as slowing you down.`,
    practise: "Practise it",
    explain: "How it works",
    example: "See an example",
    command: (command: string) => `To practise it: ${command}`,
    exampleFrom: (date: string, command: string) => `An example, from ${date}: ${command}`,
    exampleMove: (time: string, cell: string) => `Look at your move on ${cell}, at ${time}.`,
  },
  often: {
    oneGameIn: (games: number) => `In about one game in ${games}`,
    timesAGame: (times: number) => (times === 1 ? "About once a game" : `About ${times} times a game`),
  },
  today: {
    title: (games: number, minutes: number) =>
      `Today: ${counted(games, "game")} in ${counted(minutes, "minute")}`,
    line: (board: string, wins: number, games: number, best: string | undefined, isRecord: boolean) =>
      `${board}: ${wins} of ${games} won${best ? `, the fastest in ${best}` : ""}.${isRecord ? " A personal best!" : ""}`,
  },
  time: {
    title: "Where your time goes in a win",
    average: "Average",
    latest: (wins: number) => `Last ${wins}`,
    wins: "Wins",
    fewCount: (count: number) => count.toFixed(1),
    bestMethod: (best: number, of: number) =>
      `Your best games are the fastest ${best} of your last ${of} wins, allowing for how many clicks each board needed.`,
    months: "Over the months",
    monthsNote:
      "Each column is your average win in a period that starts in that month. Periods with few wins are left out.",
    forMore: (command: string) => `For one level's charts and months: ${command}`,
  },
  labels: {
    games: "Games",
    winRate: "Games won",
    lastGames: "Last 100 games",
    currentStreak: "Wins in a row",
    bestStreak: "Most in a row",
    bestTime: "Best time",
    medianTime: "Typical time",
    bestSpeed: "Best speed",
    losses: "How you lost",
    missed: "Missed patterns",
    slow: "Slow patterns",
  },
  lossCauses: {
    "forced-guess": "had to guess",
    "needless-guess": "guessed, though a safe cell was there",
    blunder: "opened a mine that the numbers showed",
  },
  figures: { time: "Time", speed: "Speed", efficiency: "Efficiency" },
  among: (games: number, imported: number, given: number) => {
    const parts = [imported > 0 && `${imported} imported`, given > 0 && `${given} on a shared board`];
    return `${games} (${parts.filter(Boolean).join(", ")})`;
  },
  winRate: (percent: string, wins: number, games: number) => `${percent} (${wins} of ${games})`,
  won: (wins: number) => `${wins} won`,
  times: (count: number) => (count === 1 ? "once" : `${count} times`),
  unreviewed: "not reviewed",
  aGame: (time: string) => `${time} a game`,
  occurrences: (often: string, time: string) => `${often}, ${time} each time`,
  notes: {
    dealtOnly: "Imported games and shared boards don't count for games won or wins in a row.",
    importedBest: "Your best time here is from an imported game.",
    unfairWins: (wins: number, reasons: readonly string[]) =>
      `Times and charts leave out ${counted(wins, "win")} (reason: ${reasons.join(", ")}).`,
    leftOut: (retries: number, courseGames: number, guests: number) => {
      const parts = [
        ...(retries > 0 ? [counted(retries, "retry", "retries")] : []),
        ...(courseGames > 0 ? [`${counted(courseGames, "game")} from the course`] : []),
        ...(guests > 0 ? [`${counted(guests, "game")} by other players`] : []),
      ];
      return `History also lists ${listed(parts)}, not counted here.`;
    },
  },
  oneOffs: {
    title: "Other custom boards",
    summary: (games: number, best?: string) => `${counted(games, "game")}${best ? `, best ${best}` : ""}`,
    more: (boards: number, command: string) => `${counted(boards, "board")} in all. In full: ${command}`,
  },
  chart: {
    win: "win",
    median: (wins: number) => `typical of the last ${wins}`,
    best: "new best",
    change: (wins: number, first: string, last: string) =>
      `The typical result was ${first} in your first ${wins} wins, and ${last} in your last ${wins}.`,
    bestWin: (best: string, date: string) => `The best was ${best}, on ${date}.`,
    point: (when: string, value: string, median: string, isBest: boolean) =>
      `${when}: ${value}${isBest ? ", a new best" : ""} (typical then: ${median})`,
    bests: "New bests",
    figure: "Figure",
    keys: "Left and right arrows: the next win. Page Up and Page Down: the next new best. Enter: review the game.",
    open: "Review",
  },
  keys: { win: "win", best: "best", group: (at: number, of: number) => `level or mode (${at} of ${of})` },
};
