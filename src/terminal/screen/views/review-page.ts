import { describeDetails, describeMove, describeVerdict } from "../../../i18n/describe-review.js";
import { describeScore } from "../../../i18n/describe-session.js";
import { isMistake } from "../../../review/findings.js";
import type { Playback } from "../../../session/playback.js";
import { BOLD } from "../tty/style.js";
import type { Host } from "../view.js";
import { definitions, paragraph } from "./lines.js";
import { Page } from "./page.js";

/** A game's review in words and figures. The replay has the boards. */
export function reviewPage(host: Host, { replay, review, stops }: Playback): Page {
  const { messages, theme } = host;
  const figures = [
    ...describeScore(messages, review.score),
    ...describeDetails(messages, replay.layout, review),
  ];
  return new Page(host, messages.review.title, (canvas) => [
    ...paragraph(canvas, describeVerdict(messages, replay.layout, review), BOLD),
    [],
    ...definitions(canvas, figures, theme.faint),
    [],
    ...stops.flatMap((move) =>
      paragraph(canvas, describeMove(messages, replay.layout, move), isMistake(move) ? theme.bad : undefined),
    ),
  ]);
}
