import { levelOf } from "../../board/levels.js";
import { measure } from "../../board/metrics.js";
import { COVERED } from "../../board/position.js";
import { tableOf } from "../../history/friends/board-table.js";
import type { GameSummary, PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { Playback } from "../../session/playback.js";
import type { Session } from "../../session/session.js";
import type { BoardChoice } from "../../session/setup.js";
import { describeChallenge, describeRace, nameOfPlayer, percentOf } from "../../wording/friends.js";
import type { App } from "../app.js";
import { challengeOn } from "./links.js";
import { canBeRaced, isSameLayout } from "./race-choice.js";

/** How far one of the two has come. */
export interface RaceLane {
  readonly name: string;
  /** The part of the board's 3BV that is solved, in whole percent. */
  readonly percent: number;
  /** The same in words, such as "4% cleared". */
  readonly progress: string;
  readonly hasHitMine: boolean;
}

/** A game beside a friend's game on the same board. It tells how far the friend had come, and never where. */
export class Race {
  readonly rival: PlayedGame;
  private readonly app: App;
  private readonly session: Session;
  private readonly playback: Playback;

  /**
   * The race that a game is, if a friend has played its board. The rival is the one whom the player chose or, as
   * after a reload, the best in the table.
   */
  static async of(
    app: App,
    session: Session,
    choice: BoardChoice | undefined,
    guests: readonly GameSummary[],
  ): Promise<Race | undefined> {
    const { store } = app;
    const chosen = choice?.kind === "dealt" ? undefined : guests.find(({ id }) => id === choice?.rivalId);
    // A daily board is not laid before the first move, so until then it is known only by its date and level.
    const { daily, spec } = session.setup;
    const isSameDaily = (game: GameSummary) =>
      daily !== undefined && game.daily === daily && levelOf(game) === levelOf(spec);
    const known = chosen ?? guests.findLast(isSameDaily);
    const record = known && (await store.load(known.id));
    if (chosen && record?.replay) return new Race(app, session, { ...record, replay: record.replay });

    const layout =
      choice?.kind === "given" ? choice.board.layout : (session.record ?? record)?.replay?.layout;
    const table = layout ? await tableOf(store, guests, layout) : [];
    const best = table.find(({ game }) => canBeRaced(game));
    return best && new Race(app, session, best.game);
  }

  private constructor(app: App, session: Session, rival: PlayedGame) {
    this.app = app;
    this.session = session;
    this.rival = rival;
    this.playback = new Playback(rival.replay);
  }

  /** False if a link claimed to be the day's board, and the real one turned out to be another. */
  get isOn(): boolean {
    const layout = this.session.record?.replay.layout;
    return layout === undefined || isSameLayout(layout, this.rival.replay.layout);
  }

  get introduction(): string {
    return describeChallenge(this.say, this.rival.summary);
  }

  get isRivalBeaten(): boolean {
    const { result, timeMs } = this.rival.summary;
    return this.isOn && this.session.phase === "won" && (result !== "won" || this.session.elapsedMs < timeMs);
  }

  /** Who won, once the player's game is over. */
  get result(): string | undefined {
    const own = this.session.outcome?.record;
    return own && this.isOn ? describeRace(this.say, own, this.rival) : undefined;
  }

  /** The heading for a cleared board, if the rival was no slower. */
  get title(): string | undefined {
    return this.isOn && !this.isRivalBeaten ? this.say.friends.finished : undefined;
  }

  get againLabel(): string {
    return this.say.friends.raceAgain;
  }

  get tableLabel(): string {
    return this.say.friends.seeTable;
  }

  showTable(): void {
    this.app.show(challengeOn(this.rival));
  }

  /** The player's lane and the rival's, at the time on the player's clock. */
  lanes(): [own: RaceLane, rival: RaceLane] {
    const { session, playback, rival, say } = this;
    const { layout } = rival.replay;
    const clearedWhere = (isOpen: (cell: number) => boolean) => {
      const { solvedBbbv, bbbv } = measure(layout, isOpen);
      const percent = percentOf(solvedBbbv / Math.max(bbbv, 1));
      return { percent, progress: say.friends.cleared(percent) };
    };
    // A paused board shows nothing, but its position is still known.
    const clues = session.position?.position.clues;
    if (session.isUnopened) playback.seekMove(0);
    else playback.seekTime(session.phase === "lost" ? playback.durationMs : session.elapsedMs);
    return [
      {
        name: say.friends.you,
        ...clearedWhere((cell) => clues !== undefined && clues[cell] !== COVERED),
        hasHitMine: session.phase === "lost",
      },
      {
        name: nameOfPlayer(say, rival.summary),
        ...clearedWhere((cell) => playback.game.isOpen(cell)),
        hasHitMine: playback.game.status === "lost",
      },
    ];
  }

  private get say() {
    return CATALOGUES[this.app.language];
  }
}
