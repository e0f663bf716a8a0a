import { useState } from "preact/hooks";
import { type ChallengeModel, challengeOf } from "../../app/friends/challenge.js";
import type { Size } from "../../board/size.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp, PageProps } from "../app.js";
import "../styles/challenge.css";
import { Button, Fold } from "../views/controls.js";
import { Icon } from "../views/icons.js";
import { BoardTable } from "./board-table.js";

/** The most cells that the picture of a covered board has across and down. */
const PICTURE_SIZE: Size = { width: 30, height: 16 };

/** A friend's game: who did what, Race and Watch, and everybody's games on that board. */
export function ChallengePage({ app, visit }: PageProps<"challenge">) {
  const model = challengeOf(app, visit);
  const words = CATALOGUES[app.language].friends;
  const { game, table, failure, notice, otherBoards, ownTry } = model;
  return (
    <>
      {game && (
        <section class="card challenge">
          {!ownTry && <CoveredBoard size={game.summary} />}
          <p class="chips">
            {model.details.map((detail) => (
              <span key={detail}>{detail}</span>
            ))}
          </p>
          <h2>{model.headline}</h2>
          <p class="invitation">{model.invitation}</p>
          {model.aboutLink && <p class="aside">{model.aboutLink}</p>}
          <div class="actions">
            {model.canRace && !ownTry && (
              <Button icon="flag" label={model.raceLabel} isPrimary onClick={() => model.race()} />
            )}
            {ownTry && (
              <Button
                icon="share"
                label={model.sendLabel}
                isPrimary
                onClick={() => app.show({ name: "share", game: ownTry.game })}
              />
            )}
            <Button
              icon="play"
              label={words.watch}
              isPrimary={!model.canRace && !ownTry}
              onClick={() => model.watch()}
            />
            {model.canRace && ownTry && (
              <Button icon="again" label={model.raceLabel} onClick={() => model.race()} />
            )}
          </div>
          {model.advice && <p class="aside advice">{model.advice}</p>}
        </section>
      )}
      <div class="challenge-news" role="status">
        {failure && <p class="card problem">{failure}</p>}
        {notice && <p class="aside">{notice}</p>}
      </div>
      {table.length > 0 && (
        <section class="card friends-card">
          <h2>{words.table}</h2>
          <BoardTable app={app} tries={table} />
          {model.leftOut && <p class="aside">{model.leftOut}</p>}
          <Fold title={words.addLinks}>
            <LinkForm app={app} model={model} />
          </Fold>
        </section>
      )}
      {model.isRead && table.length === 0 && (
        <section class="card friends-card">
          <h2>{words.playWithFriends}</h2>
          <p>{words.howToStart}</p>
          <LinkForm app={app} model={model} />
        </section>
      )}
      {otherBoards.length > 0 && (
        <section class="card friends-card">
          <h2>{game ? words.otherBoards : words.boards}</h2>
          <ul class="other-boards">
            {otherBoards.map(({ label, detail, choose }) => (
              <li key={label + detail}>
                <button type="button" onClick={choose}>
                  <span class="names">
                    <b>{label}</b> <bdi class="aside">{detail}</bdi>
                  </span>
                  <Icon name="right" />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** It has the board's shape and nothing else of it. */
function CoveredBoard({ size }: { size: Size }) {
  const width = Math.min(size.width, PICTURE_SIZE.width);
  const height = Math.min(size.height, PICTURE_SIZE.height);
  return (
    <svg class="covered-board" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {Array.from({ length: width * height }, (_, cell) => (
        <rect
          key={cell}
          x={(cell % width) + 0.06}
          y={Math.floor(cell / width) + 0.06}
          width="0.88"
          height="0.88"
          rx="0.18"
        />
      ))}
    </svg>
  );
}

function LinkForm({ app, model }: { app: PageApp; model: ChallengeModel }) {
  const words = CATALOGUES[app.language].friends;
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    await model.add(text);
    if (!model.failure) setText("");
  };
  return (
    <form class="link-form" onSubmit={submit}>
      <label>
        <span class="aside">{words.pasteHere}</span>
        <textarea rows={3} value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <button type="submit" class="button" disabled={text.trim() === ""}>
        <Icon name="plus" />
        {words.add}
      </button>
    </form>
  );
}
