import { LEVEL_NAMES, LEVELS, type Level, levelOf } from "../../board/levels.js";
import { utcDate } from "../../generator/daily-start.js";
import { addDays, DailyRecord, type DailyTry, startOfDay } from "../../history/queries/daily.js";
import { parseDate } from "../../history/queries/filter.js";
import type { GameSummary } from "../../history/record.js";
import type { Damage } from "../../history/storage/store.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { ANSWERS } from "../../training/log.js";
import { bestScores, countedRuns, tallyOf } from "../../training/rush/rules.js";
import type { RushRun } from "../../training/rush/runs.js";
import { scheduleOf } from "../../training/schedule.js";
import { describeDamage, localTime } from "../../wording/history.js";
import type { App } from "../app.js";
import { hasTimeLeft } from "../rush/attempt.js";
import { storedRuns } from "../rush/stored-runs.js";
import type { Screen } from "../screens.js";
import type { ScreenModel, Visit } from "../visit.js";
import { type CalendarDay, type CalendarWeek, monthOf, nearestInMonth, weeksAround } from "./calendar.js";
import { chatLineOfTry, describeDailyTry, withMoves } from "./results.js";

const MINUTE_MS = 60_000;
/** The calendar goes no further back than this. */
const FIRST_DATE = "2000-01-01";

/** One level's board on the day that is on show. */
export interface DailyBoard {
  readonly level: Level;
  readonly label: string;
  readonly state: "new" | "begun" | "won" | "lost";
  /** Its size while it is new, and afterwards how it went. */
  readonly detail: string;
  /** What playing it is called: a first try, going on, or another try. */
  readonly invitation: string;
  /** The game to review and to share: the first win, or else the last try. */
  readonly tried?: DailyTry;
}

/** Something else to do today. */
export interface TodayEntry {
  readonly label: string;
  readonly detail: string;
  readonly isDone: boolean;
  readonly to: Screen;
}

export function todayOf(app: App, visit: Visit<"today">): TodayModel {
  const picked = typeof visit.snapshot === "string" ? parseDate(visit.snapshot) : undefined;
  return visit.keep(TodayModel, () => new TodayModel(app, picked));
}

/** The Today screen: a day's boards, the streak and its calendar, today's Rush and the drills that are due. */
export class TodayModel implements ScreenModel {
  /** False until the history has been read once. */
  isLoaded = false;
  /** What could not be read or done. */
  problems: string[] = [];
  private readonly app: App;
  /** The earlier day that was picked. Without one the screen shows today, and so moves on at midnight. */
  private picked: string | undefined;
  /** A day of the month that the calendar was turned to, until a day is picked. */
  private turnedTo: string | undefined;
  private record = new DailyRecord([]);
  /** False while every reading of the history has failed. The empty record then says nothing of the streak. */
  private hasRecord = false;
  private saved: readonly GameSummary[] = [];
  private runs: readonly RushRun[] = [];
  private dueCounts = { patterns: 0, mistakes: 0 };

  constructor(app: App, picked?: string) {
    this.picked = picked;
    this.app = app;
  }

  /** The day that was picked outlasts a reload. */
  get snapshot(): string | undefined {
    return this.picked;
  }

  get today(): string {
    return utcDate(this.app.services.clock.date());
  }

  /** The day whose boards are on show. */
  get date(): string {
    return this.picked !== undefined && this.picked < this.today ? this.picked : this.today;
  }

  get isToday(): boolean {
    return this.date === this.today;
  }

  get heading(): string {
    return this.isToday ? this.words.boards : this.dateName(this.date);
  }

  get streak(): number {
    return this.record.streak(this.today);
  }

  get isTodayWon(): boolean {
    return this.record.resultOn(this.today) === "won";
  }

  /** A streak is `alive` while today is still to be won. */
  get streakState(): "won" | "alive" | "none" {
    if (this.isTodayWon) return "won";
    return this.streak > 0 ? "alive" : "none";
  }

  /** The streak in a few words, and a line that goes under them. */
  get streakText(): { readonly title: string; readonly detail: string } {
    const { words, streak } = this;
    if (this.isLoaded && !this.hasRecord) return { title: words.streakUnread, detail: words.gamesUnread };
    const { bestStreak } = this.record;
    const best = bestStreak > streak ? words.bestStreak(bestStreak) : undefined;
    if (streak === 0) return { title: words.noStreak, detail: best ?? words.startStreak };
    return {
      title: words.streak(streak),
      detail: this.isTodayWon ? (best ?? words.doneToday) : words.keepStreak,
    };
  }

  /** When the next boards come, in the player's own time; or what an earlier day's boards count for. */
  get note(): string {
    if (!this.isToday) return this.words.earlierDay;
    const midnight = startOfDay(addDays(this.today, 1));
    const minutes = Math.ceil((midnight - this.app.services.clock.date()) / MINUTE_MS);
    return this.words.nextBoards(localTime(midnight), Math.floor(minutes / 60), minutes % 60);
  }

  /** How long until `note` or the date changes. A front end draws the screen again then. */
  get msUntilChange(): number {
    return MINUTE_MS - (this.app.services.clock.date() % MINUTE_MS);
  }

  get boards(): DailyBoard[] {
    return LEVEL_NAMES.map((level) => this.boardAt(level));
  }

  /** A day of the month that the calendar shows. */
  get calendarDate(): string {
    return this.turnedTo ?? this.date;
  }

  get monthName(): string {
    const [year, month] = this.calendarDate.split("-").map(Number);
    return this.words.month(year, month);
  }

  get weeks(): CalendarWeek[] {
    return weeksAround(this.calendarDate, this.today, this.record);
  }

  /** Today's Rush; a fresh one once that is done; and the drills if any are due. */
  get entries(): TodayEntry[] {
    const { words, today } = this;
    const { patterns, mistakes } = this.dueCounts;
    const counted = countedRuns(this.runs);
    const first = counted.find(({ seed }) => seed === today);
    const isRunning = first !== undefined && hasTimeLeft(first, this.app.services.clock.date());
    const isDone = first !== undefined && !isRunning;
    const result = first ? words.rushScore(tallyOf(first.answers).right) : words.rushInvitation;
    const entries: TodayEntry[] = [
      {
        label: CATALOGUES[this.app.language].rush.todays,
        detail: isRunning ? words.begun : result,
        isDone,
        to: { name: "rush", seed: today, runId: first?.id },
      },
    ];
    if (isDone) {
      const { allTime = 0 } = bestScores(counted, today);
      entries.push({
        label: words.freshRush,
        detail: allTime > 0 ? words.rushBest(allTime) : words.rushInvitation,
        isDone: false,
        to: { name: "rush" },
      });
    }
    if (patterns + mistakes > 0) {
      entries.push({
        label: words.drills,
        detail: words.due(patterns, mistakes),
        isDone: false,
        to: { name: "drill" },
      });
    }
    return entries;
  }

  /** For a screen reader, or in place of a colour. */
  describeDay({ date, state }: CalendarDay): string {
    const isTold = state !== "open" && state !== "future";
    return isTold ? `${this.dateName(date)}: ${this.words.days[state]}` : this.dateName(date);
  }

  private dateName(date: string): string {
    const [year, month, day] = date.split("-").map(Number);
    return this.words.date(year, month, day);
  }

  /** A day that has not come yet stands for today. */
  pick(date: string): void {
    if (date >= FIRST_DATE) this.picked = date < this.today ? date : undefined;
    this.turnedTo = undefined;
    this.app.onChange();
  }

  canTurnMonth(direction: -1 | 1): boolean {
    return monthOf(this.calendarDate) !== monthOf(direction < 0 ? FIRST_DATE : this.today);
  }

  turnMonth(direction: -1 | 1): void {
    if (!this.canTurnMonth(direction)) return;
    const date = nearestInMonth(this.calendarDate, direction);
    this.turnedTo = monthOf(date) === monthOf(this.date) ? undefined : date;
    this.app.onChange();
  }

  onUncovered(): void {
    void this.refresh();
  }

  /** Reads all that is stored again. */
  async refresh(): Promise<void> {
    await this.attempt(async () => {
      const { store, games, services, messages } = this.app;
      const problems: string[] = [];
      const tell = (damage: Damage) => problems.push(describeDamage(messages, damage));
      await games.written();
      const [listing, saved, runs, answers] = await Promise.all([
        store.list(),
        games.saved(),
        storedRuns(this.app, tell),
        store.all(ANSWERS, tell),
      ]);
      listing.damage.forEach(tell);
      const { topics, mistakes } = scheduleOf([...answers.values()], services.clock.date());
      const ids = new Set(listing.games.map(({ id }) => id));
      this.dueCounts = {
        patterns: topics.filter(({ inDays }) => inDays <= 0).length,
        mistakes: mistakes.filter(({ inDays, isLearned, game }) => inDays <= 0 && !isLearned && ids.has(game))
          .length,
      };
      this.record = new DailyRecord(listing.games);
      this.hasRecord = true;
      this.saved = saved.flatMap(({ game }) => game?.summary ?? []);
      this.runs = runs;
      this.problems = problems;
    });
    this.isLoaded = true;
    this.app.onChange();
  }

  /** Goes on with the board if it has been begun. Any other game in progress stays saved. */
  play(level: Level): Promise<void> {
    return this.attempt(async () => {
      const { app, date } = this;
      const saved = this.savedGame(level);
      if (this.isInPlay(level)) app.games.session.setPaused(false);
      else if (!saved || !(await app.games.continueSaved(saved.id))) {
        await app.games.switchTo({ kind: "daily", level, date });
      }
      app.show({ name: "play" });
    });
  }

  review({ game }: DailyTry): Promise<void> {
    return this.attempt(async () => this.app.show({ name: "review", game: await withMoves(this.app, game) }));
  }

  chatLine(tried: DailyTry): Promise<string> {
    return chatLineOfTry(this.app, this.record, tried);
  }

  private get words() {
    return CATALOGUES[this.app.language].today;
  }

  private boardAt(level: Level): DailyBoard {
    const { words } = this;
    const names = this.app.messages.words;
    const tries = this.record.triesOn(this.date).filter((each) => each.level === level);
    const win = tries.find(({ game }) => game.result === "won");
    const tried = win ?? tries.at(-1);
    const board = { level, label: names.levels[level], tried };
    const isBegun = this.isInPlay(level) || this.savedGame(level) !== undefined;
    if (win) {
      return {
        ...board,
        state: "won",
        detail: describeDailyTry(this.app, this.record, win),
        invitation: isBegun ? words.goOn : words.playAgain,
      };
    }
    if (isBegun) return { ...board, state: "begun", detail: words.begun, invitation: words.goOn };
    if (tried) {
      const detail = describeDailyTry(this.app, this.record, tried);
      return { ...board, state: "lost", detail, invitation: words.tryAgain };
    }
    return { ...board, state: "new", detail: names.board(LEVELS[level]), invitation: words.play };
  }

  private isInPlay(level: Level): boolean {
    const { isInProgress, session } = this.app.games;
    return isInProgress && session.setup.daily === this.date && levelOf(session.setup.spec) === level;
  }

  private savedGame(level: Level): GameSummary | undefined {
    return this.saved.find((game) => game.daily === this.date && levelOf(game) === level);
  }

  /** Does the work, and tells on the screen if it fails. */
  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.problems = [this.app.describeFailure(error)];
      this.app.onChange();
    }
  }
}
