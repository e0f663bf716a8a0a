import { isFairMode } from "../../board/modes.js";
import { type CellIndex, neighbours } from "../../board/size.js";
import { markedPosition } from "../../game/view.js";
import { checkBoard } from "../../generator/limits.js";
import { isGuest } from "../../history/record.js";
import type { Session } from "../../session/session.js";
import { type BoardChoice, isGiven, setupOf } from "../../session/setup.js";
import type { Caption } from "../../wording/caption.js";
import { describeFairOdds } from "../../wording/fair.js";
import { describeSetup, describeStart } from "../../wording/session.js";
import type { KeyAction } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import { type BoardDisplay, type Commentary, subjectOf } from "../board/display.js";
import { MIDDLE_BUTTON, type Place } from "../board/press-guard.js";
import { type Command, type CommandName, commandFor, meaningOf } from "../commands.js";
import type { Race } from "../friends/race.js";
import { drillOn } from "../screens.js";
import { Reasons } from "./reasons.js";
import { missedSafeCell, resultCommentary } from "./result.js";

/** The play screen's models. Each game has its own, since a game that was given up can be taken back. */
class PlayModels {
  private readonly bySession = new WeakMap<Session, PlayModel>();

  ofCurrentGame(app: App): PlayModel {
    const { session } = app.games;
    const model = this.bySession.get(session) ?? new PlayModel(app, session);
    this.bySession.set(session, model);
    return model;
  }
}

/** The play screen of the current game. It lasts as long as the game, whatever other screens are visited. */
export function playModel(app: App): PlayModel {
  const models = app.navigation.lasting("play").keep(PlayModels, () => new PlayModels());
  return models.ofCurrentGame(app);
}

/** A game on the screen, from before its first move to its result. */
export class PlayModel {
  readonly session: Session;
  readonly control: BoardControl;
  /** Present if a friend has played this board. */
  race: Race | undefined;
  /** Resolves once it is known whether the game is a race. */
  readonly raceFound: Promise<void>;
  private readonly app: App;
  private readonly choice: BoardChoice | undefined;
  private readonly reasons: Reasons;
  private isNotedAsBegun = false;

  constructor(app: App, session: Session) {
    this.app = app;
    this.session = session;
    this.choice = app.games.choice;
    this.reasons = new Reasons(app, session);
    const lastPlayed = session.record?.replay.moves.findLast(({ cell }) => cell >= 0)?.cell;
    this.control = new BoardControl(app, session, lastPlayed ?? session.setup.start);
    this.control.onIdleMiddlePress = (place) => this.restartBy(MIDDLE_BUTTON, place);
    session.onHappening = (happening) => {
      if (session.outcome) app.offersCourse = false;
      this.noteBegun();
      // A win's place comes from the history, perhaps after the player has gone on to another game.
      if (happening.kind !== "best" || session === app.games.session) app.happenings.tell(happening);
      if (happening.kind === "won" && this.race?.isRivalBeaten) app.happenings.tell({ kind: "best" });
    };
    // If the history cannot be read, the game goes on without a rival.
    this.raceFound = this.findRace().catch(() => {});
  }

  /** The board, then the mode. */
  get title(): string[] {
    return describeSetup(this.app.messages, this.session.setup);
  }

  /** The clock, in whole seconds, unless the player has hidden it. The result still gives the time. */
  get seconds(): number | undefined {
    return this.app.preferences.hideClock ? undefined : Math.floor(this.session.elapsedMs / 1000);
  }

  get picture(): BoardDisplay {
    const { board, odds, isUnopened, setup, phase, outcome } = this.session;
    const step = this.reasons.remark?.caption;
    const caption = step ?? missedSafeCell(outcome);
    const cell = subjectOf(caption) ?? this.explodedCell;
    // An explanation argues from what could be seen before the move.
    const looksBack = phase === "lost" && step !== undefined;
    return {
      board: (looksBack && this.reasons.loss?.boardBefore) || board,
      caption,
      odds,
      dimsNumbers: this.app.preferences.dimNumbers && phase === "playing",
      start: isUnopened && phase !== "paused" ? setup.start : undefined,
      focus: cell === undefined ? undefined : { cell, asked: this.reasons.timesAsked },
    };
  }

  get commentary(): Commentary {
    const { session, app } = this;
    const { play } = app.messages;
    const { outcome, phase, isThinking, odds } = session;
    const { notice } = this;
    const { remark } = this.reasons;
    if (outcome) {
      const isReviewing = !outcome.report && session.notice?.kind !== "failed";
      const waiting = isReviewing ? { text: app.messages.review.reviewing } : undefined;
      const canExplain = remark === undefined && this.explanation.length > 0;
      const showWhy: Command = { action: "show-why", label: play.showWhy, isEnabled: true };
      return {
        ...resultCommentary(app, outcome, {
          raceResult: this.race?.result,
          raceTitle: this.race?.title,
          isExplaining: remark !== undefined,
        }),
        offer: canExplain ? showWhy : this.streakOffer,
        notice,
        remark,
        waiting,
      };
    }
    const asides = [
      phase === "ready" && this.race?.introduction,
      phase !== "paused" && session.isUnopened && describeStart(app.messages, session.setup, app.namesCells),
      this.isStartOptional && app.messages.hint.othersMayBeMines,
      phase === "ready" && this.isStandIn && app.usualRefusal,
      app.games.canTakeBack && play.canTakeBack,
      odds?.exact === false && !remark && play.estimated,
      this.fairAside,
    ].filter((text) => typeof text === "string");
    const thinking = isThinking || session.isSettlingGuess ? { text: play.thinking } : undefined;
    const waiting = phase === "dealing" ? { text: play.dealing, fraction: session.progress } : thinking;
    const legend = session.showsOdds && phase === "playing" ? play.oddsMeaning : undefined;
    return { notice, remark, legend, asides: asides.filter((text) => text !== notice), waiting };
  }

  /** A daily board and a race open their start cell wherever the player clicks. A board that is only given does not. */
  private get isStartOptional(): boolean {
    const { phase, setup } = this.session;
    return phase === "ready" && setup.origin === "given" && setup.start !== undefined && !this.race;
  }

  /** Why the game was lost, step by step; empty until that is known. */
  get explanation(): readonly Caption[] {
    return this.reasons.loss?.steps ?? [];
  }

  /** Whether to show a newcomer the way to the course. It gives way to anything else that needs the room. */
  get offersCourse(): boolean {
    const { phase, showsOdds } = this.session;
    return this.app.offersCourse && phase !== "paused" && !showsOdds && !this.reasons.remark;
  }

  /** What can be done now, besides moves. */
  get commands(): Command[] {
    const { messages, games } = this.app;
    const { phase, outcome, showsOdds, setup } = this.session;
    const command = (action: KeyAction, details?: Partial<Command>) => commandFor(messages, action, details);
    const againLabel = this.race?.againLabel ?? messages.play.again;
    const again = command("new", outcome && isGiven(setup) ? { label: againLabel } : {});
    if (outcome) {
      return [
        { ...again, isPrimary: true },
        command("review"),
        ...(phase === "lost" ? [command("undo")] : []),
        command("code", { isEnabled: outcome.report?.code !== undefined }),
        ...(outcome.report?.fatal ? [command("practise")] : []),
        { action: "challenge", label: this.challengeLabel, isEnabled: true },
      ];
    }
    const isEnabled = phase === "playing";
    return [
      again,
      command("hint", { isEnabled }),
      command("odds", { isEnabled, isOn: showsOdds }),
      command("undo", { isEnabled: isEnabled || games.canTakeBack }),
      command("pause", { isEnabled: games.isInProgress, isOn: phase === "paused" }),
    ];
  }

  /** Whether the `back` action has something to put away before it leaves the screen. */
  get canDismiss(): boolean {
    const { phase, hint, showsOdds, isThinking, isSettlingGuess } = this.session;
    if (isSettlingGuess) return true;
    return phase === "dealing" || (phase === "playing" && (hint !== undefined || showsOdds || isThinking));
  }

  /** False for a key that means nothing here. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    if (action === "open" && this.session.phase === "paused") {
      if (this.app.presses.allows(name)) this.act("pause");
      this.app.presses.controlPressed(name);
      return true;
    }
    const isMoveKey = action === undefined || action === "open" || action === "flag";
    if (name === "space" && isMoveKey && this.session.outcome) {
      this.restartBy(name, name);
      return true;
    }
    const { commands, streakOffer } = this;
    const offered = streakOffer ? [...commands, streakOffer] : commands;
    const isUsed =
      this.control.key(name, action, pageRows) ||
      (action !== undefined && this.act(meaningOf(action, offered)));
    this.app.onChange();
    return isUsed;
  }

  /** False for an action that means nothing here. */
  act(action: CommandName): boolean {
    const { app, session } = this;
    const { outcome, phase } = session;
    const { code, fatal } = outcome?.report ?? {};
    const showNextStep = () => this.reasons.showNextStep(this.control.target);
    const actions: Partial<Record<CommandName, false | (() => void)>> = {
      hint: showNextStep,
      "show-why": outcome !== undefined && showNextStep,
      "show-streak": () => app.show({ name: "today" }),
      pattern: () => this.reasons.showMore(),
      odds: () => session.toggleOdds(),
      undo: phase !== "won" && (() => app.games.undo()),
      retry: phase === "lost" && (() => session.undo()),
      pause: () => (phase === "paused" ? session.setPaused(false) : phase === "playing" && session.suspend()),
      new: () => app.newGame(this.nextChoice),
      help: () => app.show({ name: "help" }),
      choose: () => app.show({ name: "chooser" }),
      review: outcome !== undefined && (() => app.show({ name: "review", game: outcome.record })),
      practise:
        outcome !== undefined && fatal !== undefined && (() => app.show(drillOn(outcome.record, fatal))),
      code: code !== undefined && (() => app.show({ name: "code", code })),
      challenge:
        outcome !== undefined &&
        (() => app.show({ name: "share", game: outcome.record, asChatLine: this.hasChatLine })),
      analyse: () => this.showPosition("analysis"),
      "copy-position": () => this.showPosition("position"),
      back: this.canDismiss && (() => session.cancel()),
    };
    const perform = actions[action];
    if (!perform) return false;
    perform();
    app.onChange();
    return true;
  }

  /** Only a shared or a daily board can have been played by anyone else. */
  private async findRace(): Promise<void> {
    const { app, session } = this;
    if (session.setup.origin !== "given" && session.setup.origin !== "daily") return;
    const guests = (await app.store.list()).games.filter(isGuest);
    if (guests.length === 0) return;
    const { Race } = await import("../friends/race.js");
    this.race = await Race.of(app, session, this.choice, guests);
    app.onChange();
  }

  /** A shared board can be opened again while this game waits, and that try must not pass for a first one. */
  private noteBegun(): void {
    const { session, app } = this;
    const record = !this.isNotedAsBegun && session.setup.origin === "given" && session.record;
    if (!record) return;
    this.isNotedAsBegun = true;
    // If the history cannot be written to, the game goes on all the same.
    import("../../history/friends/watched.js")
      .then(({ noteBegun }) => noteBegun(app.store, record))
      .catch(() => {});
  }

  /** After a result, Space and the middle button start the next game, as in the ranked programs. */
  private restartBy(keyOrButton: string, place: Place): void {
    const { app, session } = this;
    const isResult = session.outcome !== undefined && session === app.games.session;
    if (!isResult || !app.presses.allowsRestart(keyOrButton)) return;
    app.presses.controlPressed(place);
    this.act("new");
  }

  private showPosition(name: "analysis" | "position"): void {
    const marked = this.session.position ?? markedPosition(this.session.board);
    // A copy can be studied, or solved, while the clock stands still.
    if (this.app.games.isInProgress) this.session.countAsHint();
    this.app.show({ name, marked });
  }

  /** Whether this is the board that the player gets when theirs cannot be dealt. */
  private get isStandIn(): boolean {
    const { origin, spec } = this.session.setup;
    return origin === "dealt" && spec === setupOf(this.app.usualChoice()).spec;
  }

  /** What the odds, or a hint that the solver is unsure of, mean in fair mode. */
  private get fairAside(): string | undefined {
    const { messages } = this.app;
    const { hint, odds, setup } = this.session;
    if (!isFairMode(setup.mode)) return undefined;
    if (!hint) return odds && describeFairOdds(messages, odds);
    return hint.advice.kind === "guess" && !hint.advice.exact ? messages.fair.tooTangled : undefined;
  }

  private get notice(): string | undefined {
    const { messages } = this.app;
    const { notice, saveFailure, setup, board } = this.session;
    if (this.control.typed.isActive) return this.control.typed.describe(messages, board);
    switch (notice?.kind) {
      case "unranked":
        return messages.play.unranked(notice.reason);
      case "first-move":
        return describeStart(messages, setup, this.app.namesCells);
      case "nothing-to-undo":
        return messages.play.nothingToUndo;
      case "failed":
        return this.app.describeFailure(notice.error);
      default:
        return saveFailure ? messages.play.notSaved(this.app.causeOf(saveFailure)) : undefined;
    }
  }

  /** A won daily board is shared as a line for a chat, unless a friend is waiting for an answer. */
  private get hasChatLine(): boolean {
    return this.streakOffer !== undefined && !this.race?.isOn;
  }

  private get challengeLabel(): string {
    const { play } = this.app.messages;
    if (this.race?.isOn) return play.sendBack;
    return this.hasChatLine ? play.shareResult : play.challenge;
  }

  /** A won daily board leads on to Today. */
  private get streakOffer(): Command | undefined {
    const { phase, setup } = this.session;
    if (phase !== "won" || setup.daily === undefined) return undefined;
    return { action: "show-streak", label: this.app.messages.play.seeStreak, isEnabled: true };
  }

  private get explodedCell(): CellIndex | undefined {
    const { outcome, board, phase } = this.session;
    const last = phase === "lost" ? outcome?.record.replay.moves.at(-1)?.cell : undefined;
    if (last === undefined) return undefined;
    return [last, ...neighbours(board, last)].find((cell) => board.face(cell) === "exploded");
  }

  /** A given layout is played again. Any other board is followed by a fresh one like it. */
  private get nextChoice(): BoardChoice {
    const { setup, record } = this.session;
    const { spec, mode, grade, daily, start } = setup;
    if (this.choice?.kind === "given") return this.choice;
    if (record && isGiven(setup)) return { kind: "given", board: { layout: record.replay.layout, start } };
    return daily || checkBoard(spec, mode, grade)
      ? this.app.usualChoice(spec)
      : { kind: "dealt", spec, mode, grade };
  }
}
