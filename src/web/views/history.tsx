import type { TargetedMouseEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellText } from "../../app/history/columns.js";
import { historyOf } from "../../app/history/kept-history.js";
import type { HistoryModel, Section } from "../../app/history/model.js";
import { makeQuery } from "../../app/history/query.js";
import { addressOf } from "../../app/screens.js";
import { FIRST_SHOWN } from "../../history/queries/ranking.js";
import type { GameSummary } from "../../history/record.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { PageApp, PageProps } from "../app.js";
import { actionOf, keyName } from "../keys.js";
import { exportHistory, importFiles, transferOf } from "../transfer.js";
import { Button, FileButton, OptionBar } from "./controls.js";
import { Filters } from "./history-filters.js";
import { useStored } from "./hooks.js";
import { Icon } from "./icons.js";
import { useKeptScroll } from "./kept-scroll.js";
import { StorageNote } from "./storage-note.js";
import "../styles/history.css";

const MORE_SHOWN = 200;

interface Props {
  readonly app: PageApp;
  readonly model: HistoryModel;
}

export function HistoryPage({ app, visit }: PageProps<"history">) {
  const model = historyOf(app, visit);
  const { words, sections, shortcut } = model;
  const [isImportOpen, setImportOpen] = useState(false);
  useKeptScroll(app, !model.isLoading && model.selected === undefined);
  const importsSeen = useRef(app.imports);
  useStored(app, async () => {
    const { imports } = app;
    await model.load();
    if (imports !== importsSeen.current) model.showImported();
    importsSeen.current = imports;
  });
  const hasTraining = useStored(app, () => transferOf(app).hasTraining()).value ?? false;
  const hasData = model.hasGames || hasTraining;
  const { progress } = transferOf(app);
  const exportAll = () => app.attempt(() => exportHistory(app));

  return (
    <>
      <div class="filters">
        <OptionBar options={model.choices.list} />
        <div class="actions">
          <Button icon="share" label={app.say.play.friends} onClick={() => app.show({ name: "challenge" })} />
          <Button
            icon="upload"
            label={words.import}
            isOn={isImportOpen}
            onClick={() => setImportOpen(!isImportOpen)}
          />
          <Button
            icon="download"
            label={words.export}
            disabled={!hasData || !!progress}
            onClick={exportAll}
          />
        </div>
      </div>
      {isImportOpen && <ImportPanel app={app} model={model} onDone={() => setImportOpen(false)} />}
      {progress && (
        <div class="card transfer">
          <span>{progress.text}</span>
          <progress value={progress.fraction} aria-label={progress.text} />
          {progress.stop && <Button icon="close" label={words.stop} onClick={progress.stop} />}
        </div>
      )}
      {app.imports > 0 && model.hasGames && !progress && (
        <a class="link to-statistics" href={addressOf({ name: "statistics" })}>
          {words.seeStatistics}
          <Icon name="right" />
        </a>
      )}
      <Filters say={app.say} model={model} further={model.choices.forList} />
      {model.problems.map((problem) => (
        <p class="problem" key={problem}>
          {problem}
        </p>
      ))}
      {sections.length === 0 && (
        <div class={model.isLoading ? "empty late" : "empty"} role="status">
          <p>{model.emptyText}</p>
          {shortcut && <LinkButton label={shortcut.label} onClick={shortcut.choose} />}
        </div>
      )}
      <div class="cards">
        {sections.map((section) => (
          <Games
            key={`${section.title} ${makeQuery(model.query)}`}
            app={app}
            model={model}
            section={section}
          />
        ))}
      </div>
      {sections.length > 0 && model.columns.includes("speed") && (
        <p class="aside">{cataloguesOf(app.say).history.speedMeaning}</p>
      )}
      {!model.isLoading && <StorageNote app={app} hasData={hasData} onExport={exportAll} />}
    </>
  );
}

function LinkButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="link" onClick={onClick}>
      {label}
    </button>
  );
}

function ImportPanel({ app, model: { words }, onDone }: Props & { onDone(): void }) {
  const transfer = transferOf(app);
  const folder = useRef<HTMLInputElement>(null);
  // A switch that is out of sight must not decide whose games a later drop brings.
  useEffect(
    () => () => {
      transfer.isGuest = false;
    },
    [transfer],
  );
  const onFiles = (files: File[]) => {
    if (files.length === 0) return;
    void app.attempt(() => importFiles(app, files));
    onDone();
  };
  return (
    <div class="card import">
      <p>{words.importable}</p>
      <label>
        <input
          type="checkbox"
          class="switch"
          checked={transfer.isGuest}
          onChange={({ currentTarget }) => {
            transfer.isGuest = currentTarget.checked;
          }}
        />
        {words.asGuest}
      </label>
      <div class="actions">
        <FileButton label={words.chooseFiles} onFiles={onFiles} />
        <Button icon="upload" label={words.chooseFolder} onClick={() => folder.current?.click()} />
        <input
          type="file"
          hidden
          {...{ webkitdirectory: true }}
          ref={folder}
          onChange={({ currentTarget }) => onFiles([...(currentTarget.files ?? [])])}
        />
      </div>
    </div>
  );
}

/** A table that grows on request. It starts long enough to hold the game that was last opened. */
function Games({ app, model, section: { title, games } }: Props & { section: Section }) {
  const { say } = app;
  const selectedAt = () => games.findIndex(({ id }) => id === model.selected?.id);
  const [limit, setLimit] = useState(() => Math.max(FIRST_SHOWN, selectedAt() + 1));
  const body = useRef<HTMLTableSectionElement>(null);
  useLayoutEffect(() => {
    // After the shell, which starts each page at its top.
    const frame = requestAnimationFrame(() => body.current?.rows[selectedAt()]?.querySelector("a")?.focus());
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      <table class={title ? "ranking" : "all-games"}>
        <thead>
          <tr>
            {model.columns.map((column) => (
              <th key={column} class={`column-${column}`}>
                {cataloguesOf(say).history.columns[column]}
              </th>
            ))}
            <th>
              <span class="unseen">{say.review.title}</span>
            </th>
          </tr>
        </thead>
        <tbody ref={body}>
          {games.slice(0, limit).map((game, index) => (
            <Row key={game.id} app={app} model={model} game={game} index={index} />
          ))}
        </tbody>
      </table>
      {games.length > limit && (
        <button type="button" class="link more" onClick={() => setLimit(limit + MORE_SHOWN)}>
          {cataloguesOf(say).history.more(games.length - limit)}
          <Icon name="down" />
        </button>
      )}
    </section>
  );
}

function Row({ app, model, game, index }: Props & { game: GameSummary; index: number }) {
  const { say } = app;
  const isRemoved = model.isRemoved(game);
  const removal = isRemoved ? model.words.restore : model.words.remove;
  const notes = cellText(say, "notes", game, index);
  const toggle = async () => {
    await model.toggleRemoved(game);
    if (model.notice) app.tell(model.notice);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const isRemoval = actionOf(app.keys, keyName(event) ?? "", event) === "remove";
    if (isRemoval && !event.repeat) void toggle();
  };
  // The whole row stands for its link to the review, which is what keys and screen readers use.
  const onClick = ({ target, currentTarget }: TargetedMouseEvent<HTMLTableRowElement>) => {
    const isOnAction = target instanceof Element && target.closest(".row-actions");
    if (!isOnAction) currentTarget.querySelector("a")?.click();
  };
  return (
    <tr class={isRemoved ? "removed" : undefined} onKeyDown={onKeyDown} onClick={onClick}>
      {model.columns.map((column) => (
        <td
          key={column}
          data-heading={cataloguesOf(say).history.columns[column]}
          class={column === "result" ? `result ${game.result}` : `column-${column}`}
        >
          {cellText(say, column, game, index)}
          {column === "mode" && notes && <small>{notes}</small>}
        </td>
      ))}
      <td class="row-actions">
        {game.bbbv !== undefined && (
          <a
            class="button round"
            href={addressOf({ name: "review", game: game.id })}
            title={say.review.title}
            aria-label={say.review.title}
            onClick={() => model.select(game)}
          >
            <Icon name="lens" />
          </a>
        )}
        {/* The second half of a double click would take the first back. */}
        <button
          type="button"
          class="button round"
          title={removal}
          aria-label={removal}
          onClick={({ detail }) => detail < 2 && toggle()}
        >
          <Icon name={isRemoved ? "undo" : "bin"} />
        </button>
      </td>
    </tr>
  );
}
