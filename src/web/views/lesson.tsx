import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../game/replay.js";
import { describeLesson } from "../../i18n/describe-review.js";
import type { JudgedMove } from "../../review/review.js";
import type { Marks } from "../board/grid.js";
import type { Wording } from "../wording.js";
import { Icon } from "./icons.js";

/** Words under the board, the cells that they pick out, and the way to what follows them. */
export interface Remark {
  readonly text?: string;
  readonly marks?: Marks;
  readonly next?: { readonly label: string; act(): void };
}

/** What there was to see before a move, a step at a time. */
export function useLesson(say: Wording, replay?: Replay, move?: JudgedMove): Remark {
  const captions = useMemo(
    () => (replay && move?.lesson ? describeLesson(say, replay, move) : []),
    [say, move],
  );
  const [place, setPlace] = useState({ captions, step: 0 });
  const step = place.captions === captions ? place.step : 0;
  const next = {
    label: say.web.step(step + 1, captions.length),
    act: () => setPlace({ captions, step: (step + 1) % captions.length }),
  };
  return { ...captions.at(step), next: captions.length > 1 ? next : undefined };
}

export function RemarkLine({ text, next }: Remark) {
  if (!text) return null;
  return (
    <p class="remark">
      {text}{" "}
      {next && (
        <button type="button" class="link" onClick={next.act}>
          {next.label}
          <Icon name="right" />
        </button>
      )}
    </p>
  );
}
