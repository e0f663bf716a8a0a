import { useLayoutEffect } from "preact/hooks";
import type { Race } from "../../app/friends/race.js";
import type { PageApp } from "../app.js";
import "../styles/race.css";
import { useRedraw } from "../views/hooks.js";

const REDRAW_MS = 200;

/** A bar each for the player and the rival. */
export function RaceLanes({ app, race }: { app: PageApp; race: Race }) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer = app.games.session.phase === "playing" ? setTimeout(redraw, REDRAW_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <div class="race-lanes" data-off={!race.isOn || undefined}>
      {race.lanes().map(({ name, percent, progress, hasHitMine }, lane) => (
        <div key={lane} class={lane === 0 ? "lane own" : "lane"} data-hit={hasHitMine || undefined}>
          <bdi>{name}</bdi>
          <span class="track" aria-hidden="true">
            <span style={{ width: `${percent}%` }} />
          </span>
          <span class="percent">{progress}</span>
        </div>
      ))}
    </div>
  );
}
