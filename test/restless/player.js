// A player who presses anything, leaves, comes back and reloads, while jobs end late, in any order, or fail.
import { setImmediate } from "node:timers/promises";
import { expect } from "vitest";
import { addressOf, parseAddress } from "../../src/app/screens.js";
import { exportLine } from "../../src/history/transfer/export.js";
import { parseSave } from "../../src/history/transfer/portable.js";
import { readCells } from "../../src/training/course.js";
import { FINISHED_LESSONS } from "../../src/training/log.js";
import { fakeApp } from "../support/app.js";
import { heldJobs } from "../support/held-jobs.js";
import { memoryStore } from "../support/memory-store.js";
import { fakeServices } from "../support/sessions.js";
import { facesOf, pick, SCREENS, solved } from "./screens.js";

const MOST_MOVES_IN_A_LESSON = 400;

export class RestlessPlayer {
  jobs = heldJobs();
  /** For each visit that was left at rest, its model and what that showed. */
  left = new Map();
  /** The id of every game in which the player has made a move. */
  begun = new Set();
  dealt = 0;
  hasJobFailed = false;

  constructor() {
    this.store = memoryStore();
    this.services = fakeServices({ store: this.store });
    this.start();
  }

  start() {
    // Seeds that the models draw by chance are replaced, so that a failure can be repeated.
    const { jobs } = this;
    const seeded = (input) => (input && "seed" in input ? { ...input, seed: `${this.dealt++}` } : input);
    const run = (name, input, onProgress) => jobs.run(name, seeded(input), onProgress);
    const services = { ...this.services, jobs: { run } };
    this.app = fakeApp({ store: this.store, services, level: "easy", questionMarks: true });
  }

  get visit() {
    return this.app.navigation.current;
  }

  get screen() {
    return SCREENS[this.visit.screen.name] ?? {};
  }

  get model() {
    return this.screen.modelOf?.(this.app, this.visit);
  }

  /** Does one thing, and checks what must hold after anything. */
  async take({ kind, number, detail }) {
    const { visit, screen, model } = this;
    const isAtRest = this.jobs.names.length === 0;
    const sight = model && structuredClone(screen.sight(model));
    const game = model && screen.gameOf?.(model);
    const movesBefore = game?.record?.replay.moves.length ?? 0;
    this.services.time.now += 1000;
    await this[kind](number, detail);
    await setImmediate();
    if (game?.record?.replay.moves.length > movesBefore) this.begun.add(game.record.summary.id);
    if (this.visit !== visit) {
      // A deed may change its own screen as it leads away, and a job may end behind the player's back.
      const isUnchanged = isAtRest && kind !== "act";
      if (kind !== "reload") this.left.set(visit, { model, sight: isUnchanged ? sight : undefined });
      this.checkReturn(kind);
      await this.arrive();
    }
    await this.checkGames();
  }

  async arrive() {
    const { model, screen } = this;
    void screen.arrive?.(model, this.app, this.visit);
    await setImmediate();
  }

  act(number, detail) {
    const deeds = this.screen.deeds?.(this.model, this.app) ?? [];
    if (deeds.length > 0) void pick(deeds, number)(detail);
  }

  open(number, detail) {
    const reachable = Object.values(SCREENS).filter(({ ways }) => ways);
    this.app.show(pick(reachable, number).ways(detail));
  }

  back() {
    this.app.navigation.back();
  }

  /** The browser's Back, which leaves a way forward. */
  browse(number) {
    const { steps, visits } = this.app.navigation.save();
    const { key, visit } = pick(steps, number);
    this.app.navigation.returnTo(key, parseAddress(visits[visit].address));
  }

  async finishJob(number) {
    if (this.jobs.names.length > 0) await this.jobs.finish(number % this.jobs.names.length);
  }

  async failJob(number) {
    if (this.jobs.names.length === 0) return;
    this.hasJobFailed = true;
    await this.jobs.fail(number % this.jobs.names.length);
  }

  /** Lets every job end. The screen must then be of use, after one more try if a job has failed. */
  async wait() {
    await this.jobs.finishAll();
    if (this.hasJobFailed && this.model && this.screen.isStuck?.(this.model)) {
      const { visit } = this;
      void this.screen.retry(this.model);
      await this.jobs.finishAll();
      const isStillStuck = this.visit === visit && this.screen.isStuck(this.model);
      expect(isStillStuck, `${addressOf(visit.screen)} is stuck after a failed job`).toBe(false);
      if (this.visit !== visit) await this.arrive();
      await this.jobs.finishAll();
    }
    const { model, screen } = this;
    if (model) expect(screen.isAlive(model), `${addressOf(this.visit.screen)} is dead`).toBe(true);
  }

  /** Only what the page writes down gets through, and the jobs in flight never end. */
  async reload() {
    const { games, navigation } = this.app;
    const kept = this.jobs.names.length === 0 ? this.screen.keptByReload?.(this.model) : undefined;
    const { key } = navigation.step;
    const address = addressOf(this.visit.screen);
    const stack = JSON.stringify(navigation.save());
    games.putAway();
    await games.written();
    const saved = this.services.saved.get(games.session.record?.summary.id);
    this.services.saves.release();

    this.jobs = heldJobs();
    this.left.clear();
    this.start();
    this.app.navigation.restore(JSON.parse(stack));
    this.app.navigation.returnTo(key, parseAddress(address));
    if (saved) await this.app.games.resume(parseSave(exportLine(saved)));
    if (address !== "#") this.app.games.putAway();
    expect(addressOf(this.visit.screen)).toBe(address);
    if (kept === undefined) return;
    await this.arrive();
    await this.wait();
    expect(this.screen.keptByReload(this.model), `${address} after a reload`).toEqual(kept);
  }

  checkReturn(kind) {
    const earlier = this.left.get(this.visit);
    const { model, screen, visit } = this;
    if (!earlier || !model || (kind !== "back" && kind !== "browse")) return;
    // Another game may have been begun meanwhile, and the play screen always shows the current one.
    if (visit.screen.name === "play" && model.session !== earlier.model.session) return;
    expect(model === earlier.model, `${addressOf(visit.screen)} has another model`).toBe(true);
    if (earlier.sight) expect(screen.sight(model)).toEqual(earlier.sight);
  }

  /** Every game that was begun is on a screen, among the saved games or in the history. */
  async checkGames() {
    const { games, navigation } = this.app;
    await games.written();
    const listed = (await this.store.list()).games.map(({ id }) => id);
    const ids = [games.session.record?.summary.id, ...this.services.saved.keys(), ...listed];
    const inLessons = JSON.stringify(navigation.save().visits.filter(({ isUnderWay }) => isUnderWay));
    expect([...this.begun].filter((id) => !ids.includes(id) && !inLessons.includes(id))).toEqual([]);
  }

  /** Plays the lesson on show to its end, from whatever state it is in, and never presses Skip. */
  async finishLesson() {
    await this.arrive();
    await this.wait();
    const { model } = this;
    const { id } = model.lesson;
    const isFinished = async () => (await this.store.all(FINISHED_LESSONS)).has(id);
    for (let moves = 0; moves < MOST_MOVES_IN_A_LESSON && !(await isFinished()); moves++) {
      playWell(model, moves);
      await this.wait();
    }
    expect(await isFinished(), `lesson ${id} cannot be finished`).toBe(true);
  }
}

/** One good move, from what is on the screen. Where a lesson insists on a move of its own, it tries each in turn. */
function playWell(model, turn) {
  const offers = (action) => model.commands.some((command) => command.action === action);
  if (offers("try-again")) return model.act("try-again");
  if (!model.current || model.current.task.isOver) return model.act("go-on");
  const { task, control } = model.current;
  const { board } = task;
  const steps = task.deeds ? model.lesson.steps : [];
  if (steps.length > 0 && turn % 2 === 0) {
    const { goal, clues, cells } = pick(steps, turn / 2);
    const targets = readCells(board, goal === "chord" ? clues : cells);
    for (const cell of targets.filter((each) => board.face(each) !== "flag")) {
      if (!task.isOver) control.move(goal === "flag" ? "flag" : "open", cell);
    }
    return undefined;
  }
  const faces = facesOf(board);
  const { safe, mined, chances = [] } = solved(board);
  if (task.exercise?.find === "mine") {
    return control.move(
      "flag",
      mined.find((cell) => faces[cell] !== "flag"),
    );
  }
  if (safe.length === 0 && offers("must-guess")) return model.act("must-guess");
  const covered = [...faces.keys()].filter((cell) => typeof faces[cell] !== "number");
  // A failed guess and taking it back are two turns, so this tries each covered cell in turn.
  const guess = task.session ? pick(covered, turn >> 1) : covered.sort((a, b) => chances[a] - chances[b])[0];
  const cell = safe[0] ?? guess;
  return control.move(faces[cell] === "flag" ? "flag" : "open", cell);
}
