import { isFairMode } from "../../board/modes.js";
import type { CellIndex } from "../../board/size.js";
import { playBack } from "../../game/replay.js";
import type { BoardView } from "../../game/view.js";
import type { Messages } from "../../i18n/en/index.js";
import type { FinishedGame } from "../../session/game-record.js";
import { type Hint, stepCount, WHERE, WHETHER, WHY } from "../../session/hint.js";
import type { Session } from "../../session/session.js";
import type { Caption } from "../../wording/caption.js";
import { describeExplanation } from "../../wording/explanation.js";
import { describeFairGuess } from "../../wording/fair.js";
import { describeHint } from "../../wording/hint.js";
import type { App } from "../app.js";
import { type Remark, showPatternOf, stepOf } from "../board/display.js";

/** Why a game was lost, with the outcome and the language that it was worded for. */
interface LossReason {
  readonly outcome: FinishedGame;
  readonly messages: Messages;
  readonly steps: readonly Caption[];
  /** The board just before the move that lost the game. */
  readonly boardBefore: BoardView;
}

/** A step whose mines are being shown one by one. */
interface Detour {
  /** The hint or the result that the step is from. The detour ends with it. */
  readonly source: Hint | FinishedGame | undefined;
  readonly captions: Caption[];
  at: number;
}

/** Takes the player through a game's hint or, after a loss, the reason for it, one step at a time. */
export class Reasons {
  private readonly app: App;
  private readonly session: Session;
  /** Requests for a step, and the result that they were about, if the game was over. */
  private requests: { readonly about: FinishedGame | undefined; readonly count: number } | undefined;
  /** Kept so that the loss is not played back and worded again for each frame. */
  private lastLossReason: LossReason | undefined;
  private detour: Detour | undefined;

  constructor(app: App, session: Session) {
    this.app = app;
    this.session = session;
  }

  /** The step that is on show. */
  get remark(): Remark | undefined {
    const remark = this.detourStep ?? this.mainStep;
    return remark && { ...remark, canExpand: remark.caption.oneByOne !== undefined };
  }

  /** How often the player has asked for a step since the game began or ended. */
  get timesAsked(): number {
    const { requests, session } = this;
    return requests && requests.about === session.outcome ? requests.count : 0;
  }

  /** Undefined until the review has found the move that lost the game. */
  get loss(): LossReason | undefined {
    const { outcome } = this.session;
    const { messages } = this.app;
    const fatal = outcome?.report?.fatal;
    if (!outcome || !fatal) return undefined;
    const last = this.lastLossReason;
    if (last?.outcome === outcome && last.messages === messages) return last;
    const { replay } = outcome.record;
    const steps = describeExplanation(messages, replay, fatal);
    this.lastLossReason = { outcome, messages, steps, boardBefore: playBack(replay, fatal.index) };
    return this.lastLossReason;
  }

  /** `near` is where the player is looking, for a new hint. */
  showNextStep(near: CellIndex): void {
    const { session, detour } = this;
    if (detour && this.detourStep) {
      detour.at++;
      if (detour.at < detour.captions.length) return;
    }
    this.detour = undefined;
    this.requests = { about: session.outcome, count: this.timesAsked + 1 };
    if (!session.outcome) session.askForHint(near);
  }

  /** Shows this step's mines one by one or, if it has no such form, the page of its pattern. */
  showMore(): void {
    const caption = this.remark?.caption;
    const { outcome, hint } = this.session;
    if (caption?.oneByOne) this.detour = { source: outcome ?? hint, captions: caption.oneByOne(), at: 0 };
    else showPatternOf(this.app, caption);
  }

  private get detourStep(): Remark | undefined {
    const { detour, session } = this;
    const isCurrent = detour && detour.source === (session.outcome ?? session.hint);
    const step = isCurrent ? stepOf(detour.captions, detour.at) : undefined;
    return step && { ...step, isDetour: true };
  }

  /** The reason for a loss waits until it is asked for. */
  private get mainStep(): Remark | undefined {
    const { outcome, hint, setup } = this.session;
    const { messages } = this.app;
    if (outcome) return this.timesAsked > 0 ? stepOf(this.loss?.steps ?? [], this.timesAsked - 1) : undefined;
    if (!hint) return undefined;
    const fairGuess = isFairMode(setup.mode) && describeFairGuess(messages, hint);
    return fairGuess ? { caption: fairGuess } : hintRemark(messages, hint);
  }
}

/** A hint says whether there is a safe move, then where, then each step of why. */
export function hintRemark(messages: Messages, hint: Hint): Remark {
  const caption = describeHint(messages, hint);
  const reasons = stepCount(hint) - WHY;
  if (reasons < 1) return { caption };
  if (hint.step === WHETHER || hint.step === WHERE)
    return { caption, next: hint.step === WHERE ? "why" : "where" };
  return reasons > 1
    ? { caption, step: { number: hint.step - WHY + 1, of: reasons }, next: "step" }
    : { caption };
}
