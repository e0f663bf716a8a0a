import { SaperError } from "../../base/error.js";
import { hasGameLink } from "../../formats/link-text.js";
import { parseGameLink } from "../../formats/replay/link.js";
import { type BoardTry, firstTries, triesOn } from "../../history/friends/board-table.js";
import { firstSeenAt } from "../../history/friends/watched.js";
import { type GameSummary, isGuest, type PlayedGame } from "../../history/record.js";
import { packReplay } from "../../history/storage/packed-replay.js";
import { importLinks } from "../../history/transfer/import-links.js";
import { emptyReport } from "../../history/transfer/import-report.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { sentences } from "../../wording/caption.js";
import { describeChallenge, describeLeftOut, describeRace, nameOfPlayer } from "../../wording/friends.js";
import { describeDate, describeLevel, localDate } from "../../wording/history.js";
import type { App } from "../app.js";
import { playModel } from "../play/model.js";
import type { ScreenModel, Visit } from "../visit.js";
import { challengeOn } from "./links.js";
import { canBeRaced, isSameLayout, isTryAt, raceChoice, savedTryAt } from "./race-choice.js";

const MOST_OTHER_BOARDS = 12;
const MOST_FAULTS_TOLD = 3;
const MOST_LINKS_READ = 300;

/** A visit's challenge. With no link, it only lists the boards that friends have sent. */
export function challengeOf(app: App, visit: Visit<"challenge">): ChallengeModel {
  return visit.keep(ChallengeModel, () => {
    const model = new ChallengeModel(app);
    const { link, notice } = visit.screen;
    model.opened = model.open(link === undefined ? undefined : `#game=${link}`, notice);
    return model;
  });
}

/** A game that came as a link: who did what, the offer to race or to watch it, and the table of its board. */
export class ChallengeModel implements ScreenModel {
  /** Absent until the link has been read, and if it cannot be. */
  game: PlayedGame | undefined;
  failure: string | undefined;
  /** What became of the links, when there were several. */
  notice: string | undefined;
  /** Resolves when the link has been read and stored. */
  opened: Promise<void> = Promise.resolve();
  /** Whether the history has been read once. */
  isRead = false;
  /** The last games that came as links, the latest first, each with its packed layout. */
  private linked: readonly { game: GameSummary; layout: string }[] = [];
  /** Every try at the board, later ones too. */
  private tries: readonly BoardTry[] = [];
  private hasSavedTry = false;
  private hasSeenBoard = false;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get table(): BoardTry[] {
    return firstTries(this.tries);
  }

  get leftOut(): string | undefined {
    return describeLeftOut(this.say, this.tries);
  }

  /** With several friends in the table, the screen is about all of them and not about one link. */
  get isGroup(): boolean {
    return this.table.filter(({ game }) => isGuest(game.summary)).length > 1;
  }

  get headline(): string {
    const { game, say } = this;
    if (!game) return say.friends.title;
    return this.isGroup ? say.friends.players(this.table.length) : describeChallenge(say, game.summary);
  }

  /** A group's headline does not say whose game Race and Watch are about, so this does. */
  get aboutLink(): string | undefined {
    const { game } = this;
    return game && this.isGroup ? (this.result ?? describeChallenge(this.say, game.summary)) : undefined;
  }

  /** The level, and the date of a daily board. */
  get details(): string[] {
    return this.game ? detailsOf(this.say, this.game.summary) : [];
  }

  /** Who won and by how much, if the player has played the board of a friend's game. */
  get result(): string | undefined {
    const { game, ownTry } = this;
    if (!game || !ownTry || !isGuest(game.summary) || !canBeRaced(game)) return undefined;
    return describeRace(this.say, ownTry.game, game);
  }

  get invitation(): string | undefined {
    const { game, say, table, ownTry } = this;
    if (!game) return undefined;
    if (this.isRaceBegun && !ownTry) return say.friends.raceIsBegun;
    if (this.isGroup && ownTry) return say.friends.yourPlace(table.indexOf(ownTry) + 1, table.length);
    if (!isGuest(game.summary)) return say.friends.sendIt;
    if (!canBeRaced(game)) return say.friends.onlyWatch;
    if (this.result) return this.result;
    return game.summary.result === "won" && !this.isGroup ? say.friends.beatIt : say.friends.clearIt;
  }

  /** What the player should know before they choose. */
  get advice(): string | undefined {
    const { friends } = this.say;
    if (!this.canRace) return undefined;
    if (this.ownTry) return friends.playedAlready;
    if (this.isRaceBegun) return undefined;
    return this.hasSeenBoard ? friends.seenAlready : friends.watchingIsMarked;
  }

  get raceLabel(): string {
    const { friends } = this.say;
    if (this.isRaceBegun) return friends.continueRace;
    return this.ownTry ? friends.raceAgain : friends.race;
  }

  get ownTry(): BoardTry | undefined {
    return this.table.find(({ game }) => !isGuest(game.summary));
  }

  /** Sending a game is an answer only if it was played after the friend's. */
  get sendLabel(): string {
    const { game, ownTry, say } = this;
    const isAnswer = game && ownTry && ownTry.game.summary.startedAt > game.summary.startedAt;
    return isAnswer ? say.friends.sendBack : say.friends.challenge;
  }

  get canRace(): boolean {
    return this.game !== undefined && isGuest(this.game.summary) && canBeRaced(this.game);
  }

  /** The boards of the latest other links, for getting back to their tables. */
  get otherBoards(): { label: string; detail: string; choose(): Promise<void> }[] {
    const { say } = this;
    const shown = this.game && packReplay(this.game.replay).layout;
    const boards = new Map<string, GameSummary[]>();
    for (const { game, layout } of this.linked) {
      if (layout !== shown) boards.set(layout, [...(boards.get(layout) ?? []), game]);
    }
    return [...boards.values()].slice(0, MOST_OTHER_BOARDS).map((games) => ({
      label: [...detailsOf(say, games[0]), ...dateOf(say, games[0])].join(" · "),
      detail: [...new Set(games.map((game) => nameOfPlayer(say, game)))].join(", "),
      choose: () => this.attempt(() => this.goTo(games[0].id)),
    }));
  }

  /**
   * Stores every game link in the text, and shows the last. With no text, it only lists the boards.
   * `notice` is what the screen before this one had to say of the links that led here.
   */
  open(text?: string, notice?: string): Promise<void> {
    return this.attempt(async () => {
      try {
        if (text !== undefined) this.game = await this.store(text, { tellsOfOne: false });
        this.notice ??= notice;
      } finally {
        await this.readTable();
      }
    });
  }

  /** Stores more links. If the last is of another board, or answers the player's own game, they go on to it. */
  add(text: string): Promise<void> {
    return this.attempt(async () => {
      const last = await this.store(text, { tellsOfOne: this.isRead });
      await this.readTable();
      const { game } = this;
      const isReply = game !== undefined && !isGuest(game.summary) && isGuest(last.summary);
      if (!game || isReply || !isSameLayout(last.replay.layout, game.replay.layout))
        this.app.show(challengeOn(last, this.notice));
    });
  }

  /** The player may be back from a race, or may have added links elsewhere. */
  onUncovered(): void {
    if (this.isRead && this.game) void this.attempt(() => this.readTable());
  }

  /** Goes on with the board if it has been begun. Any other game in progress stays saved. */
  async race(): Promise<void> {
    const { app, game } = this;
    if (!game || !this.canRace) return;
    await this.attempt(async () => {
      this.failure = app.sizeRefusal(game.summary);
      if (this.failure) return;
      if (!this.isRaceInPlay) await this.takeUpRace(game);
      app.games.session.setPaused(false);
      await playModel(app).raceFound;
      app.show({ name: "play" });
    });
  }

  watch(game = this.game): void {
    if (game) this.app.show({ name: "review", game, playsAtOnce: true });
  }

  private get isRaceBegun(): boolean {
    return this.canRace && (this.isRaceInPlay || this.hasSavedTry);
  }

  private get isRaceInPlay(): boolean {
    const { isInProgress, session } = this.app.games;
    const played = isInProgress ? session.record : undefined;
    return played !== undefined && this.game !== undefined && isTryAt(played, this.game.replay.layout);
  }

  /** Makes a saved try at the rival's board the current game or, if there is none, a new one. */
  private async takeUpRace(rival: PlayedGame): Promise<void> {
    const { games, store, services } = this.app;
    const savedId = await savedTryAt(services.saves, rival.replay.layout);
    if (savedId !== undefined && (await games.continueSaved(savedId))) return;
    await games.switchTo(await raceChoice(rival, store, services.jobs, services.clock.date()));
  }

  private async store(text: string, { tellsOfOne }: { tellsOfOne: boolean }): Promise<PlayedGame> {
    const { friends } = this.say;
    if (!hasGameLink(text)) throw new SaperError("bad-input", friends.noLinks);
    const report = emptyReport("");
    const game = await importLinks(this.app.store, "", text, report);
    const links = report.added + report.known + report.removed + report.badLinks;
    // A lone link's own fault reads better than one that is numbered among others.
    if (!game && links === 1) parseGameLink(text);
    if (!game) throw new SaperError("bad-input", friends.unread(report.badLinks));
    // A fault gives its link's place in the text, so that a teacher knows whom to ask again.
    const faults = report.problems.slice(0, MOST_FAULTS_TOLD).map((error) => this.app.describeFailure(error));
    const unread = report.badLinks > 0 ? sentences(friends.unread(report.badLinks), ...faults) : undefined;
    this.notice = tellsOfOne || links > 1 ? sentences(friends.added(report.added), unread) : undefined;
    return game;
  }

  private async goTo(id: string): Promise<void> {
    const record = await this.app.store.load(id);
    if (record?.replay) this.app.show(challengeOn({ ...record, replay: record.replay }));
  }

  private async readTable(): Promise<void> {
    const { store } = this.app;
    await this.app.games.written();
    const { games } = await store.list();
    const latest = games
      .filter(({ importedFrom }) => importedFrom === "link")
      .slice(-MOST_LINKS_READ)
      .reverse();
    const found = await store.replaysOf(latest, (game, { layout }) => ({ game, layout }));
    this.linked = latest.flatMap(({ id }) => found.get(id) ?? []);
    if (this.game) {
      const { layout } = this.game.replay;
      this.tries = await triesOn(store, games, layout);
      this.hasSavedTry = (await savedTryAt(this.app.services.saves, layout)) !== undefined;
      this.hasSeenBoard = (await firstSeenAt(store, layout)) !== undefined;
    }
    this.isRead = true;
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    try {
      await work();
    } catch (error) {
      this.failure = this.app.describeFailure(error);
    }
    this.app.onChange();
  }

  private get say() {
    return CATALOGUES[this.app.language];
  }
}

/** When a game was played. A daily board's details have a date already. */
function dateOf(say: Catalogues, game: GameSummary): string[] {
  return game.daily === undefined ? [describeDate(say, game, localDate)] : [];
}

function detailsOf(say: Catalogues, game: GameSummary): string[] {
  const daily = game.daily === undefined ? [] : [say.friends.dailyOf(game.daily)];
  return [describeLevel(say, game), ...daily];
}
