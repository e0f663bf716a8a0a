import type { ComponentChildren } from "preact";
import type { KeyAction } from "../../app/actions.js";
import type { Commentary, Remark } from "../../app/display.js";
import type { Wording } from "../wording.js";
import { Figures } from "./controls.js";
import { useSlow } from "./hooks.js";
import { Icon } from "./icons.js";

interface Props {
  readonly say: Wording;
  readonly commentary: Commentary;
  /** Keeps a screen reader quiet, while the words change too fast to be heard. */
  readonly isHushed?: boolean;
  /** Given `hint` for a remark's next step, and `back` to stop waiting. */
  act(action: KeyAction): void;
  readonly children?: ComponentChildren;
}

/** All that is said beside a board, to the eye and to a screen reader alike. */
export function CommentaryView({ say, commentary, isHushed, act, children }: Props) {
  const { verdict, notice, remark, asides = [], figures, waiting } = commentary;
  const isSlow = useSlow(waiting !== undefined);
  return (
    <div class="commentary" aria-live={isHushed ? "off" : "polite"}>
      {verdict && (
        <p class={`${verdict.title ? "verdict" : "judged"} ${verdict.tone}`}>
          {verdict.title && <strong>{verdict.title}</strong>} <span>{verdict.text}</span>
        </p>
      )}
      {waiting && isSlow && (
        <p class="remark">
          {waiting.text} <progress value={waiting.fraction || undefined} aria-hidden="true" />{" "}
          {!verdict && (
            <button type="button" class="link" onClick={() => act("back")}>
              {say.web.cancel}
            </button>
          )}
        </p>
      )}
      {remark && <RemarkLine say={say} remark={remark} onNext={() => act("hint")} />}
      {[notice, ...asides].map(
        (text) =>
          text && (
            <p class={verdict || remark ? "aside" : "remark"} key={text}>
              {text}
            </p>
          ),
      )}
      {figures && <Figures figures={figures} />}
      {children}
    </div>
  );
}

function RemarkLine({
  say: { web },
  remark: { caption, step, next },
  onNext,
}: {
  say: Wording;
  remark: Remark;
  onNext(): void;
}) {
  return (
    <p class="remark">
      {caption.drawing ? (
        <>
          <span aria-hidden="true">{caption.drawing.text}</span>
          <span class="unseen">{caption.text}</span>
        </>
      ) : (
        caption.text
      )}{" "}
      {next && (
        <button type="button" class="link" onClick={onNext}>
          {step ? web.step(step.number, step.of) : next === "where" ? web.showWhere : web.showWhy}
          <Icon name="right" />
        </button>
      )}
    </p>
  );
}
