import { hasGameLink } from "../../formats/link-text.js";
import { type BoardTry, tableOf } from "../../history/friends/board-table.js";
import { isGuest, type PlayedGame } from "../../history/record.js";
import { importLinks } from "../../history/transfer/import-links.js";
import { emptyReport } from "../../history/transfer/import-report.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { sentences } from "../../wording/caption.js";
import { describeChallenge, describeRace } from "../../wording/friends.js";
import { describeLevel } from "../../wording/history.js";
import type { App } from "../app.js";
import { canBeRaced, raceChoice } from "./race-choice.js";

/** A game that came as a link: who did what, the offer to race or to watch it, and the table of its board. */
export class ChallengeModel {
  /** Absent until the link has been read, and if it cannot be. */
  game: PlayedGame | undefined;
  table: readonly BoardTry[] = [];
  failure: string | undefined;
  /** What became of the links, when there were several. */
  notice: string | undefined;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get headline(): string {
    return this.game ? describeChallenge(this.say, this.game.summary) : this.say.friends.title;
  }

  /** The level, and the date of a daily board. */
  get details(): string[] {
    if (!this.game) return [];
    const { summary } = this.game;
    const daily = summary.daily === undefined ? [] : [this.say.friends.dailyOf(summary.daily)];
    return [describeLevel(this.say, summary), ...daily];
  }

  get invitation(): string | undefined {
    const { game, say } = this;
    if (!game) return undefined;
    if (!isGuest(game.summary)) return say.friends.sendIt;
    if (!canBeRaced(game)) return say.friends.onlyWatch;
    if (this.ownTry) return describeRace(say, this.ownTry.game, game);
    return game.summary.result === "won" ? say.friends.beatIt : say.friends.clearIt;
  }

  /** What the player should know before they choose. */
  get advice(): string | undefined {
    if (!this.canRace) return undefined;
    return this.ownTry ? this.say.friends.playedAlready : this.say.friends.watchingIsMarked;
  }

  get ownTry(): BoardTry | undefined {
    return this.table.find(({ game }) => !isGuest(game.summary));
  }

  get canRace(): boolean {
    return this.game !== undefined && isGuest(this.game.summary) && canBeRaced(this.game);
  }

  /** Stores every game link in the text, and shows the last. */
  async open(text: string): Promise<void> {
    const { friends } = this.say;
    await this.attempt(async () => {
      if (!hasGameLink(text)) {
        this.failure = friends.noLinks;
        return;
      }
      const report = emptyReport("");
      const last = await importLinks(this.app.store, "", text, report);
      if (!last) throw report.problems[0];
      const isOneNewLink = !this.game && report.added + report.known + report.failed <= 1;
      const unread = report.failed > 0 ? friends.unread(report.failed) : undefined;
      this.notice = isOneNewLink ? undefined : sentences(friends.added(report.added), unread);
      this.game = last;
      await this.readTable();
    });
  }

  /** For when the player comes back from a race, or has added links elsewhere. */
  refresh(): Promise<void> {
    return this.game ? this.attempt(() => this.readTable()) : Promise.resolve();
  }

  /** The game in progress stays saved, to be continued. */
  async race(): Promise<void> {
    const { app, game } = this;
    if (!game || !this.canRace) return;
    await this.attempt(async () => {
      this.failure = app.sizeRefusal(game.summary);
      if (this.failure) return;
      const { jobs, clock } = app.services;
      await app.games.switchTo(await raceChoice(game, app.store, jobs, clock.date()));
      app.show({ name: "play" });
    });
  }

  watch(game = this.game): void {
    if (game) this.app.show({ name: "review", game, playsAtOnce: true });
  }

  review(game: PlayedGame): void {
    this.app.show({ name: "review", game });
  }

  private async readTable(): Promise<void> {
    const { store } = this.app;
    await this.app.games.written();
    if (this.game) this.table = await tableOf(store, (await store.list()).games, this.game.replay.layout);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    try {
      await work();
    } catch (error) {
      this.failure = this.app.causeOf(error);
    }
    this.app.onChange();
  }

  private get say() {
    return CATALOGUES[this.app.language];
  }
}
