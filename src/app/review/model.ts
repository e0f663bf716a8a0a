import { isFairMode } from "../../board/modes.js";
import { markedPosition } from "../../game/view.js";
import { noteIfWatched } from "../../history/friends/watched.js";
import { bestTimeLike } from "../../history/queries/best-like.js";
import type { PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { ReportWords } from "../../i18n/en/report.js";
import { JobSlot } from "../../jobs/slot.js";
import { exampleOf, isMistake } from "../../review/findings.js";
import type { ClickFigures } from "../../review/par.js";
import type { JudgedMove, Review } from "../../review/review.js";
import { type Habit, isHabit } from "../../review/time-parts.js";
import { Coach } from "../../session/coach.js";
import { Playback } from "../../session/playback.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { describeFairOdds } from "../../wording/fair.js";
import type { SplitTime } from "../../wording/time-table.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import {
  type BoardDisplay,
  type Commentary,
  type Options,
  optionsOf,
  showPatternOf,
} from "../board/display.js";
import { type Command, type CommandName, commandFor } from "../commands.js";
import { challengeOn } from "../friends/links.js";
import { claimWatchedDaily } from "../friends/race-choice.js";
import { findingsFor } from "../history/findings.js";
import { drillOn, type Screen } from "../screens.js";
import { ReviewExplanations } from "./explanations.js";
import { type HabitExample, ReviewMoment } from "./moment.js";
import { ReviewPar } from "./par.js";
import { type KeyMoment, ReviewStory } from "./story.js";

const LEAP_MOVES = 10;
/** A hidden window draws no frames, and the replay waits for it. */
const LONGEST_FRAME_MS = 250;

const SECTIONS = ["mistakes", "time", "clicks", "figures"] as const;

export type ReviewScreen = Extract<Screen, { name: "review" }>;

type ReviewOpening = Omit<ReviewScreen, "name" | "game">;
export type ReviewSection = (typeof SECTIONS)[number];

/** A finished game played back, with its review. */
export class ReviewModel {
  readonly game: PlayedGame;
  readonly say: ReportWords;
  /** Lets a screen reader go over the board cell by cell. */
  readonly control: BoardControl;
  /** Undefined until the review is ready. */
  story: ReviewStory | undefined;
  /** The part of the review that is on show. With `clicks`, the board and the stops are the wasted clicks'. */
  section: ReviewSection = "mistakes";
  /** What the player's best games would take on this board. It arrives after the review, if there are any. */
  bestTime: SplitTime | undefined;
  /** Whether the pointer's whole path is drawn, where a front end can draw it. */
  showsPath = false;
  private readonly app: App;
  private readonly coach: Coach;
  private readonly explanations: ReviewExplanations;
  private readonly own: Playback;
  private readonly par: ReviewPar;
  private readonly reviewing: JobSlot;
  private readonly comparing: JobSlot;
  private example: HabitExample | undefined;
  private failure: unknown;
  private opening: ReviewOpening = {};
  /** When the playback last caught up with the clock. */
  private advancedAt = 0;
  /** How often the player has asked for the next step of the explanation on show. */
  private asked = 0;

  constructor(app: App, game: PlayedGame) {
    const board = () => this.playback.game;
    this.app = app;
    void noteIfWatched(app.store, game, app.services.clock.date());
    void claimWatchedDaily(game, app.services, app.services.clock.date());
    this.game = game;
    this.say = CATALOGUES[app.language].report;
    this.reviewing = new JobSlot(app.services.jobs, () => app.onChange());
    this.comparing = new JobSlot(app.services.jobs);
    this.coach = new Coach(app.services.jobs);
    this.explanations = new ReviewExplanations(app, game.replay);
    this.par = new ReviewPar(app, game.replay.layout);
    this.own = new Playback({ ...game.replay, endMs: game.summary.timeMs });
    this.control = new BoardControl(app, {
      get board() {
        return board();
      },
      takesMoves: false,
      click() {},
    });
  }

  /** Reviews the game. It opens at the example, the move that lost it, the first mistake, or else the end. */
  load(opening: ReviewOpening = {}): Promise<void> {
    const { app, own } = this;
    const { playsAtOnce = false, example } = opening;
    this.opening = opening;
    this.failure = undefined;
    return this.inBackground(async () => {
      const isFair = isFairMode(this.game.summary.mode);
      const review = await this.reviewing.run("review", {
        ...own.replay,
        pointer: undefined,
        isFair,
        start: this.game.start,
      });
      if (!review) return;
      this.story = new ReviewStory(app.messages, own.replay, review);
      if (review.score.result === "won" && review.time.isMeasured) this.section = "time";
      const first = review.moves.find((move) => move.isFatal) ?? review.moves.find(isMistake);
      this.change(() => (playsAtOnce ? own.togglePlaying() : own.seekMove(first?.index ?? Infinity)));
      if (example) this.showExample(example);
      await this.compare();
    });
  }

  /** Goes to just before the move that best shows what a habit or a pattern costs the player. */
  showExample(topic: Habit | Pattern): void {
    const { story } = this;
    const index = story && exampleOf(story.review, topic);
    if (!story || index === undefined) return;
    const caption = isHabit(topic) ? story.report.habitExample(topic) : undefined;
    this.example = caption && { index, caption };
    this.section = "time";
    this.seek(index);
    const move = story.moveAt(index);
    if (move && !caption) this.prepareExplanation(move);
  }

  togglePath(): void {
    this.showsPath = !this.showsPath;
    this.app.onChange();
  }

  /** For when another screen covers this one. */
  stop(): void {
    this.coach.stop();
    if (!this.showsPar) this.par.hide();
    if (this.playback.isPlaying) this.act("pause");
  }

  /** For when the screen is left for good. */
  close(): void {
    this.reviewing.cancel();
    this.comparing.cancel();
    this.par.stop();
    this.explanations.stop();
    this.coach.stop();
  }

  get playback(): Playback {
    return this.par.playback ?? this.own;
  }

  get showsPar(): boolean {
    return this.par.playback !== undefined;
  }

  /** Undefined until they have been asked for and worked out. */
  get clickFigures(): ClickFigures | undefined {
    return this.par.figures;
  }

  /** Where `next` and `previous` go. */
  get stops(): readonly KeyMoment[] {
    if (!this.story || this.showsPar) return [];
    return this.section === "clicks" ? this.story.wastedClicks : this.story.stops;
  }

  get sections(): Options {
    const { app, say } = this;
    const name = (section: ReviewSection): [string] => [say.sections[section]];
    return optionsOf(app.messages.review.title, SECTIONS, this.section, name, (section) =>
      this.show(section),
    );
  }

  get picture(): BoardDisplay {
    return { ...this.moment.picture, odds: this.coach.odds };
  }

  get commentary(): Commentary {
    const { moveVerdict, gameVerdict } = this.moment;
    return this.commentaryWith(moveVerdict ?? gameVerdict);
  }

  /** For a screen that shows the story's headline too. This does not repeat it, and adds why a game was lost. */
  get commentaryBesideReport(): Commentary {
    const { lossVerdict, moveVerdict } = this.moment;
    return this.commentaryWith(lossVerdict ?? moveVerdict);
  }

  private commentaryWith(verdict: Commentary["verdict"]): Commentary {
    const { moment, coach, reviewing, app } = this;
    const { messages } = app;
    if (reviewing.isBusy)
      return { waiting: { text: messages.review.reviewing, fraction: reviewing.progress } };
    const isThinking = coach.isThinking || this.explanations.isThinking || this.par.isThinking;
    return {
      verdict,
      notice: this.failure ? app.describeFailure(this.failure) : undefined,
      remark: moment.remark,
      asides: this.oddsAsides,
      waiting: isThinking ? { text: messages.play.thinking } : undefined,
    };
  }

  /** Offered in place of the review, if that could not be made. */
  get tryAgainCommand(): Command | undefined {
    if (this.story || this.failure === undefined) return undefined;
    return { action: "try-again", label: this.app.messages.play.tryAgain, isEnabled: true };
  }

  /** What can be done now, besides moving through the game. */
  get commands(): Command[] {
    const { messages } = this.app;
    if (this.showsPar) return [{ ...this.parCommand, isPrimary: true }];
    const hasMoves = (this.story?.review.moves.length ?? 0) > 0;
    return [
      commandFor(messages, "odds", { isEnabled: hasMoves, isOn: this.coach.showsOdds }),
      commandFor(messages, "retry", { isEnabled: hasMoves, isPrimary: true }),
    ];
  }

  /** The drill on the move about to be made, if it went wrong or was slow. */
  get drill(): Screen | undefined {
    const { upcoming } = this.moment;
    if (!upcoming) return undefined;
    if (upcoming.verdict !== "safe") return drillOn(this.game, upcoming);
    const isSlow = this.story?.report.slowness(upcoming) !== undefined;
    return isSlow && upcoming.pattern ? { name: "drill", topic: upcoming.pattern } : undefined;
  }

  /** A game that came as a link leads to its board's table, and any other can be sent to a friend. */
  get friendsLink(): { readonly label: string; follow(): void } {
    const { app, game } = this;
    const { friends } = CATALOGUES[app.language];
    return game.summary.importedFrom === "link"
      ? { label: friends.seeTable, follow: () => app.show(challengeOn(game)) }
      : { label: friends.challenge, follow: () => app.show({ name: "share", game }) };
  }

  get parCommand(): Command {
    const label = this.showsPar ? this.say.backToGame : this.say.playPar;
    return { action: "par", label, isEnabled: this.clickFigures?.par !== null };
  }

  /** False for an action that means nothing here. */
  act(action: CommandName): boolean {
    const { playback, story, app, coach } = this;
    if (action === "try-again" && this.tryAgainCommand) {
      void this.load(this.opening);
      app.onChange();
      return true;
    }
    if (!story) return false;
    const seek = (move: number) => () => playback.seekMove(move);
    const actions: Partial<Record<CommandName, () => void>> = {
      left: seek(playback.made - 1),
      right: seek(playback.made + 1),
      "leap-left": seek(playback.made - LEAP_MOVES),
      "leap-right": seek(playback.made + LEAP_MOVES),
      "row-start": seek(0),
      "row-end": seek(Infinity),
      previous: () => this.seekStop(-1),
      next: () => this.seekStop(1),
      open: () => playback.togglePlaying(),
      pause: () => playback.togglePlaying(),
      up: () => playback.changeSpeed(1),
      down: () => playback.changeSpeed(-1),
      hint: () => this.explain(),
      odds: () => {
        coach.showsOdds = !coach.showsOdds;
        this.countOdds();
      },
      par: () => this.togglePar(),
      clicks: () => this.show(this.section === "clicks" ? "mistakes" : "clicks"),
      pattern: () => showPatternOf(app, this.moment.remark?.caption),
      practise: () => this.drill && app.show(this.drill),
      retry: () => this.retry(story.review),
      analyse: () => app.show({ name: "analysis", marked: markedPosition(this.picture.board) }),
      "copy-position": () => app.show({ name: "position", marked: markedPosition(this.picture.board) }),
      help: () => app.show({ name: "help" }),
      new: () => app.newGame(),
    };
    const perform = actions[action];
    if (perform) this.change(perform);
    return perform !== undefined;
  }

  /** Goes to just before one of the game's own moves. */
  seek(index: number): void {
    this.change(() => {
      this.par.hide();
      this.own.seekMove(index);
    });
  }

  /** Works out ZiNi and par, if that has not been done. */
  countClicks(): void {
    const { par } = this;
    if (par.figures || par.isThinking) return;
    void this.inBackground(async () => {
      await par.workOut();
      if (!par.isAwaited || !par.figures) return;
      this.change(() => {
        this.own.isPlaying = false;
        par.show();
      });
    });
  }

  /** Lets the playback catch up with the clock. A front end calls this for each frame while it is playing. */
  catchUp(): void {
    this.change(() => {});
  }

  /** Makes a change at the playback's present moment, and brings the odds and the explanation into line with it. */
  change(makeChange: () => void): void {
    const { playback } = this;
    const { made, isPlaying } = playback;
    const now = this.app.services.clock.now();
    playback.advance(Math.min(now - this.advancedAt, LONGEST_FRAME_MS));
    this.advancedAt = now;
    makeChange();
    const hasMoved = playback !== this.playback || playback.made !== made;
    if (hasMoved || playback.isPlaying !== isPlaying) this.asked = 0;
    if (hasMoved && this.coach.showsOdds) this.countOdds();
    const { upcoming } = this.moment;
    if (upcoming && this.drill) this.prepareExplanation(upcoming);
    this.app.onChange();
  }

  private get moment(): ReviewMoment {
    const { app, story, playback, par, explanations, stops, example, asked } = this;
    const showsClicks = this.section === "clicks";
    return new ReviewMoment(app, { story, playback, par, explanations, stops, showsClicks, example, asked });
  }

  private get oddsAsides(): string[] {
    const { odds } = this.coach;
    const { messages } = this.app;
    if (odds && isFairMode(this.game.summary.mode)) return [describeFairOdds(messages, odds)];
    return odds?.exact === false ? [messages.play.estimated] : [];
  }

  /** The review is whole without the comparison, so a history that cannot be read only leaves it out. */
  private async compare(): Promise<void> {
    const { app, game, comparing } = this;
    if (game.summary.result !== "won") return;
    this.bestTime = await app.store
      .list()
      .then(({ games }) => bestTimeLike(game.summary, games, (wins) => findingsFor(app, comparing, wins)))
      .catch(() => undefined);
  }

  private explain(): void {
    const { upcoming } = this.moment;
    // After a failure nothing is explained by itself, until the player asks again.
    this.failure = undefined;
    if (this.explanations.of(upcoming)) this.asked++;
    else if (upcoming) this.prepareExplanation(upcoming);
  }

  private prepareExplanation(move: JudgedMove): void {
    if (!this.explanations.of(move) && !this.failure)
      void this.inBackground(() => this.explanations.make(move));
  }

  private show(section: ReviewSection): void {
    this.change(() => {
      this.section = section;
      this.par.hide();
      if (section !== "clicks") return;
      // Only the finished board has room for all the marks.
      this.own.seekMove(Infinity);
      this.countClicks();
    });
  }

  /** Pauses just before the next stop in that direction, going round at the ends. */
  private seekStop(direction: 1 | -1): void {
    const stops = direction === 1 ? this.stops : this.stops.toReversed();
    const stop = stops.find(({ index }) => (index - this.own.made) * direction > 0) ?? stops.at(0);
    if (stop) this.own.seekMove(stop.index);
  }

  private togglePar(): void {
    this.par.toggle();
    this.countClicks();
    this.own.isPlaying = false;
  }

  /** Plays on from where the game stands, but after its first opening and before its end. */
  private retry({ moves, score }: Review): void {
    const { app, own } = this;
    if (moves.length === 0 || this.showsPar) return;
    const last = score.result === "abandoned" ? own.made : moves[moves.length - 1].index;
    const from = Math.min(Math.max(own.made, moves[0].index + 1), last);
    void this.inBackground(() => app.games.retry(this.game, from));
    app.show({ name: "play" });
  }

  private countOdds(): void {
    const { game } = this.playback;
    void this.inBackground(() => this.coach.countOdds(game.status === "playing" ? game : undefined));
  }

  /** Draws the screen again when the work is done, or shows why it failed. */
  private async inBackground(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      this.failure = error;
    });
    this.app.onChange();
  }
}
