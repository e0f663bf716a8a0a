import type { GameFilter } from "../../../history/filter.js";
import type { GameSummary } from "../../../history/record.js";
import { statistics } from "../../../history/stats.js";
import type { Findings } from "../../../review/verdict.js";
import { statsLines } from "../../reports/stats.js";
import { BOLD } from "../tty/style.js";
import type { Host, View } from "../view.js";
import { linesMoved, Scroller, WHEEL_LINES } from "./scroller.js";

const TOP = 2;

/** History's third tab. */
export function statsTab(
  host: Host,
  { games }: { readonly games: readonly GameSummary[]; readonly filter: GameFilter },
): View {
  const scroller = new Scroller();
  let stats: ReturnType<typeof statistics> | undefined;
  void host.store
    .findings()
    .catch(() => new Map<string, Findings>())
    .then((findings) => {
      stats = statistics(games, findings);
      host.onChange();
    });
  return {
    draw(canvas) {
      const lines = stats
        ? statsLines(host.messages, stats, { width: canvas.width - 4, hasCharts: true })
        : [];
      const x = canvas.leftToCentre(
        lines.reduce((widest, line) => Math.max(widest, canvas.measure(line)), 0),
      );
      for (const index of scroller.show(canvas, host.theme, TOP, canvas.height - 1, lines.length)) {
        canvas.write(
          x,
          TOP + index - scroller.top,
          lines[index],
          lines[index].startsWith(" ") ? undefined : BOLD,
        );
      }
    },
    offers: () => [scroller.overflows && [["up", "down"], host.say.keys.scroll]],
    press: ({ action }) => scroller.move(linesMoved(action, scroller.height)),
    scroll: (_, down) => scroller.move(down * WHEEL_LINES),
  };
}
