import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { type ContinuedPosition, withSidesContinued } from "../../formats/position/cut-off.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { capital } from "../../i18n/capital.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Advice } from "../../jobs/advice.js";
import type { Examination } from "../../jobs/examine.js";
import type { JobInput, JobName, JobOutput } from "../../jobs/jobs.js";
import { JobSlot } from "../../jobs/slot.js";
import { sidesAt } from "../../picture/grid.js";
import { nextStep } from "../../session/hint.js";
import type { Analysis } from "../../solver/analyse.js";
import type { Step } from "../../solver/proofs/argument.js";
import { describeArgument } from "../../wording/argument.js";
import { type Caption, cellName, inBothForms, marking, sentences } from "../../wording/caption.js";
import type { App } from "../app.js";
import { type Commentary, type Remark, stepOf } from "../board/display.js";
import { hintRemark } from "../play/reasons.js";

/** A cell that the player has asked about. */
interface CellQuestion {
  readonly cell: CellIndex;
  /** The value of `turns` when it was asked, from which its steps are counted. */
  readonly turn: number;
  /** Undefined until they are worked out, and empty if nothing is proven of the cell. */
  steps?: readonly Step[];
}

/** What the solver says of one position, a step at a time, so that nothing is told before it is asked for. */
export class SolverAnswer {
  /** How often the player has asked for more. */
  turns = 0;
  private readonly app: App;
  private readonly onChange: () => void;
  readonly marked: MarkedPosition;
  /** The position with a line of cells past each side that is cut off. */
  readonly shown: ContinuedPosition;
  private examination: Examination | undefined;
  private failure: unknown;
  private hintStep = 0;
  /** The cell that the player asked about, which takes the hint's place. */
  private asked: CellQuestion | undefined;
  /** Handed on from each answer to the next, so that an edit replaces the work on the position before it. */
  private readonly solving: JobSlot;
  /** Resolves when the solver has nothing more to do. */
  settled: Promise<void> = Promise.resolve();
  private isReplaced = false;
  /** Whether the player stopped the solver before it had an answer. */
  private isStopped = false;

  constructor(app: App, marked: MarkedPosition, onChange: () => void, previous?: SolverAnswer) {
    this.onChange = onChange;
    this.app = app;
    this.marked = marked;
    this.shown = withSidesContinued(marked, { keepsNames: true });
    this.solving = previous?.solving ?? new JobSlot(app.services.jobs);
    if (previous) previous.isReplaced = true;
    this.queue(() => this.examine());
  }

  get isThinking(): boolean {
    return this.solving.isBusy;
  }

  get analysis(): Analysis | undefined {
    return this.examination?.kind === "possible" ? this.examination.analysis : undefined;
  }

  /** Whether the position is impossible because of a number on an edge, past which the board might go on. */
  get mayBePart(): boolean {
    const { examination, shown } = this;
    if (examination?.kind !== "impossible") return false;
    return examination.clues.some((clue) => sidesAt(shown.position, clue).length > 0);
  }

  needsTotal(showsOdds: boolean): boolean {
    const { examination, shown, analysis, asked } = this;
    if (examination?.kind === "impossible") return examination.involvesTotal;
    if (!examination || shown.outside.length > 0 || analysis?.chances || this.isFinished) return false;
    return showsOdds || examination.advice.kind === "guess" || asked?.steps?.length === 0;
  }

  /** Starts the solver again if it was stopped or has failed, since the player wants its answer after all. */
  resume(): void {
    if (this.examination || this.isThinking) return;
    this.isStopped = false;
    this.failure = undefined;
    this.queue(() => this.examine());
  }

  next(): void {
    const { examination, asked } = this;
    this.resume();
    this.turns++;
    if (asked?.steps?.length) return;
    this.asked = undefined;
    if (examination?.kind !== "possible") return;
    const { advice } = examination;
    this.hintStep = advice.kind === "guess" ? 1 : nextStep(this.hint(advice)).step;
  }

  askAbout(cell: CellIndex): void {
    const { position, flags } = this.shown;
    if (position.clues[cell] !== COVERED) {
      if (this.examination) this.dismiss();
      return;
    }
    const asked: CellQuestion = { cell, turn: ++this.turns };
    this.asked = asked;
    this.isStopped = false;
    this.failure = undefined;
    this.queue(async () => {
      await this.examine();
      if (this.asked !== asked || this.isReplaced) return;
      const { safe = [], mined = [] } = this.analysis ?? {};
      const isProven = safe.includes(cell) || mined.includes(cell);
      asked.steps = isProven ? await this.solve("explainCell", { position, flags, cell }) : [];
    });
  }

  /** Stops the solver, and goes back to the first step. */
  dismiss(): void {
    this.isStopped = !this.examination;
    this.solving.cancel();
    this.asked = undefined;
    this.turns = 0;
    this.hintStep = 0;
  }

  /** What to mark on the board. */
  caption(showsOdds: boolean): Caption | undefined {
    const { examination, analysis } = this;
    if (examination?.kind === "impossible") return { text: "", marks: marking({ clue: examination.clues }) };
    const caption = this.remark?.caption;
    if (!showsOdds || !analysis || analysis.chances || caption?.marks.size) return caption;
    // Without a total there are no odds, but what is proven can still be shown.
    return { text: "", marks: marking({ mine: analysis.mined, safe: analysis.safe }) };
  }

  commentary(showsOdds: boolean): Commentary {
    const { app, examination, failure, shown } = this;
    const { play } = app.messages;
    const say = CATALOGUES[app.language].analysis;
    if (failure) return { notice: app.describeFailure(failure) };
    if (this.isStopped) return { notice: say.stopped };
    if (examination?.kind === "impossible") {
      const verdict = { tone: "bad", text: capital(examination.why[app.language]) } as const;
      return { verdict, asides: this.mayBePart ? [say.perhapsPart] : [] };
    }
    const asides = [
      this.hintsPastCut && say.pastTheCut,
      shown.outside.length > 0 && (showsOdds ? say.noOddsWhenCutOff : say.cutOffMeaning),
      showsOdds && this.analysis?.exact === false && play.estimated,
    ].filter((text) => typeof text === "string");
    return { remark: this.remark, asides, waiting: this.isThinking ? { text: play.thinking } : undefined };
  }

  private get hintsPastCut(): boolean {
    const advice = this.examination?.kind === "possible" ? this.examination.advice : undefined;
    const isShown = !this.asked && this.hintStep > 0;
    return isShown && advice?.kind === "safe" && this.shown.outside.includes(advice.cell);
  }

  private get remark(): Remark | undefined {
    const { app, examination, asked, shown } = this;
    if (examination?.kind !== "possible") return undefined;
    if (asked) return this.cellRemark(asked, examination.analysis);
    const { advice, analysis } = examination;
    const say = CATALOGUES[app.language].analysis;
    const plainly = (text: string): Remark => ({ caption: { text, marks: new Map() } });
    if (advice.kind === "safe") return hintRemark(app.messages, this.hint(advice));
    if (this.isFinished) return plainly(say.finished);
    if (!analysis.exact && !analysis.chances) return plainly(say.tooHard);
    if (shown.outside.length > 0) return plainly(say.nothingInThisPart);
    if (!analysis.chances) return plainly(say.nothingWithoutTotal);
    if (this.hintStep > 0) return hintRemark(app.messages, this.hint(advice));
    return { ...plainly(analysis.exact ? app.messages.hint.noSafeMove : say.tooHard), next: "where" };
  }

  private cellRemark({ cell, steps, turn }: CellQuestion, analysis: Analysis): Remark | undefined {
    const { messages, language } = this.app;
    const { position } = this.shown;
    if (!steps) return undefined;
    const say = CATALOGUES[language].analysis;
    const about = (word: (name: string | undefined) => string) =>
      inBothForms((namesCells) => word(namesCells ? cellName(messages, position, cell) : undefined));

    if (steps.length === 0) {
      const chance = analysis.chances?.[cell];
      const forms = about((name) =>
        sentences(
          chance === undefined ? say.undecided(name) : say.chance(name, messages.words.percent(chance)),
          !analysis.exact && messages.play.estimated,
        ),
      );
      return { caption: { ...forms, marks: marking({ guess: [cell] }) } };
    }
    // The answer comes first, and the reasons follow for a player who asks why.
    const stepsAsked = this.turns - turn;
    if (stepsAsked > 0) return stepOf(describeArgument(messages, position, steps), stepsAsked - 1);
    const caption = analysis.safe.includes(cell)
      ? { ...about(messages.hint.safeAt), marks: marking({ safe: [cell] }) }
      : { ...about(say.isMine), marks: marking({ mine: [cell] }) };
    return { caption, next: "why" };
  }

  /** Whether every covered cell is a proven mine. */
  private get isFinished(): boolean {
    const { clues } = this.shown.position;
    return clues.filter((clue) => clue === COVERED).length === this.analysis?.mined.length;
  }

  private hint(advice: Advice) {
    return { position: this.shown.position, advice, step: this.hintStep };
  }

  /** Solves the position, unless that is done already or there is nothing on the board. */
  private async examine(): Promise<void> {
    const { position } = this.shown;
    if (this.examination || position.clues.every((clue) => clue === COVERED)) return;
    const near = Math.floor(position.height / 2) * position.width + Math.floor(position.width / 2);
    this.examination = await this.solve("examine", { marked: this.marked, near });
  }

  /** Does this work after the work before it, since a cell can be explained only once the position is solved. */
  private queue(work: () => Promise<void>): void {
    this.settled = this.settled.then(async () => {
      if (this.isReplaced) return;
      await work().catch((error: unknown) => {
        this.failure = error;
      });
      this.onChange();
    });
  }

  private solve<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobOutput<Name> | undefined> {
    const output = this.solving.runNext(name, input);
    this.onChange();
    return output;
  }
}
