import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cellName } from "../../i18n/caption.js";
import { describeLevel, describeNotes, localDateTime } from "../../i18n/describe-history.js";
import { describeDetails, describeVerdict } from "../../i18n/describe-review.js";
import { describeScore } from "../../i18n/describe-session.js";
import { isMistake } from "../../review/findings.js";
import type { JudgedMove } from "../../review/review.js";
import type { Playback } from "../../session/playback.js";
import type { PlayedGame } from "../../session/services.js";
import type { Wording } from "../wording.js";
import { Figures } from "./controls.js";

interface Props {
  readonly say: Wording;
  readonly game: PlayedGame;
  readonly playback: Playback;
  onSeek(index: number): void;
}

/** The story of a game, beside its board. */
export function Report({ say, game: { summary }, playback: { review, made }, onSeek }: Props) {
  const { words } = say;
  const notes = describeNotes(say, summary);
  const details = useMemo(() => describeDetails(say, summary, review), [say, review]);
  const mistakes = review.moves.filter(isMistake);
  const forced = review.moves.filter(({ verdict }) => verdict === "forced-guess");

  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls. On a phone, scrollIntoView would take the board out of sight.
    const item = current.current;
    item?.parentElement?.scrollTo(0, item.offsetTop - 2 * item.offsetHeight);
  }, [made]);

  const list = (moves: readonly JudgedMove[]) => (
    <ul class="moves">
      {moves.map(({ index, verdict, timeMs, subject, risk, isEstimate }) => (
        <li key={index} ref={index === made ? current : undefined}>
          <button type="button" class={verdict} aria-current={index === made} onClick={() => onSeek(index)}>
            <b>{words.verdicts[verdict]}</b> <span>{cellName(say, summary, subject)}</span>{" "}
            <span>{(isEstimate ? "~" : "") + words.percent(risk)}</span> <span>{words.seconds(timeMs)}</span>
          </button>
        </li>
      ))}
    </ul>
  );

  return (
    <div class="card report">
      <div>
        <h2>{describeVerdict(say, summary, review)}</h2>
        <p class="aside">
          {[describeLevel(say, summary), words.modes[summary.mode], localDateTime(summary.startedAt)].join(
            " · ",
          )}
        </p>
        {notes && <p class="aside">{notes}</p>}
      </div>
      <Figures figures={describeScore(say, review.score)} />
      <div>
        <h3>{say.review.mistakes}</h3>
        {mistakes.length > 0 ? list(mistakes) : <p>{say.review.noMistakes}</p>}
      </div>
      {forced.length > 0 && (
        <div>
          <h3>{say.review.forcedGuesses}</h3>
          {list(forced)}
        </div>
      )}
      <Figures figures={details} look="details" />
    </div>
  );
}
