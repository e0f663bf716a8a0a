import { useLayoutEffect } from "preact/hooks";
import type { CommandName } from "../../app/commands.js";
import type { Race } from "../../app/friends/race.js";
import { type PlayModel, playModel } from "../../app/play/model.js";
import { addressOf } from "../../app/screens.js";
import type { PageApp } from "../app.js";
import { Board } from "../board/board.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";
import { loadLook } from "../feel/use-feel.js";
import { CommentaryView } from "./commentary.js";
import { Button, CommandButton, PositionLinks } from "./controls.js";
import { useLoaded, useRedraw } from "./hooks.js";
import { Icon } from "./icons.js";

const IN_A_FRAME: readonly CommandName[] = ["new", "hint"];

export function PlayPage({ app }: { app: PageApp }) {
  const { say } = app;
  const model = playModel(app);
  const { control, picture, commentary } = model;
  const { phase, outcome } = model.session;

  // Once a shared board is begun, a reload must go on with it and not start it again.
  useLayoutEffect(() => {
    const { current } = app.navigation;
    if (current.screen.name !== "play" || phase === "ready" || phase === "dealing") return;
    current.ask({ name: "play" });
    app.addressBar.follow();
  }, [phase, model]);

  const toggleFlagMode = () => {
    control.isFlagMode = !control.isFlagMode;
    app.onChange();
  };
  // The challenge's dialog has the board's code too, so only the key is left of that command.
  const commands = model.commands.filter(({ action }) =>
    IS_EMBEDDED ? IN_A_FRAME.includes(action) : action !== "code",
  );
  return (
    <>
      <div class="card field game" data-phase={phase} data-flag-mode={control.isFlagMode || undefined}>
        <Hud app={app} model={model} />
        {model.race && <Lanes app={app} race={model.race} />}
        {/* A race leaves the board less room, so it is fitted again. */}
        <Board
          key={model.race ? "race" : "alone"}
          app={app}
          picture={picture}
          commentary={commentary}
          control={control}
          view={app.playView}
          onKey={({ name, action, pageRows }) => model.key(name, action, pageRows)}
        >
          {phase === "paused" && (
            <div class="veil">
              <Button
                icon="play"
                label={say.play.menu.continue}
                isPrimary
                onClick={() => model.act("pause")}
              />
            </div>
          )}
        </Board>
      </div>
      <CommentaryView
        say={say}
        commentary={{
          ...commentary,
          asides: phase === "paused" ? [say.play.paused] : commentary.asides,
        }}
        act={(action) => model.act(action)}
      >
        {model.offersCourse && (
          <>
            {phase === "playing" && <p class="aside">{say.play.rules}</p>}
            <a class="aside" href={addressOf({ name: "lesson" })}>
              {say.play.courseOffer}
            </a>
          </>
        )}
        {(phase === "paused" || (phase === "playing" && commentary.remark)) && (
          <PositionLinks app={app} act={(action) => model.act(action)} />
        )}
        {outcome && model.race?.isOn && !commentary.remark && (
          <button type="button" class="link site-only" onClick={() => model.race?.showTable()}>
            {model.race.tableLabel}
          </button>
        )}
      </CommentaryView>
      <div class="toolbar">
        {commands.map((command) => (
          <CommandButton
            key={command.action + !outcome}
            app={app}
            command={command}
            act={(action) => model.act(action)}
          />
        ))}
        {!outcome && (
          <Button icon="flag" label={say.web.flagMode} isOn={control.isFlagMode} onClick={toggleFlagMode} />
        )}
      </div>
    </>
  );
}

function Lanes(props: { app: PageApp; race: Race }) {
  const { value } = useLoaded(() => import("../friends/race-lanes.js"), []);
  // Its room is taken at once, so that the board does not move when the bars have loaded.
  return <div class="race-room">{value && <value.RaceLanes {...props} />}</div>;
}

/** The line above the board: mines left, what is being played, and the clock. */
function Hud({ app: { say, preferences }, model }: { app: PageApp; model: PlayModel }) {
  const { session, seconds } = model;
  const [board, mode] = model.title;
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer =
      session.phase === "playing" ? setTimeout(redraw, 1000 - (session.elapsedMs % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  const isClassic = preferences.look === "classic";
  const { value: looks } = useLoaded(() => loadLook(preferences), [preferences.look]);
  const classic = isClassic ? looks : undefined;
  const numberLook = classic ? "unseen" : undefined;
  return (
    <div class={isClassic ? "hud classic" : "hud"}>
      <p class="counter mines-left">
        {classic ? <classic.DigitalNumber value={session.board.minesLeft} /> : <Icon name="flag" />}
        <span class="unseen">{say.play.minesLeft} </span>
        <b class={numberLook}>{session.board.minesLeft}</b>
      </p>
      <button
        type="button"
        class="button setup"
        title={say.play.actions.choose}
        aria-haspopup="dialog"
        onClick={() => model.act("choose")}
      >
        <span>
          <b>{board}</b> <span>{mode}</span>
        </span>
        <Icon name="down" />
      </button>
      {classic && <classic.FaceButton say={say} model={model} />}
      {seconds !== undefined && (
        <p class="counter clock">
          <span class="unseen">{say.play.figures.time} </span>
          <b class={numberLook} role="timer">
            {seconds}
          </b>
          {classic ? <classic.DigitalNumber value={seconds} /> : <Icon name="clock" />}
        </p>
      )}
    </div>
  );
}
