import { useId, useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { ChartCommand, GroupModel } from "../../app/history/statistics.js";
import { clamp } from "../../base/clamp.js";
import type { Trend, TrendPoint } from "../../history/queries/trend.js";
import { describeTrend, describeValue, type StatsMessages } from "../../wording/stats.js";
import type { PageApp } from "../app.js";
import { Button, OptionBar } from "./controls.js";
import { useRedraw } from "./hooks.js";
import "uplot/dist/uPlot.min.css";

/** The chart is a slider over the wins, so it has a slider's keys, whatever the board's are. */
const KEYS: Readonly<Record<string, ChartCommand>> = {
  ArrowLeft: "previous-win",
  ArrowDown: "previous-win",
  ArrowRight: "next-win",
  ArrowUp: "next-win",
  PageDown: "previous-best",
  PageUp: "next-best",
  Home: "first-win",
  End: "last-win",
  Enter: "review",
};
const DAY_SECONDS = 86_400;

/** A group's wins over their dates. A click opens the nearest; a finger chooses it first, and opens it with a second tap. */
export function TrendChart({
  app,
  messages,
  group,
}: {
  app: PageApp;
  messages: StatsMessages;
  group: GroupModel;
}) {
  const { chart } = group;
  const say = messages.stats.chart;
  const redraw = useRedraw();
  const helpId = useId();
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const isTouch = useRef(false);

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element || !chart) return;
    const made = drawTrend(element, chart.trend, messages, app.language, redraw);
    plot.current = made;
    const sizes = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    sizes.observe(element);
    const themes = new MutationObserver(() => made.redraw(false));
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => {
      sizes.disconnect();
      themes.disconnect();
      made.destroy();
    };
  }, [chart?.trend, app.language]);
  if (!chart) return null;

  const { trend, point } = chart;
  const placeOf = ({ game, value }: TrendPoint) => {
    const { current } = plot;
    if (!current) return { left: 0, top: 0 };
    return {
      left: current.bbox.left / uPlot.pxRatio + current.valToPos(game.startedAt / 1000, "x"),
      top: current.bbox.top / uPlot.pxRatio + current.valToPos(clamp(value, trend.least, trend.most), "y"),
    };
  };
  const marker = placeOf(point);
  const chooseAt = ({ clientX, clientY }: MouseEvent) => {
    const { x = 0, y = 0 } = holder.current?.getBoundingClientRect() ?? {};
    group.chooseNearest((each) => {
      const { left, top } = placeOf(each);
      return Math.hypot(x + left - clientX, y + top - clientY);
    });
    redraw();
  };
  const onClick = (event: MouseEvent) => {
    chooseAt(event);
    if (!isTouch.current || group.chart?.point === point) void group.act("review");
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = KEYS[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    void group.act(action);
    redraw();
  };

  return (
    <div class="trend">
      <div class="trend-heading">
        <OptionBar options={chart.figures} />
        <ul class="trend-key" aria-hidden="true">
          <li class="win">{say.win}</li>
          <li class="median">{say.median(trend.window)}</li>
          <li class="best">{say.best}</li>
        </ul>
      </div>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={messages.stats.figures[trend.figure]}
        aria-describedby={helpId}
        aria-valuemin={1}
        aria-valuemax={trend.points.length}
        aria-valuenow={chart.at + 1}
        aria-valuetext={chart.text}
        onPointerDown={({ pointerType }) => {
          isTouch.current = pointerType === "touch";
        }}
        onPointerMove={(event) => event.pointerType === "mouse" && chooseAt(event)}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={holder} />
        <i style={{ left: `${marker.left}px`, top: `${marker.top}px` }} />
      </div>
      <div class="trend-point">
        <p>{chart.text}</p>
        <Button icon="lens" label={say.open} onClick={() => void group.act("review")} />
      </div>
      <p class="problem" role="alert">
        {group.problem}
      </p>
      <p id={helpId} class="aside">
        {describeTrend(messages, trend)} <span class="trend-keys">{say.keys}</span>
      </p>
    </div>
  );
}

function drawTrend(
  element: HTMLElement,
  { figure, points, least, most }: Trend,
  messages: StatsMessages,
  language: string,
  onDrawn: () => void,
): uPlot {
  const style = getComputedStyle(element);
  const colour =
    (name: string, opacity = "") =>
    () =>
      style.getPropertyValue(name) + opacity;
  const dots = (size: number, fill: () => string): uPlot.Series => ({
    paths: () => null,
    points: { show: true, size, width: 0, fill },
  });
  const axis = {
    stroke: colour("--muted"),
    font: `12px ${style.fontFamily}`,
    ticks: { show: false },
    gap: 2,
  };
  const shown = (value: number) => clamp(value, least, most);
  const [from, to] = [points[0], points[points.length - 1]].map(({ game }) => game.startedAt / 1000);
  const margin = (span: number, atLeast: number) => Math.max(span * 0.04, atLeast);
  const [across, up] = [margin(to - from, 30), margin(most - least, most / 100)];
  // A round time needs no thousandths.
  const tickText = (value: number) =>
    describeValue(messages, figure, value).replace(figure === "time" ? /[.,]?0+ / : /^$/, " ");

  return new uPlot(
    {
      width: element.clientWidth,
      height: element.clientHeight,
      // The last date may be centred on the right edge.
      padding: [8, 30, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { range: [from - across, to + across] }, y: { range: [least - up, most + up] } },
      axes: [
        { ...axis, size: 24, space: 84, grid: { show: false }, values: dateTicks(language) },
        {
          ...axis,
          size: 46,
          space: 36,
          grid: { stroke: colour("--line"), width: 1 },
          values: (_, ticks) => ticks.map(tickText),
        },
      ],
      series: [
        {},
        dots(dotSize(points.length), colour("--accent", points.length > 100 ? "55" : "99")),
        { stroke: colour("--ink"), width: 2, points: { show: false } },
        dots(9, colour("--good")),
      ],
      hooks: { draw: [onDrawn] },
    },
    [
      points.map(({ game }) => game.startedAt / 1000),
      points.map(({ value }) => shown(value)),
      points.map(({ median }) => shown(median)),
      points.map(({ value, isBest }) => (isBest ? shown(value) : null)),
    ],
    element,
  );
}

/** In pixels. The more wins there are, the smaller their dots. */
function dotSize(wins: number): number {
  if (wins > 1000) return 3;
  return wins > 100 ? 4.5 : 7;
}

function datePartsFor(gapSeconds: number): Intl.DateTimeFormatOptions {
  if (gapSeconds >= 28 * DAY_SECONDS) return { year: "numeric", month: "short" };
  if (gapSeconds >= DAY_SECONDS) return { month: "short", day: "numeric" };
  const second = gapSeconds < 60 ? "2-digit" : undefined;
  return { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23", second };
}

/** Dates in the player's language, as coarse as the gaps between the ticks allow. */
function dateTicks(language: string): uPlot.Axis.Values {
  return (_plot, ticks, _axis, _space, gap) => {
    const parts = datePartsFor(gap);
    const format = new Intl.DateTimeFormat(language, parts);
    return ticks.map((tick) => format.format(tick * 1000));
  };
}
