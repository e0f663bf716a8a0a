// What a tab shows lasts through a reload: the board that was chosen or the result, the pause, the flag mode,
// the question marks, the zoom and the place.
import { playModel } from "../app/play/model.js";
import type { Level } from "../board/levels.js";
import type { CellIndex, Size } from "../board/size.js";
import { type PackedReplay, packReplay, unpackReplay } from "../history/storage/packed-replay.js";
import { exportLine } from "../history/transfer/export-line.js";
import type { PageApp } from "./app.js";
import type { ZoomAndPan } from "./board/viewport.js";
import { LocalTexts } from "./storage/local-texts.js";

const VERSION = 1;

interface TabState {
  readonly version: number;
  readonly daily?: { readonly level: Level; readonly date: string };
  readonly given?: Size & PackedReplay & { readonly start?: CellIndex };
  /** A line of an export. */
  readonly finished?: string;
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
    if (document.hidden) hide();
    else isHidden = false;
  });
  addEventListener("pagehide", () => {
    app.games.confirmGivingUp();
    hide();
  });
}

function stateOf(app: PageApp, isPaused: boolean): TabState {
  const { session, choice } = app.games;
  const { isFlagMode, questionMarks } = playModel(app).control;
  const unplayed = session.record ? undefined : choice;
  const board = unplayed?.kind === "given" ? unplayed.board : undefined;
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
  const { daily, given, finished } = state ?? {};
  const taken = daily || given ? undefined : await app.saves.takeAtStart();
  if (taken) await games.resume(taken.game);
  else if (daily) games.start({ kind: "daily", ...daily });
  else if (given)
    games.start({ kind: "given", board: { layout: unpackReplay(given, given).layout, start: given.start } });
  else if (finished)
    await games.resume((await import("./readers.js")).parseSave(finished), { isStored: true });
  if (taken && (!taken.isOwn || document.hidden || state?.isPaused)) games.session.setPaused(true);
  if (!state || taken?.isOwn === false) return;

  const { control } = playModel(app);
  control.isFlagMode = state.isFlagMode;
  for (const cell of state.questionMarks) control.questionMarks.add(cell);
  app.playView.current = state.view;
}
