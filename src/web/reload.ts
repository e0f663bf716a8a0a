// What a tab shows lasts through a reload: the board that was chosen or the result, the pause, the flag mode,
// the zoom and the place. A game in progress is among the saved games, with its question marks.
import { playModel } from "../app/play/model.js";
import type { Level } from "../board/levels.js";
import type { CellIndex, Size } from "../board/size.js";
import { markedPosition } from "../game/view.js";
import { type PackedReplay, packReplay, unpackReplay } from "../history/storage/packed-replay.js";
import { exportLine } from "../history/transfer/export.js";
import type { BoardChoice } from "../session/setup.js";
import type { PageApp } from "./app.js";
import type { ZoomAndPan } from "./board/viewport.js";
import { LocalTexts } from "./storage/local-texts.js";
import { SETTINGS_KEY } from "./storage/preferences.js";

const VERSION = 1;

interface TabState {
  readonly version: number;
  readonly daily?: { readonly level: Level; readonly date: string };
  readonly given?: Size & PackedReplay & { readonly start?: CellIndex };
  /** A line of an export. */
  readonly finished?: string;
  /** A line of an export, for a retry that has no move yet and so is not among the saved games. */
  readonly retry?: string;
  /** A board that has flags but is not dealt yet. */
  readonly dealt?: Extract<BoardChoice, { kind: "dealt" }>;
  /** Those placed before the first opening. */
  readonly flags?: readonly CellIndex[];
  /** Whether the tab was playing a saved game. A copy of the tab cannot have that game too. */
  readonly wasInProgress?: boolean;
  readonly isPaused: boolean;
  readonly isFlagMode: boolean;
  readonly questionMarks: readonly CellIndex[];
  readonly view?: ZoomAndPan;
}

const tab = new LocalTexts("tab", "sessionStorage");

/** Saves the game, and all around it, whenever the page goes out of sight. */
export function keepThroughReloads(app: PageApp): void {
  let isPaused = false;
  const keep = () => {
    tab.putIfPossible("state", JSON.stringify(stateOf(app, isPaused)));
    app.addressBar.save();
    void app.games.session.suspend();
  };
  // A reload hides the page and then closes it, and only a pause from before either is the player's own.
  let isHidden = false;
  const hide = () => {
    if (!isHidden) isPaused = app.games.session.phase === "paused";
    isHidden = true;
    keep();
  };
  document.addEventListener("visibilitychange", () => {
    app.navigation.current.setWindowHidden(document.hidden);
    if (document.hidden) hide();
    else isHidden = false;
  });
  addEventListener("pagehide", () => {
    app.games.confirmGivingUp();
    hide();
    app.saves.noteClosed(true);
    app.addressBar.noteClosed(true);
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    app.saves.noteClosed(false);
    app.addressBar.noteClosed(false);
    app.rereadKeys();
  });
  addEventListener("storage", ({ key }) => key === SETTINGS_KEY && app.rereadKeys());
}

function stateOf(app: PageApp, isPaused: boolean): TabState {
  const { session, choice } = app.games;
  const { isFlagMode, questionMarks } = playModel(app).control;
  const unplayed = session.record ? undefined : choice;
  const board = unplayed?.kind === "given" ? unplayed.board : undefined;
  const flags = unplayed ? markedPosition(session.board).flags : [];
  const isMarked = flags.length + questionMarks.size > 0;
  return {
    version: VERSION,
    daily: unplayed?.kind === "daily" ? unplayed : undefined,
    given: board && {
      ...packReplay({ ...board, moves: [] }),
      width: board.layout.width,
      height: board.layout.height,
      start: board.start,
    },
    finished: session.outcome && exportLine(session.outcome.record),
    retry: session.isUntouchedRetry && session.record ? exportLine(session.record) : undefined,
    dealt: unplayed?.kind === "dealt" && isMarked ? unplayed : undefined,
    flags,
    wasInProgress: app.games.hasProgress,
    isPaused,
    isFlagMode,
    questionMarks: [...questionMarks],
    view: app.playView.current,
  };
}

/** Takes up what this tab showed before, or else a game that a closed tab left. Only a reload goes straight on. */
export async function resume(app: PageApp): Promise<void> {
  const { games } = app;
  const stored: TabState | null = JSON.parse(tab.get("state") ?? "null");
  const state = stored?.version === VERSION ? stored : undefined;
  const { daily, given, dealt, retry, finished } = state ?? {};
  const hasOwnBoard = Boolean(daily ?? given ?? dealt ?? retry);
  const taken = hasOwnBoard ? undefined : await app.saves.takeAtStart();
  const gameOf = async (line: string) => (await import("./readers.js")).parseSave(line);
  if (taken) await games.resume(taken.game);
  else if (daily) games.start({ kind: "daily", ...daily });
  else if (dealt) games.start(dealt);
  else if (given)
    games.start({ kind: "given", board: { layout: unpackReplay(given, given).layout, start: given.start } });
  else if (retry) await games.retry(await gameOf(retry), Number.POSITIVE_INFINITY);
  else if (finished) await games.resume(await gameOf(finished), { isStored: true });
  if (taken && (!taken.isOwn || document.hidden || state?.isPaused)) games.session.setPaused(true);
  const isSameBoard = taken ? taken.isOwn : !state?.wasInProgress;
  if (!state || !isSameBoard) return;

  playModel(app).control.isFlagMode = state.isFlagMode;
  app.playView.current = state.view;
  if (!taken && !hasOwnBoard) return;
  for (const cell of state.flags ?? []) games.session.click({ action: "flag", cell });
  for (const cell of state.questionMarks) games.session.questionMarks.add(cell);
}
