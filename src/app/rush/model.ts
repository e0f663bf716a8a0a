import { PendingWork } from "../../base/pending-work.js";
import { NO_CELL } from "../../board/size.js";
import { utcDate } from "../../generator/daily-start.js";
import { newGameId } from "../../history/storage/id.js";
import { capital } from "../../i18n/capital.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { BONUS_EVERY, PENALTY_MS } from "../../training/rush/rules.js";
import { lastRecordOf, MAX_SEED_LENGTH, RUSH_ANSWERS, type RushRun } from "../../training/rush/runs.js";
import { describeDamage } from "../../wording/history.js";
import type { KeyAction } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import { type Command, type CommandName, meaningOf } from "../commands.js";
import { linkOn } from "../friends/links.js";
import { topicTitle } from "../learn/words.js";
import type { Screen } from "../screens.js";
import type { ScreenModel, Visit } from "../visit.js";
import { hasTimeLeft, RushAttempt } from "./attempt.js";
import { feedbackOf, gaugesOf, type RushFeedback, type RushGauges } from "./gauges.js";
import { bestFigures, type RushFigure, type RushResult, resultOf } from "./result.js";
import { SecondLook } from "./second-look.js";
import { storedRuns } from "./stored-runs.js";
import { ExerciseSupply } from "./supply.js";

/** A press that was on its way to the board as time ran out must not land on the result. */
const SETTLING_MS = 700;

/** The ID of a run that was asked for, or the whole run that was on show before a reload: the store may be out of reach. */
type AwaitedRun = string | RushRun;

export function rushOf(app: App, visit: Visit<"rush">): RushModel {
  const awaited = (visit.snapshot as AwaitedRun | undefined) ?? visit.screen.runId;
  return visit.keep(RushModel, () => new RushModel(app, visit.screen.seed, awaited));
}

/** The Rush screen: a run, its result, and a second look at what went wrong in it. */
export class RushModel implements ScreenModel {
  attempt: RushAttempt;
  control: BoardControl;
  look: SecondLook | undefined;
  /** What could not be made, read or stored. */
  failure: string | undefined;
  private readonly app: App;
  /** Undefined where each run gets a fresh seed. */
  private givenSeed: string | undefined;
  /** The runs as they were last read, the oldest first. The one on show may be further on than it is here. */
  private others: readonly RushRun[] = [];
  private isLoading = true;
  /** The run to show once the stored ones have been read. */
  private readonly awaited: AwaitedRun | undefined;
  /** The run on show was played here, and its result has not been seen yet. */
  private isCelebrationDue = false;
  private lastKey: string | undefined;
  private damage: string[] = [];
  private readonly work = new PendingWork(() => this.app.onChange());

  constructor(app: App, seed: string | undefined, awaited?: AwaitedRun) {
    this.awaited = awaited;
    this.app = app;
    const isTooLong = seed !== undefined && seed.length > MAX_SEED_LENGTH;
    if (isTooLong) this.failure = this.words.seedTooLong(MAX_SEED_LENGTH);
    this.givenSeed = isTooLong ? undefined : seed;
    this.attempt = this.newAttempt();
    this.control = this.newControl();
    this.track(this.load());
  }

  get phase(): "loading" | "ready" | "running" | "over" {
    const { attempt } = this;
    if (this.isLoading) return "loading";
    if (!attempt.run) return "ready";
    return attempt.isOver ? "over" : "running";
  }

  /** The seed that sets a friend the run on show. */
  get seed(): string {
    return this.attempt.supply.seed;
  }

  /** The address loses its seed when the player goes on to fresh runs. */
  get place(): Screen {
    const { snapshot } = this;
    return {
      name: "rush",
      seed: this.givenSeed,
      runId: typeof snapshot === "object" ? snapshot.id : snapshot,
    };
  }

  get snapshot(): AwaitedRun | undefined {
    return this.isLoading ? this.awaited : this.attempt.run;
  }

  get isUnderWay(): boolean {
    return this.phase === "running";
  }

  get link(): string {
    return linkOn(this.app.site, `rush=${encodeURIComponent(this.seed)}`);
  }

  /** The score, and the link to the same run. */
  get chatLine(): string {
    return `${this.words.chatLine(this.title, this.attempt.tally.right)} ${this.link}`;
  }

  get title(): string {
    const { words, seed } = this;
    const today = utcDate(this.attempt.run?.startedAt ?? this.app.services.clock.date());
    return seed === today ? words.todays : words.title;
  }

  get gauges(): RushGauges {
    return gaugesOf(this.words, this.attempt);
  }

  get feedback(): RushFeedback | undefined {
    return feedbackOf(this.words, this.attempt);
  }

  /** What to do on the board. */
  get prompt(): string {
    const { attempt, words, control, app } = this;
    const isCounting = attempt.exercise?.topic === "mine-count";
    const typed = control.typed.describe(app.messages, attempt.board);
    return typed ?? (isCounting ? words.countMines(attempt.board.minesLeft) : words.prompt);
  }

  /** For before the first answer. */
  get rules(): string[] {
    const { words, givenSeed } = this;
    const rules = [words.rules, words.stakes(PENALTY_MS / 1000, BONUS_EVERY)];
    if (givenSeed === undefined) return rules;
    if (givenSeed !== utcDate(this.app.services.clock.date())) return [...rules, words.givenSeed];
    return [...rules, this.earlierRun ? words.onlyFirstTry : words.firstTryCounts];
  }

  get bests(): RushFigure[] {
    return bestFigures(this.app, this.runs);
  }

  get result(): RushResult | undefined {
    const { run } = this.attempt;
    return run && this.phase === "over" ? resultOf(this.app, run, this.runs) : undefined;
  }

  /** The run has only just ended, and the result takes no presses yet. */
  get isSettling(): boolean {
    const { run, tally, elapsedMs } = this.attempt;
    const last = run?.answers.at(-1);
    if (!last || last.cell === NO_CELL || this.phase !== "over") return false;
    return elapsedMs - Math.max(tally.endsAtMs, last.elapsedMs) < SETTLING_MS;
  }

  get problems(): string[] {
    return this.failure ? [this.failure, ...this.damage] : this.damage;
  }

  get commands(): Command[] {
    const { words, phase, look, result } = this;
    const command = (action: CommandName, label: string, isPrimary = false): Command => ({
      action,
      label,
      isEnabled: true,
      isPrimary,
    });
    const retry = this.lacksBoard ? [command("try-again", this.app.messages.play.tryAgain)] : [];
    if (phase === "running") return [...retry, command("end-rush", words.end)];
    if (phase === "ready" && this.earlierRun) return [...retry, command("last-rush", words.lastRun)];
    if (!result) return retry;
    if (look) {
      const isLast = look.at === result.stumbles.length - 1;
      const steps = look.task.commands;
      const onward = isLast
        ? command("close-stumble", words.backToResult)
        : command("go-on", words.nextStumble);
      return [...steps, { ...onward, isPrimary: !steps.some(({ isPrimary }) => isPrimary) }];
    }
    const commands = [command("new", words.again, true)];
    if (result.stumbles.length > 0) commands.push(command("show-stumbles", words.showStumbles));
    if (result.weakest)
      commands.push(command("practise", words.practise(topicTitle(this.app, result.weakest))));
    return commands;
  }

  /** False for a key that means nothing here. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    const { attempt, phase } = this;
    if (phase === "ready" || phase === "running") {
      const isAgain = action === "open" && (this.lastKey === undefined || this.lastKey === name);
      attempt.aim = isAgain ? "same-key" : "aimed";
      const isUsed = this.control.key(name, action, pageRows);
      attempt.aim = "pointer";
      this.lastKey = name;
      this.app.onChange();
      if (isUsed) return true;
    }
    if (!action) return false;
    if (action === "back" && this.look) return this.act("close-stumble");
    const primary = action === "open" && this.commands.find(({ isPrimary }) => isPrimary);
    if (!primary) return this.act(meaningOf(action, this.commands));
    // If the key is held down or pressed twice, it must not also answer the first board of the next run.
    if (!this.isSettling) this.app.presses.controlPressed(name);
    return this.act(primary.action);
  }

  /** False for a command that is not on offer. */
  act(action: CommandName): boolean {
    const { app, look, result } = this;
    if (this.isSettling) return action !== "quit" && action !== "back";
    const isOffered = this.commands.some((each) => each.action === action && each.isEnabled);
    // A second look also answers to these two, which have keys but no buttons.
    const isKeyOfLook = look !== undefined && (action === "pattern" || action === "close-stumble");
    const actions: Partial<Record<CommandName, () => void>> = {
      "try-again": () => this.prepareAgain(),
      "end-rush": () => this.attempt.stop(),
      "last-rush": () => this.takeUp(this.earlierRun),
      new: () => this.startFresh(),
      practise: () => app.show({ name: "drill", topic: result?.weakest }),
      "show-stumbles": () => this.lookAt(0),
      "go-on": () => look && this.lookAt(look.at + 1),
      "close-stumble": () => {
        this.look = undefined;
      },
      hint: () => look?.task.act("hint"),
      pattern: () => look?.showMore(),
    };
    const perform = isOffered || isKeyOfLook ? actions[action] : undefined;
    if (!perform) return false;
    perform();
    app.onChange();
    return true;
  }

  /** A front end calls this once the result is in sight. A new best is celebrated the first time only. */
  celebrate(): void {
    const { happenings } = this.app;
    if (this.isCelebrationDue && this.result?.isNewBest) {
      happenings.tell({ kind: "won" });
      happenings.tell({ kind: "best" });
    }
    this.isCelebrationDue = false;
  }

  /** Shows one of the result's stumbles. */
  lookAt(at: number): void {
    if (!this.isSettling) this.track(this.loadLook(at));
  }

  /** The same, for a front end that waits for it. */
  async loadLook(at: number): Promise<void> {
    const stumble = this.result?.stumbles.at(at);
    const exercise = stumble && (await this.attempt.supply.get(stumble.index));
    if (stumble && exercise) this.look = new SecondLook(this.app, at, stumble, exercise);
  }

  /** The clock does not stop for another screen. But other runs may have been played there. */
  onUncovered(): void {
    if (!this.isLoading) this.track(this.catchUp());
  }

  onWindowHidden(isHidden: boolean): void {
    if (!isHidden) this.onUncovered();
  }

  onClosed(): Promise<void> {
    this.attempt.supply.stop();
    return this.settled();
  }

  /** Resolves when the board that is due is there, and every answer is stored or has failed to be. */
  settled(): Promise<void> {
    return this.work.settled();
  }

  private get words() {
    return CATALOGUES[this.app.language].rush;
  }

  /** With the one on show, the oldest first. */
  private get runs(): RushRun[] {
    const { run } = this.attempt;
    const others = this.others.filter(({ id }) => id !== run?.id);
    return run ? [...others, run].sort((a, b) => a.startedAt - b.startedAt) : others;
  }

  /** The latest run of the kind that was asked for. */
  private get earlierRun(): RushRun | undefined {
    const { givenSeed } = this;
    return this.others.findLast((run) =>
      givenSeed === undefined ? !run.isSeedGiven : run.seed === givenSeed,
    );
  }

  /** A run that a reload or a kill cut off goes on, with the time that is left of it. */
  private async load(): Promise<void> {
    try {
      await this.readOthers();
    } finally {
      this.isLoading = false;
      const latest = this.earlierRun;
      const unfinished = latest && hasTimeLeft(latest, this.app.services.clock.date()) ? latest : undefined;
      const { awaited } = this;
      const asked =
        typeof awaited === "object" ? this.furthest(awaited) : this.others.find(({ id }) => id === awaited);
      const run = asked ?? unfinished;
      if (run) this.takeUp(run);
      else this.prepare();
    }
  }

  /** The run on show may have gone on in another window. */
  private async catchUp(): Promise<void> {
    await this.readOthers();
    const { run } = this.attempt;
    const furthest = run && this.furthest(run);
    if (furthest !== run) this.takeUp(furthest);
  }

  /** The run as it is stored, if that has more answers. */
  private furthest(run: RushRun): RushRun {
    return this.others.find(({ id, answers }) => id === run.id && answers.length > run.answers.length) ?? run;
  }

  private async readOthers(): Promise<void> {
    const damage: string[] = [];
    this.others = await storedRuns(this.app, (found) =>
      damage.push(describeDamage(this.app.messages, found)),
    );
    this.damage = damage;
  }

  private startFresh(): void {
    this.givenSeed = undefined;
    this.takeUp(undefined);
  }

  private takeUp(run: RushRun | undefined): void {
    this.others = this.runs;
    this.attempt.supply.stop();
    this.attempt = this.newAttempt(run);
    this.control = this.newControl();
    this.control.boardMoved();
    if (!this.attempt.isOver) this.prepare();
  }

  private newAttempt(resumed?: RushRun): RushAttempt {
    const { clock, jobs } = this.app.services;
    const supply = new ExerciseSupply(jobs, resumed?.seed ?? this.givenSeed ?? newGameId());
    const isSeedGiven = this.givenSeed !== undefined;
    return new RushAttempt({ clock, supply, resumed, isSeedGiven, onAnswer: (run) => this.onAnswer(run) });
  }

  private onAnswer(run: RushRun): void {
    const stored = this.app.progressWrites.put(RUSH_ANSWERS, ...lastRecordOf(run));
    // Another window may have had the first try at today's, or set a best, since this one was opened.
    const isFirst = run.answers.length === 1;
    this.track(isFirst ? stored.then(() => this.readOthers()) : stored, this.words.notSaved);
    this.failure = undefined;
    if (!this.attempt.isOver) this.prepare();
    const { feedback } = this;
    if (feedback) this.app.happenings.tell({ kind: feedback.isRight ? "right" : "wrong" });
    this.isCelebrationDue = true;
    this.app.onChange();
  }

  /** One control serves a whole run, so the cursor stays where it is from board to board. */
  private newControl(): BoardControl {
    return new BoardControl(this.app, this.attempt);
  }

  /** The board that is due could not be made. */
  private get lacksBoard(): boolean {
    const { supply, index } = this.attempt;
    return this.failure !== undefined && !supply.isAskedFor(index);
  }

  private prepareAgain(): void {
    this.failure = undefined;
    this.prepare();
  }

  private prepare(): void {
    const { supply, index } = this.attempt;
    this.track(supply.prepareFrom(index));
  }

  private track(promise: Promise<unknown>, describeFailure = capital): void {
    void this.work.add(promise, (error) => {
      this.failure = describeFailure(this.app.causeOf(error));
    });
  }
}
