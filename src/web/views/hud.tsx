import { useLayoutEffect } from "preact/hooks";
import { describeSetup } from "../../i18n/describe-session.js";
import type { Session } from "../../session/session.js";
import type { Wording } from "../wording.js";
import { useRedraw } from "./hooks.js";
import { Icon } from "./icons.js";

interface Props {
  readonly say: Wording;
  readonly session: Session;
}

/** The line above the board: mines left, what is being played, and the clock. */
export function Hud({ say, session, onChoose }: Props & { onChoose(): void }) {
  const [board, mode] = describeSetup(say, session.setup);
  return (
    <div class="hud">
      <p class="counter mines-left">
        <Icon name="flag" />
        <span class="unseen">{say.play.minesLeft} </span>
        <b>{session.board.minesLeft}</b>
      </p>
      <button
        type="button"
        class="button setup"
        title={say.web.actions.choose}
        aria-haspopup="dialog"
        onClick={onChoose}
      >
        <span>
          <b>{board}</b> <span>{mode}</span>
        </span>
        <Icon name="down" />
      </button>
      <Clock say={say} session={session} />
    </div>
  );
}

function Clock({ say, session: { elapsedMs, phase } }: Props) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer = phase === "playing" ? setTimeout(redraw, 1000 - (elapsedMs % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <p class="counter clock">
      <span class="unseen">{say.play.figures.time} </span>
      <b role="timer">{Math.floor(elapsedMs / 1000)}</b>
      <Icon name="clock" />
    </p>
  );
}
