import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RushModel } from "../../app/rush/model.js";
import type { RushFigure, RushResult } from "../../app/rush/result.js";
import type { SecondLook } from "../../app/rush/second-look.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { actionOf, keyName } from "../keys.js";
import { ChatLine } from "./chat-line.js";
import { CommentaryView } from "./commentary.js";
import { Button, CommandButton, Figures, IconButton } from "./controls.js";
import { useListener } from "./hooks.js";
import { Icon } from "./icons.js";

interface Props {
  readonly app: PageApp;
  readonly model: RushModel;
  readonly result: RushResult;
}

const pairsOf = (figures: readonly RushFigure[]) =>
  figures.map(({ label, value }) => [label, value] as const);

export function RushOutcome({ app, model, result }: Props) {
  const words = CATALOGUES[app.language].rush;
  const { heading, score, standing, isNewBest, figures, stumbles } = result;
  const summary = useRef<HTMLElement>(null);
  // The board that had the focus is gone, and a screen reader must hear the result.
  useLayoutEffect(() => summary.current?.focus({ preventScroll: true }), []);
  // Not sooner: a board clears any confetti as it leaves the page.
  useEffect(() => model.celebrate(), []);
  useListener("keydown", (event) => {
    const name = keyName(event);
    const isForControl = event.target instanceof Element && event.target.closest("button, a, input, dialog");
    const action = name && actionOf(app.keys, name, event);
    if (!name || !action || event.repeat || app.dialog || (isForControl && action === "open")) return;
    if (model.key(name, action, 0)) event.preventDefault();
  });
  const commands = model.commands.filter(({ action }) => action !== "show-stumbles");
  const [again, practise] = commands.map((command) => (
    <CommandButton key={command.action} app={app} command={command} act={(action) => model.act(action)} />
  ));
  const { friends } = CATALOGUES[app.language];
  const forClass = { title: friends.forClass, meaning: friends.drillHow, link: model.link };
  return (
    <div class="rush-outcome" data-settling={model.isSettling || undefined}>
      <section class="card summary" data-best={isNewBest || undefined} tabIndex={-1} ref={summary}>
        <h2>{heading}</h2>
        <p class="final-score">
          <output>{score}</output> <span>{words.solved(score)}</span>
        </p>
        <p class="standing">
          {isNewBest && <Icon name="trophy" />}
          {standing}
        </p>
        {model.problems.map((problem) => (
          <p class="problem" role="alert" key={problem}>
            {problem}
          </p>
        ))}
        <Figures figures={pairsOf(figures)} />
        <div class="actions">
          {again}
          <ChatLine app={app} label={words.challenge} line={model.chatLine} />
          <Button
            icon="scan"
            label={friends.forClass}
            onClick={() => app.openDialog({ name: "links", offers: [forClass] })}
          />
        </div>
        <BestScores app={app} model={model} />
      </section>
      <section class="card stumbles">
        <h2>{words.stumbles}</h2>
        {stumbles.length === 0 && <p class="aside">{words.noStumbles}</p>}
        <ul>
          {stumbles.map(({ index, label, detail, isRight }, at) => (
            <li key={index}>
              <button
                type="button"
                class={isRight ? "needless-guess" : "bad"}
                onClick={() => model.lookAt(at)}
              >
                <Icon name={isRight ? "clock" : "close"} />
                <b>{label}</b>{" "}
                <span class="aside when">
                  {words.board(index + 1)}, {detail}
                </span>
                <Icon name="right" />
              </button>
            </li>
          ))}
        </ul>
        {practise}
      </section>
    </div>
  );
}

export function BestScores({ app, model }: Omit<Props, "result">) {
  const { bests } = model;
  if (bests.length === 0) return null;
  return (
    <div class="best-scores">
      <h3>{CATALOGUES[app.language].rush.bestScores}</h3>
      <Figures figures={pairsOf(bests)} />
    </div>
  );
}

/** A board that was missed or slow, with its reason. */
export function SecondLookView({ app, model, result, look }: Props & { look: SecondLook }) {
  const words = CATALOGUES[app.language].rush;
  const { index, detail } = result.stumbles[look.at];
  // The reason has its own button for its next step.
  const commands = model.commands.filter(({ action }) => action !== "hint");
  const onKey = ({ name, action, pageRows }: BoardKey) => model.key(name, action, pageRows);
  return (
    <div class="rush-run">
      <div class="card field">
        <div class="look-head">
          <IconButton icon="left" label={words.backToResult} onClick={() => model.act("close-stumble")} />
          <h2>
            {words.board(index + 1)} <span class="aside">{detail}</span>
          </h2>
          <p class="aside mines">
            <Icon name="flag" />
            <span class="unseen">{app.say.play.minesLeft} </span>
            <strong>{look.task.board.minesLeft}</strong>
          </p>
        </div>
        <Board
          app={app}
          picture={look.task.picture}
          commentary={look.task.commentary}
          control={look.control}
          onKey={onKey}
        />
      </div>
      <div class="beside">
        <div class="actions">
          {commands.map((command) => (
            <CommandButton
              key={command.action}
              app={app}
              command={command}
              act={(action) => model.act(action)}
            />
          ))}
        </div>
        <CommentaryView say={app.say} commentary={look.task.commentary} act={(action) => model.act(action)} />
      </div>
    </div>
  );
}
