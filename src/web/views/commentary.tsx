import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Commentary, Remark } from "../../app/board/display.js";
import type { CommandName } from "../../app/commands.js";
import { addressOf } from "../../app/screens.js";
import type { Caption } from "../../wording/caption.js";
import type { PageMessages } from "../messages.js";
import { Figures } from "./controls.js";
import { useSlow } from "./hooks.js";
import { Icon, type IconName } from "./icons.js";

interface Props {
  readonly say: PageMessages;
  readonly commentary: Commentary;
  /** Keeps a screen reader quiet, while the words change too fast to be heard. */
  readonly isHushed?: boolean;
  /** Given `hint` for a remark's next step, and `back` to stop waiting. */
  act(action: CommandName): void;
  readonly children?: ComponentChildren;
}

/** All that is said beside a board, to the eye and to a screen reader alike. */
export function CommentaryView({ say, commentary, isHushed, act, children }: Props) {
  const { verdict, offer, notice, remark, legend, asides = [], figures, waiting } = commentary;
  const isSlow = useSlow(waiting !== undefined);
  // While a board is being dealt or made, what they say of it is out of date.
  const shownAsides = waiting && isSlow && !verdict ? [] : asides;
  const look = verdict || remark ? "aside" : "remark";
  const box = useRef<HTMLDivElement>(null);
  // On a phone the words may scroll, and each step is read from its start.
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [remark?.caption.text]);
  return (
    <div
      class={remark ? "commentary has-remark" : "commentary"}
      aria-live={isHushed ? "off" : "polite"}
      ref={box}
    >
      {verdict && (
        <p class={`${verdict.title ? "verdict" : "judged"} ${verdict.tone}`}>
          {verdict.title && <strong>{verdict.title}</strong>} <span>{verdict.text}</span>
        </p>
      )}
      {offer && (
        <button type="button" class="link next-step" onClick={() => act(offer.action)}>
          {offer.label}
          <Icon name="right" />
        </button>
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
      {remark && <RemarkLine say={say} remark={remark} act={act} />}
      {notice && <p class={`${look} notice`}>{notice}</p>}
      {legend && <p class={look}>{legend}</p>}
      {shownAsides.map((text) => (
        <p class={look} key={text}>
          {text}
        </p>
      ))}
      {figures && <Figures figures={figures} look={figures.length === 1 ? "figures single" : "figures"} />}
      {children}
    </div>
  );
}

function RemarkLine({
  say,
  remark,
  act,
}: {
  say: PageMessages;
  remark: Remark;
  act(action: CommandName): void;
}) {
  const { hint, proofs } = say;
  const { caption, next, canExpand } = remark;
  const button = nextButton(say, remark);
  return (
    <>
      <p class="remark">
        <CaptionText caption={caption} />{" "}
        {canExpand ? (
          <button type="button" class="link more" onClick={() => act("pattern")}>
            {hint.oneByOne}
          </button>
        ) : (
          caption.pattern && (
            <a class="link more" href={addressOf({ name: "pattern", pattern: caption.pattern })}>
              {hint.aboutPattern(proofs.patterns[caption.pattern])}
            </a>
          )
        )}
      </p>
      {next && (
        <button type="button" class="link next-step" onClick={() => act("hint")}>
          {button.label}
          <Icon name={button.icon} />
        </button>
      )}
    </>
  );
}

/** The button says what a press will show, and not what is on show. */
export function nextButton(
  { web, explanation }: PageMessages,
  { step, next, isDetour }: Remark,
): { label: string; icon: IconName } {
  if (step && step.number < step.of) return { label: web.step(step.number + 1, step.of), icon: "right" };
  if (next === "safe-move") return { label: explanation.showSafeMove, icon: "right" };
  if (next === "step" && !isDetour) return { label: web.explainAgain, icon: "again" };
  return { label: next === "where" ? web.showWhere : web.showWhy, icon: "right" };
}

/** A line must not break inside a pattern's name, such as 1-2-1. */
function withNamesWhole(text: string): ComponentChildren {
  return text
    .split(/(\d(?:-\d)+)/)
    .map((part, at) => (at % 2 ? <span style={{ whiteSpace: "nowrap" }}>{part}</span> : part));
}

/** The eye gets the words that point at the drawing, and a screen reader those that name the cells. */
export function CaptionText({ caption: { text, pointing } }: { caption: Caption }) {
  if (!pointing || pointing === text) return <span>{withNamesWhole(text)}</span>;
  return (
    <>
      <span aria-hidden="true">{withNamesWhole(pointing)}</span>
      <span class="unseen">{text}</span>
    </>
  );
}
