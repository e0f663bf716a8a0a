import { useEffect, useMemo } from "preact/hooks";
import { KeepChoice } from "../../app/review/keep-choice.js";
import type { PlayedGame } from "../../history/record.js";
import type { PageApp } from "../app.js";
import { Button } from "./controls.js";

/** Draws nothing for a game that is in the history. */
export function KeepGame({ app, game }: { app: PageApp; game: PlayedGame }) {
  const model = useMemo(() => new KeepChoice(app, game), [game]);
  useEffect(() => void model.load(), [model]);
  if (!model.notice) return null;
  return (
    <div class="card actions keep-game">
      <p role="status">{model.notice}</p>
      {model.choices.map(({ label, choose }) => (
        <Button key={label} icon="plus" label={label} onClick={choose} />
      ))}
    </div>
  );
}
