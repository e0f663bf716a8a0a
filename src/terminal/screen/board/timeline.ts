import type { ReviewModel } from "../../../app/review/model.js";
import type { KeyMoment } from "../../../app/review/story.js";
import type { Theme } from "../look/themes.js";
import type { Area, Canvas } from "../tty/canvas.js";
import type { PanelEntry } from "./panel.js";

const SIGNS: Readonly<Record<KeyMoment["kind"], string>> = {
  blunder: "✗",
  "needless-guess": "✗",
  "forced-guess": "?",
  slow: "+",
  wasted: "+",
};

/** What the signs on the timeline mean, and how many there are of each. Mistakes are counted even if there is none. */
export function timelineLegend({ say, story, stops }: ReviewModel): PanelEntry[] {
  const entryFor = (kind: KeyMoment["kind"], name: string): PanelEntry[] => {
    const count = stops.filter((stop) => stop.kind === kind).length;
    return count > 0 ? [{ text: `${SIGNS[kind]} ${name}`, value: `${count}` }] : [];
  };
  return [
    { text: `${SIGNS.blunder} ${say.sections.mistakes}`, value: `${story?.mistakes.length ?? ""}` },
    ...entryFor("forced-guess", say.badLuck),
    ...entryFor("slow", say.slowMoments),
    ...entryFor("wasted", say.wastedClicks),
  ];
}

/** A game's length as a line, with its stops and the present marked. A click goes to that moment. */
export function drawTimeline(canvas: Canvas, theme: Theme, area: Area, model: ReviewModel): void {
  const { playback, stops } = model;
  const last = area.width - 1;
  const placeOf = (timeMs: number) => Math.round((timeMs / Math.max(playback.durationMs, 1)) * last);
  const now = placeOf(playback.timeMs);
  canvas.write(area.x, area.y, "─".repeat(area.width), theme.faint);
  canvas.write(area.x, area.y, `${"━".repeat(now)}●`, theme.key);
  for (const { timeMs, kind } of stops) {
    const place = placeOf(timeMs);
    const sign = SIGNS[kind];
    const style = sign === "+" ? theme.warning : theme.bad;
    canvas.write(area.x + place, area.y, sign, place === now ? theme.selected : style);
  }

  const seek = (place: number) => {
    const stop = stops.find(({ timeMs }) => placeOf(timeMs) === place);
    if (stop) playback.seekMove(stop.index);
    else playback.seekTime((place / last) * playback.durationMs);
  };
  canvas.buttons.push({ ...area, click: ({ x }) => model.change(() => seek(x)) });
}
