import { describeHint } from "../../i18n/describe-hint.js";
import { describeLoss } from "../../i18n/describe-review.js";
import {
  describeNotice,
  describeScore,
  describeStanding,
  describeStart,
} from "../../i18n/describe-session.js";
import type { FinishedGame } from "../../session/game-record.js";
import { type Hint, stepCount, WHERE, WHETHER, WHY } from "../../session/hint.js";
import type { Session } from "../../session/session.js";
import type { Wording } from "../wording.js";
import { Figures } from "./controls.js";
import { useSlow } from "./hooks.js";
import { type Remark, RemarkLine, useLesson } from "./lesson.js";

/** What there is to say about the board as it stands. */
export function useRemark(say: Wording, session: Session, askForHint: () => void): Remark {
  const { phase, setup, hint, odds, outcome } = session;
  const lesson = useLesson(say, outcome?.record.replay, outcome?.conclusion?.fatal);
  if (outcome) return lesson;
  if (phase === "paused") return { text: say.play.paused };
  if (phase !== "playing") {
    const marks = setup.start === undefined ? undefined : new Map([[setup.start, "start" as const]]);
    return { text: describeStart(say, setup), marks };
  }
  if (hint) {
    const label = nextHintStep(say, hint);
    return { ...describeHint(say, hint), next: label === undefined ? undefined : { label, act: askForHint } };
  }
  return session.showsOdds ? { text: odds?.exact === false ? say.play.estimated : say.web.oddsMeaning } : {};
}

function nextHintStep({ web }: Wording, hint: Hint): string | undefined {
  const reasons = stepCount(hint) - WHY;
  if (reasons < 1) return undefined;
  if (hint.step === WHETHER) return web.showWhere;
  if (hint.step === WHERE) return web.showWhy;
  return reasons > 1 ? web.step(hint.step - WHY + 1, reasons) : undefined;
}

/** All that is said under the board, to the eye and to a screen reader alike. */
export function Commentary({ say, session, remark }: { say: Wording; session: Session; remark: Remark }) {
  const { phase, outcome } = session;
  const isDealing = phase === "dealing";
  const isSlow = useSlow(isDealing || session.isThinking);
  const notice = describeNotice(say, session);
  return (
    <div class="commentary" aria-live="polite">
      {outcome && <Verdict say={say} outcome={outcome} />}
      {isSlow ? (
        <p class="remark">
          {isDealing ? say.play.dealing : say.play.thinking}{" "}
          <progress value={(isDealing && session.progress) || undefined} aria-hidden="true" />{" "}
          <button type="button" class="link" onClick={() => session.cancel()}>
            {say.web.cancel}
          </button>
        </p>
      ) : (
        <RemarkLine {...remark} />
      )}
      {notice && notice !== remark.text && <p class="aside">{notice}</p>}
      {outcome && <Figures figures={describeScore(say, outcome.score)} />}
    </div>
  );
}

function Verdict({ say, outcome }: { say: Wording; outcome: FinishedGame }) {
  const { score, record, conclusion } = outcome;
  const fatal = conclusion?.fatal;
  return (
    <p class={`verdict ${score.result}`}>
      <strong>{score.result === "won" ? say.play.won : say.play.lost}</strong>{" "}
      <span>{fatal ? describeLoss(say, record.summary, fatal) : describeStanding(say, outcome)}</span>
    </p>
  );
}
