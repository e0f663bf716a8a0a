import {
  filterGames,
  type ListedGame,
  needsClicks,
  sortGames,
  withClicks,
} from "../../history/queries/filter.js";
import { type RankingGroup, rank } from "../../history/queries/ranking.js";
import { type GameSummary, isRanked, isRankedOrImported, UNKNOWN_DATE } from "../../history/record.js";
import type { Listing } from "../../history/storage/store.js";
import { CATALOGUES, cataloguesOf } from "../../i18n/catalogues.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { JobSlot } from "../../jobs/slot.js";
import { type Findings, hasClicks } from "../../review/verdict.js";
import { describeDamage, describeGroup, describeNoGames, describeNoWins } from "../../wording/history.js";
import type { App } from "../app.js";
import { HistoryChoices } from "./choices.js";
import { type Column, gameColumns, rankingColumns } from "./columns.js";
import { findingsFor } from "./findings.js";
import { openReview } from "./open-review.js";
import { type HistoryQuery, parseQuery } from "./query.js";

/** A group of the ranking, or the one list of all games. */
export interface Section {
  readonly title?: string;
  readonly games: readonly GameSummary[];
}

/** The games that pass a query's filter: as stored, and either ranked in groups or sorted into one list. */
interface GameLists {
  readonly games: readonly GameSummary[];
  readonly groups: readonly RankingGroup[];
  readonly sorted: readonly GameSummary[];
}

/** The ranking and the list of every game: filtered, sorted, and with games to review, remove or restore. */
export class HistoryModel {
  query = parseQuery("");
  readonly choices: HistoryChoices;
  /** The game that the player is at, or last opened. */
  selected: GameSummary | undefined;
  /** What came of the last action. */
  notice: string | undefined;
  private readonly app: App;
  /** Undefined until the first reading ends. */
  private listing: Listing | undefined;
  /** What the reviews found, which is read only once a query needs the games' clicks. */
  private findings: ReadonlyMap<string, Findings> | undefined;
  private findingsReading: Promise<void> | undefined;
  private failure: unknown;
  private removedIds = new Set<string>();
  private readings = 0;
  /** The order is the one that `shortcut` set, and not one that the player picked. */
  private isOnShortcut = false;
  /** Kept until the query or the listing changes, so a removed game stays in its place, to be restored. */
  private lists: GameLists | undefined;

  constructor(app: App) {
    this.app = app;
    this.choices = new HistoryChoices(app, this);
  }

  get words(): Catalogues["historyScreen"] {
    return CATALOGUES[this.app.language].historyScreen;
  }

  get isLoading(): boolean {
    return (!this.listing || this.lacksFindings) && this.failure === undefined;
  }

  /** Whether there is anything to list or export, whatever the filter. */
  get hasGames(): boolean {
    return this.everyGame.length > this.removedIds.size;
  }

  /** When the earliest game was begun, of those whose date is known. */
  get firstPlayedAt(): number | undefined {
    const dates = this.everyGame.map(({ startedAt }) => startedAt).filter((date) => date !== UNKNOWN_DATE);
    return dates.length > 0 ? dates.reduce((earliest, date) => Math.min(earliest, date)) : undefined;
  }

  /** Reads the history afresh. What was on show stays meanwhile. */
  async load(): Promise<void> {
    const reading = ++this.readings;
    try {
      // A game that has just ended is waited for, so that it is listed.
      await this.app.games.written();
      const listing = await this.app.store.list();
      if (reading !== this.readings) return;
      this.listing = listing;
      this.failure = undefined;
      this.lists = undefined;
      this.removedIds = new Set(listing.removed.map(({ id }) => id));
      // The games may be new, so the findings are read again. The old ones serve meanwhile.
      this.findingsReading = undefined;
      if (!this.needsFindings) this.findings = undefined;
      await this.ready();
    } catch (error) {
      this.failure = error;
    }
    this.app.onChange();
  }

  show(changes: Partial<HistoryQuery>): void {
    this.query = { ...this.query, ...changes };
    if (changes.order) this.isOnShortcut = false;
    this.lists = undefined;
    this.select(undefined);
    void this.ready();
    this.app.onChange();
  }

  /** Resolves when all that the query needs has been read. */
  async ready(): Promise<void> {
    if (!this.listing || !this.needsFindings) return;
    this.findingsReading ??= this.readFindings(this.listing);
    await this.findingsReading;
  }

  /** The games that pass the filter, in the order stored. It is a new array whenever they change. */
  get games(): readonly GameSummary[] {
    return this.currentLists().games;
  }

  get columns(): readonly Column[] {
    return this.query.list === "ranking" ? rankingColumns(this.query.by) : gameColumns(this.query.order);
  }

  get sections(): Section[] {
    const { groups, sorted } = this.currentLists();
    if (sorted.length > 0) return [{ games: sorted }];
    return groups.map((group) => ({ title: describeGroup(this.app.messages, group), games: group.games }));
  }

  /** What to say where there are no sections. */
  get emptyText(): string {
    const { messages } = this.app;
    const { list, order, level, since, until } = this.query;
    if (this.isLoading) return this.words.loading;
    if (!this.listing) return "";
    if (list === "all" && order === "removed") return this.words.noneRemoved;
    if (this.games.length > 0 && list === "all") return cataloguesOf(messages).history.noWinsFound;
    if (this.games.length > 0) return describeNoWins(messages, level, this.hidesImportedTimes);
    if (this.query.nf) return cataloguesOf(messages).history.noneWithoutFlags;
    return since || until ? cataloguesOf(messages).history.noneBetween : describeNoGames(messages, level);
  }

  /** The way on from an empty ranking, for someone whose wins are all imported or unranked. */
  get shortcut(): { label: string; choose(): void } | undefined {
    const hasOnlyUnranked = this.sections.length === 0 && this.games.some(({ result }) => result === "won");
    if (this.query.list !== "ranking" || !hasOnlyUnranked) return undefined;
    if (this.hidesImportedTimes)
      return { label: this.words.seeImported, choose: () => this.show({ imported: true }) };
    const choose = () => {
      this.show({ list: "all", order: "time" });
      this.isOnShortcut = true;
    };
    return { label: this.words.seeWins, choose };
  }

  /** The shortcut's order lists only wins. If it stayed, the player would think that their losses were gone. */
  leaveShortcut(): void {
    if (this.isOnShortcut) this.show({ order: "date" });
  }

  /** For after an import. If its games were in neither list, the player would think that they were lost. */
  showImported(): void {
    if (this.hasGames && this.sections.length === 0) this.show({ list: "all" });
    if (this.hidesImportedTimes) this.show({ imported: true });
  }

  /** What could not be read. */
  get problems(): string[] {
    const damage = this.listing?.damage.map((found) => describeDamage(this.app.messages, found)) ?? [];
    return this.failure === undefined ? damage : [this.app.describeFailure(this.failure), ...damage];
  }

  isRemoved({ id }: GameSummary): boolean {
    return this.removedIds.has(id);
  }

  select(game: GameSummary | undefined): void {
    this.selected = game;
    this.notice = undefined;
  }

  review(game: GameSummary): Promise<void> {
    return this.attempt(game, () => openReview(this.app, game));
  }

  /** Removes a game, or restores a removed one. */
  toggleRemoved(game: GameSummary): Promise<void> {
    return this.attempt(game, async () => {
      const isRemoved = !this.isRemoved(game);
      await this.app.store.setRemoved([game.id], isRemoved);
      if (isRemoved) this.removedIds.add(game.id);
      else this.removedIds.delete(game.id);
      return isRemoved ? this.words.wasRemoved : this.words.wasRestored;
    });
  }

  private async attempt(game: GameSummary, work: () => Promise<string | undefined>): Promise<void> {
    this.selected = game;
    this.notice = await work().catch((error: unknown) => this.app.describeFailure(error));
    this.app.onChange();
  }

  /** Whether the ranking would have more games with "Imported too". */
  private get hidesImportedTimes(): boolean {
    return !this.query.imported && this.games.some((game) => isRankedOrImported(game) && !isRanked(game));
  }

  private get needsFindings(): boolean {
    const { query } = this;
    return needsClicks(query, query.list === "ranking" ? query.by : query.order);
  }

  private get lacksFindings(): boolean {
    return this.needsFindings && !this.findings;
  }

  private async readFindings(listing: Listing): Promise<void> {
    const { app } = this;
    try {
      const findings = await findingsFor(app, new JobSlot(app.services.jobs), listing.games, hasClicks);
      if (listing !== this.listing) return;
      this.findings = findings;
      this.lists = undefined;
    } catch (error) {
      this.failure = error;
    }
    app.onChange();
  }

  private get everyGame(): readonly GameSummary[] {
    const { games = [], removed = [] } = this.listing ?? {};
    return removed.length > 0 ? games.concat(removed) : games;
  }

  private currentLists(): GameLists {
    this.lists ??= this.makeLists();
    return this.lists;
  }

  private makeLists(): GameLists {
    const { list, order } = this.query;
    const { everyGame, findings } = this;
    const listed: readonly ListedGame[] =
      findings && this.needsFindings ? withClicks(everyGame, findings) : everyGame;
    const passing = this.lacksFindings ? [] : filterGames(listed, this.query);
    const games = passing.filter((game) => !this.isRemoved(game));
    if (list === "ranking") return { games, groups: rank(games, Infinity, this.query), sorted: [] };
    if (order !== "removed") return { games, groups: [], sorted: sortGames(games, order) };
    const removed = passing.filter((game) => this.isRemoved(game));
    return { games, groups: [], sorted: sortGames(removed, "date") };
  }
}
