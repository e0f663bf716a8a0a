// What the restless player knows of each screen. A new screen joins the test by an entry in `SCREENS`.
import { analysisOf } from "../../src/app/analysis/kept-analysis.js";
import { challengeOf } from "../../src/app/friends/challenge.js";
import { challengeOn } from "../../src/app/friends/links.js";
import { historyOf } from "../../src/app/history/kept-history.js";
import { statisticsOf } from "../../src/app/history/statistics.js";
import { loadOverview } from "../../src/app/learn/overview.js";
import { patternOf } from "../../src/app/learn/pattern-page.js";
import { practiceOf } from "../../src/app/learn/practice-model.js";
import { BoardChooser } from "../../src/app/play/board-chooser.js";
import { playModel } from "../../src/app/play/model.js";
import { reviewOf } from "../../src/app/review/kept-review.js";
import { rushOf } from "../../src/app/rush/model.js";
import { todayOf } from "../../src/app/today/model.js";
import { analyse } from "../../src/solver/analyse.js";
import { LESSONS } from "../../src/training/course.js";
import { layoutOf } from "../support/boards.js";

export const FRIENDS_GAME = {
  summary: {
    id: "ann",
    startedAt: 0,
    width: 5,
    height: 4,
    mines: 2,
    mode: "classic",
    result: "won",
    timeMs: 4000,
    unranked: [],
    player: "Ann",
  },
  replay: {
    layout: layoutOf(".....", ".....", "*....", "...*."),
    moves: [0, 15, 16, 17, 19].map((cell, at) => ({ action: "open", cell, timeMs: at * 1000 })),
  },
  start: 0,
};

export const pick = (list, number) => list[number % list.length];

export function facesOf(board) {
  return Array.from({ length: board.width * board.height }, (_, cell) => board.face(cell));
}

/** The solver's answer on what a board shows. */
export function solved(board) {
  const clues = Int8Array.from(facesOf(board), (face) => (typeof face === "number" ? face : -1));
  return analyse({ width: board.width, height: board.height, mines: board.mines || undefined, clues });
}

/** Moves on a board: anywhere, and more often on a safe cell, so that games get somewhere. */
function moves(control, board) {
  if (!control?.takesMoves) return [];
  const cells = facesOf(board).map((_, cell) => cell);
  const openSafely = (number) => {
    const { safe } = solved(board);
    control.move("open", pick(safe.length > 0 ? safe : cells, number));
  };
  return [
    openSafely,
    openSafely,
    (number) => control.move("open", pick(cells, number)),
    (number) => control.move("flag", pick(cells, number)),
  ];
}

function commands(model, ...others) {
  const offered = model.commands.filter(({ isEnabled }) => isEnabled).map(({ action }) => action);
  return [...offered, ...others].map((action) => () => model.act(action));
}

/** A replay that is playing moves on with the clock, so it has no place to keep. */
function placeInReview({ model }) {
  return model?.playback.isPlaying ? undefined : [model?.playback.made, model?.section];
}

const practice = {
  modelOf: (app, visit) => practiceOf(app, visit, () => app.show({ name: "learn" })),
  deeds: (model) => [
    ...moves(model.current?.control, model.current?.task.board),
    ...commands(model, "pattern"),
  ],
  retry: (model) => (model.current?.task.isOver ?? true) && model.act("go-on"),
  sight: ({ title, current, commentary }) => [
    title,
    current && facesOf(current.task.board),
    commentary.remark?.caption.text,
    commentary.remark?.step,
  ],
  isAlive: (model) =>
    !model.commentary.waiting && (model.current?.task.takesMoves || commands(model).length > 0),
  isStuck: (model) => model.failure !== undefined && (model.current?.task.isOver ?? true),
};

const history = {
  modelOf: historyOf,
  arrive: (model) => model.load(),
  deeds: (model) => [
    (number) => pick(model.choices.level.options, number).choose(),
    (number) => pick(model.choices.period.options, number).choose(),
    (number) => model.games.length > 0 && model.review(pick(model.games, number)),
  ],
  sight: (model) => model.query,
  keptByReload: (model) => model.query,
  isAlive: (model) => !model.isLoading,
};

/** Learn has no model to keep: each front end loads its overview on arriving, as this does. */
class LoadedOverview {
  overview;
  failure;

  constructor(app) {
    this.app = app;
  }

  async load() {
    this.failure = undefined;
    try {
      this.overview = await loadOverview(this.app);
    } catch (error) {
      this.failure = error;
    }
  }

  get entries() {
    if (!this.overview) return [];
    const { today, chapters, drills, topics } = this.overview;
    return [today, ...chapters.flatMap(({ lessons }) => lessons), ...drills, ...topics];
  }
}

/**
 * - `ways`: the screens to ask for, given a random number. Without it, only other screens lead here.
 * - `modelOf(app, visit)`: the model, got as the front ends get it. `arrive` is what they do on showing it.
 * - `deeds(model, app)`: what the player can do now, each a function of a random number.
 * - `sight(model)`: what Back must find unchanged. `keptByReload(model)` is what a reload must.
 * - `isAlive(model)`: whether the player can go on, once every job has ended.
 * - `isStuck(model)`: whether a failed job stands in the way. `retry(model)` is the press that must then clear it.
 * - `gameOf(model)`: the `Session` in play, which must never be lost.
 */
export const SCREENS = {
  play: {
    ways: () => ({ name: "play" }),
    modelOf: playModel,
    deeds: (model, app) => [
      ...(model.session.phase === "paused" ? [() => model.act("pause")] : []),
      ...moves(model.control, model.session.board),
      ...commands(model, "back", "analyse", "pattern"),
      async (number) => pick(await new BoardChooser(app).saved(), number)?.choose(),
    ],
    sight: ({ session }) => [session.record?.replay.moves, [...session.questionMarks]],
    isAlive: (model) => !model.commentary.waiting,
    gameOf: (model) => model.session,
  },
  learn: {
    ways: () => ({ name: "learn" }),
    modelOf: (app, visit) => visit.keep(LoadedOverview, () => new LoadedOverview(app)),
    arrive: (model) => model.load(),
    deeds: ({ entries }, app) =>
      entries.length > 0
        ? [() => app.show(entries[0].to), (number) => app.show(pick(entries, number).to)]
        : [],
    // What it shows follows the player's progress, so Back need not find it unchanged.
    sight: () => undefined,
    keptByReload: ({ overview }) => overview?.chapters,
    isStuck: ({ failure }) => failure !== undefined,
    retry: (model) => model.load(),
    isAlive: ({ overview, failure }) => failure === undefined && overview?.problems.length === 0,
  },
  lesson: {
    ...practice,
    ways: (number) => ({
      name: "lesson",
      id: pick([undefined, "game-1", pick(LESSONS, number >> 2).id], number),
    }),
    // The exercises that follow a lesson's own board are dealt afresh.
    keptByReload: ({ lesson, current }) =>
      current?.task.exercise ? undefined : [lesson.id, current && facesOf(current.task.board)],
    gameOf: (model) => model.current?.task.session,
  },
  drill: {
    ...practice,
    ways: (number) => ({ name: "drill", topic: pick(["1-1", "1-2", "guess"], number), count: 3 }),
  },
  pattern: {
    ways: () => ({ name: "pattern", pattern: "1-2-1" }),
    modelOf: patternOf,
    deeds: (model) => commands(model, "hint"),
    sight: ({ pattern, at }) => [pattern, at],
    keptByReload: ({ pattern }) => pattern,
    isAlive: (model) => model.captions.length > 0,
  },
  review: {
    modelOf: reviewOf,
    deeds: ({ model }) =>
      model ? commands(model, "left", "right", "next", "hint", "par", "clicks", "practise", "analyse") : [],
    sight: placeInReview,
    isStuck: ({ model }) => model?.story === undefined,
    retry: ({ model }) => model.act("try-again"),
    keptByReload: (kept) => (kept.model?.story && !kept.model.showsPar ? placeInReview(kept) : undefined),
    isAlive: ({ model }) => model?.story !== undefined && !model.commentary.waiting,
  },
  analysis: {
    ways: (number) => ({ name: "analysis", link: pick([undefined, "1.3.3.2..c121C"], number) }),
    modelOf: (app) => analysisOf(app).model,
    deeds: (model) => [
      ...["hint", "odds", "back", "undo"].map((action) => () => model.act(action)),
      (number) => model.key(pick(["1", "2", "#"], number), undefined, 0),
    ],
    sight: ({ editor }) => editor.marked.position.clues.join(),
    keptByReload: ({ editor }) => editor.marked.position.clues.join(),
    isAlive: (model) => !model.commentary.waiting,
  },
  history: { ...history, ways: () => ({ name: "history" }) },
  statistics: {
    ...history,
    ways: () => ({ name: "statistics" }),
    async arrive(model, app, visit) {
      await model.load();
      await statisticsOf(app, visit).show(model.games);
    },
  },
  puzzle: { ...practice, ways: () => ({ name: "puzzle", link: "1.3.3.2..c121C" }) },
  today: {
    ways: () => ({ name: "today" }),
    modelOf: todayOf,
    arrive: (model) => model.refresh(),
    deeds: (model, app) => [
      () => model.play("easy"),
      (number) => app.show(pick(model.entries, number).to),
      (number) => model.pick(`2025-12-${10 + (number % 20)}`),
    ],
    sight: ({ date }) => date,
    keptByReload: ({ date }) => date,
    isAlive: (model) => model.isLoaded && model.problems.length === 0,
  },
  rush: {
    ways: (number) => ({ name: "rush", seed: pick([undefined, "tea"], number) }),
    modelOf: rushOf,
    deeds: (model) => [...moves(model.control, model.attempt.board), ...commands(model, "pattern")],
    // Its clock goes on behind other screens, so a run may have ended meanwhile.
    sight: ({ attempt }) => attempt.tally.right,
    keptByReload: ({ attempt }) => attempt.tally.right,
    isStuck: (model) => !model.control.takesMoves && model.result === undefined,
    retry: (model) => model.act("try-again"),
    isAlive: (model) => model.control.takesMoves || model.result !== undefined,
  },
  challenge: {
    ways: () => challengeOn(FRIENDS_GAME),
    modelOf: challengeOf,
    deeds: (model) => [() => model.race(), () => model.watch()],
    sight: ({ game }) => game?.summary.id,
    keptByReload: ({ game }) => game?.summary.id,
    isStuck: (model) => model.failure !== undefined,
    retry: (model) => model.race(),
    isAlive: (model) => model.game !== undefined && model.failure === undefined,
  },
  help: { ways: () => ({ name: "help" }) },
};
