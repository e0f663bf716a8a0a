import { describe, expect, it } from "vitest";
import { DrillModel } from "../../src/app/learn/drill.js";
import { LessonModel } from "../../src/app/learn/lesson.js";
import { loadOverview } from "../../src/app/learn/overview.js";
import { playModel } from "../../src/app/play/model.js";
import { parseCode } from "../../src/formats/board/code.js";
import { analyse } from "../../src/solver/analyse.js";
import { LESSONS, readCells } from "../../src/training/course.js";
import { ANSWERS, FINISHED_LESSONS } from "../../src/training/log.js";
import { fakeApp, givenBoard } from "../support/app.js";
import { heldJobs } from "../support/held-jobs.js";
import { fitsLayout } from "../training/brute-force.js";

const DAY_MS = 86_400_000;

const cellsOf = (board, face) =>
  Array.from({ length: board.width * board.height }, (_, cell) => cell).filter(
    (cell) => board.face(cell) === face,
  );

function seen(board) {
  const { width, height, mines } = board;
  const clue = (_, cell) => (typeof board.face(cell) === "number" ? board.face(cell) : -1);
  return { width, height, mines, clues: Int8Array.from({ length: width * height }, clue) };
}

async function move(model, kind, cell) {
  model.current.control.move(kind, cell);
  await model.settled();
}

async function act(model, action) {
  expect(model.act(action)).toBe(true);
  await model.settled();
}

async function opened(model) {
  await model.settled();
  return model;
}

/** Makes one good move, from what is on the screen. */
async function playWell(model) {
  const { board } = model.current.task;
  const { safe, chances } = analyse(seen(board));
  const offers = (action) => model.commands.some((command) => command.action === action);
  if (offers("try-again")) {
    const [mine] = cellsOf(board, "exploded");
    await act(model, "try-again");
    return move(model, "flag", mine);
  }
  if (safe.length === 0 && offers("must-guess")) return act(model, "must-guess");
  const [safest] = cellsOf(board, "covered").sort((a, b) => chances[a] - chances[b]);
  return move(model, "open", safest);
}

describe("the course", () => {
  it("can be played from its first lesson to its last, and ends each chapter with a game of its grade", async () => {
    const app = fakeApp();
    let hasLeft = false;
    const model = await opened(
      new LessonModel(app, undefined, () => {
        hasLeft = true;
      }),
    );
    for (const { id, steps = [] } of LESSONS) {
      expect(model.lesson.id).toBe(id);
      for (const { goal, clues, cells } of steps) {
        const { board, isOver } = model.current.task;
        expect(isOver, id).toBe(false);
        const targets = readCells(board, goal === "chord" ? clues : cells);
        for (const cell of targets) await move(model, goal === "flag" ? "flag" : "open", cell);
        if (goal === "guess") await act(model, "must-guess");
        expect(model.commentary.verdict?.tone, id).not.toBe("bad");
      }
      do {
        for (let moves = 0; !model.current.task.isOver && moves < 100; moves++) await playWell(model);
        expect(model.commentary.verdict.tone, id).toBe("good");
        await act(model, "go-on");
      } while (model.lesson.id === id && !hasLeft);
    }
    expect(hasLeft).toBe(true);
    expect([...(await app.store.all(FINISHED_LESSONS)).keys()]).toEqual(LESSONS.map(({ id }) => id));
    const wins = (await app.store.list()).games.filter(({ result }) => result === "won");
    expect(wins.map(({ grade }) => grade)).toEqual([1, 2, 3, 4, undefined]);

    expect((await loadOverview(app)).today.to).toEqual({ name: "play" });
    app.games.start(givenBoard(["...", "...", "..*"], 0));
    playModel(app).control.move("open", 0);
    await app.games.settled();
    expect((await loadOverview(app)).today.to.name).toBe("drill");
  });

  it("shows no flag before flags are taught, and says why it will not place one", async () => {
    const model = await opened(new LessonModel(fakeApp(), "open"));
    await move(model, "flag", 0);
    expect(model.commentary.verdict.text).toContain("later lesson");
    await move(model, "open", 14);
    const { board } = model.current.task.picture;
    expect([model.current.task.isOver, cellsOf(board, "covered"), board.minesLeft]).toEqual([
      true,
      [5, 24],
      2,
    ]);
  });

  it.each(LESSONS.filter(({ pattern, steps }) => pattern && steps))(
    "hints at no other pattern than its own in $id",
    async ({ id, pattern, steps }) => {
      const model = await opened(new LessonModel(fakeApp(), id));
      for (const { goal, cells } of steps.filter(({ goal }) => goal === "open" || goal === "flag")) {
        for (let presses = 0; presses < 8; presses++) {
          await act(model, "hint");
          expect(model.commentary.remark.caption.pattern ?? pattern).toBe(pattern);
        }
        for (const cell of readCells(model.current.task.board, cells)) await move(model, goal, cell);
      }
    },
  );

  it("keeps a group's cells covered while its words count them, and makes any other safe move", async () => {
    const model = await opened(new LessonModel(fakeApp(), "1-1"));
    await move(model, "open", 7);
    expect(model.commentary.verdict.text).toContain("would be safe too");
    expect(model.commentary.remark.caption.drawing.groups[0].cells).toEqual([6, 7]);
    await move(model, "open", 10);
    expect([7, 10].map((cell) => model.current.task.board.face(cell))).toEqual(["covered", 2]);
  });

  it("says how many exercises are left, and that being shown does not count", async () => {
    const model = await opened(
      new LessonModel(fakeApp(), "1-2-1", () => {}, { toSolve: ["1-2-1", "1-2-1"] }),
    );
    await act(model, "show-answer");
    await act(model, "go-on");
    expect(model.commentary.remark.caption.text).toMatch(/^Open a cell/);
    expect(model.commentary.asides).toEqual(["Solve two more on your own to finish this lesson."]);
  });

  it("keeps the task in a hint on one number, and marks its answer", async () => {
    const model = await opened(new LessonModel(fakeApp(), "flags"));
    await move(model, "flag", 0);
    const task = model.commentary.remark.caption.pointing;
    await act(model, "hint");
    const { pointing, marks } = model.commentary.remark.caption;
    expect(pointing).toContain(task);
    expect(Object.fromEntries(marks)).toEqual({ 11: "clue", 18: "mine", 19: "mine" });
  });

  it.each([
    ["mouse", "right-click to flag"],
    ["touch", "hold it to flag"],
    ["keys", "F flags it"],
    ["typed", "type f first"],
  ])("reminds the player how to flag on the first real board, by %s", async (device, reminder) => {
    const model = await opened(new LessonModel(fakeApp(), "game-1"));
    model.device = device;
    expect(model.commentary.asides).toEqual([expect.stringContaining(reminder)]);
  });

  it("keeps a chapter's real game out of the ranking", async () => {
    const model = await opened(new LessonModel(fakeApp(), "game-1"));
    const { session } = model.current.task;
    session.click({ action: "open", cell: 27 });
    await session.settled();
    expect(session.record.summary.unranked).toEqual(["lesson"]);
  });

  it("says what the odds mean whenever a lesson shows them", async () => {
    const model = await opened(new LessonModel(fakeApp(), "fifty-fifty"));
    expect([model.current.task.picture.odds, model.commentary.asides]).toEqual([undefined, []]);
    await act(model, "hint");
    expect(model.current.task.picture.odds).toBeDefined();
    expect(model.commentary.legend).toContain("in percent");
  });

  it("stops a mine or a guess with a word, teaches the device in hand, and counts no skipped lesson", async () => {
    const app = fakeApp();
    const model = await opened(new LessonModel(app, "flags"));
    model.device = "touch";
    expect(model.commentary.asides).toEqual([expect.stringContaining("hold a cell")]);
    await move(model, "open", 0);
    expect([model.current.task.board.face(0), model.commentary.verdict.text]).toEqual([
      "covered",
      expect.stringContaining("is a mine"),
    ]);

    model.current.control.isFlagMode = true;
    await act(model, "go-on");
    expect([model.lesson.id, model.current.control.isFlagMode]).toEqual(["safe-cells", false]);

    const other = await opened(new LessonModel(app, "triangle"));
    await move(other, "open", 1);
    expect(other.commentary.verdict.text).toContain("would be a guess");
    await act(other, "go-on");
    expect(other.lesson.id).toBe("overlap");
    expect((await opened(new LessonModel(app))).lesson.id).toBe("open");
  });
});

describe("a lesson", () => {
  it("keeps the flags that its board starts with, and has a hint at every step but a first click", async () => {
    for (const { id, steps = [] } of LESSONS.filter((lesson) => lesson.steps)) {
      const model = await opened(new LessonModel(fakeApp(), id));
      const { task } = model.current;
      const given = cellsOf(task.board, "flag");
      for (const cell of given) {
        await move(model, "flag", cell);
        expect(model.commentary.verdict.text, id).toContain("so it stays");
      }
      expect(cellsOf(task.board, "flag"), id).toEqual(given);
      for (const { goal, clues, cells } of steps) {
        const shown = () => [model.commentary.remark.caption.text, task.picture.odds !== undefined];
        const before = shown();
        if (goal !== "start") await act(model, "hint");
        if (goal !== "start") expect(shown(), `${id}: ${goal}`).not.toEqual(before);
        const targets = readCells(task.board, goal === "chord" ? clues : cells);
        for (const cell of targets) await move(model, goal === "flag" ? "flag" : "open", cell);
        if (goal === "guess") await act(model, "must-guess");
      }
    }
  });

  it.each(["flags", "safe-cells", "chords", "game-1"])(
    "says what a tap does in Flag mode: %s",
    async (id) => {
      const model = await opened(new LessonModel(fakeApp(), id));
      model.device = "touch";
      model.current.control.isFlagMode = true;
      const said = model.commentary.asides.join(" ");
      expect(said).toContain("a tap flags a covered cell, and holding opens it");
      expect(said).not.toMatch(/hold a cell to flag|Tap a cell to open/);
    },
  );
});

describe.each([
  [
    "a lesson's exercise",
    (app, earlier = { toSolve: ["1-1", "1-1"] }) => new LessonModel(app, "1-1", () => {}, earlier),
  ],
  ["a drill on a pattern", (app, earlier) => new DrillModel(app, { topic: "1-1" }, () => {}, earlier)],
  ["a shared drill", (app, earlier) => new DrillModel(app, { seed: "a", isShared: true }, () => {}, earlier)],
])("%s", (_, make) => {
  it("keeps its board through a reload until it is answered", async () => {
    const app = fakeApp();
    const reloaded = (model) => opened(make(app, JSON.parse(JSON.stringify(model.snapshot))));
    const exerciseOf = (model) => model.current.task.exercise;
    const model = await opened(make(app));
    const first = exerciseOf(model);
    expect(exerciseOf(await reloaded(model))).toEqual(first);
    await act(model, "show-answer");
    const afterAnswer = await reloaded(model);
    await act(model, "go-on");
    expect(exerciseOf(model)).not.toEqual(first);
    expect(exerciseOf(afterAnswer)).toEqual(exerciseOf(model));
    expect(exerciseOf(await reloaded(model))).toEqual(exerciseOf(model));
  });

  it("stops making exercises when it is closed", async () => {
    const jobs = heldJobs();
    const model = make(fakeApp({ jobs }));
    await jobs.finish("exercise");
    expect(jobs.names).toEqual(["exercise"]);
    await model.onClosed();
    await model.settled();
    expect(jobs.names).toEqual([]);
  });
});

describe("Practise this", () => {
  async function practiseLoss(board, cells) {
    const app = fakeApp();
    app.games.start(board);
    const play = playModel(app);
    for (const cell of cells) play.control.move("open", cell);
    await app.games.settled();
    play.act("practise");
    return opened(new DrillModel(app, app.shown.at(-1)));
  }

  it("gives the player's own position, though the board has an easier move far from their guess", async () => {
    const board = { kind: "given", board: parseCode("8x8:3,3,md6e48560c51fa30d") };
    const model = await practiseLoss(board, [18, 27, 38]);
    expect(model.current.task.exercise.mistake).toBeDefined();
    expect(model.commentary.remark.caption.text).toContain("from one of your games");
    expect(model.commentary.remark.caption.text).toContain("flagged for you");
  });

  it.each([
    ["You had to guess there", ["..*", "...", "*.*"], [4, 2]],
    [
      "Nothing near your guess was safe",
      ["..*.............*...", "..........*.......*.", "...*............*..*", "*...*..............."],
      [0, 16],
    ],
  ])("says why it cannot: %s", async (reason, rows, cells) => {
    const model = await practiseLoss(givenBoard(rows, cells[0]), cells);
    expect(model.commentary.remark.caption.text).toContain(reason);
    await act(model, "show-answer");
    await act(model, "go-on");
    expect(model.commentary.remark.caption.text).not.toContain(reason);
  });

  it("says so when the game is not stored", async () => {
    const model = await opened(new DrillModel(fakeApp(), { topic: "1-1", moment: { game: "a", move: 1 } }));
    expect(model.commentary.remark.caption.text).toContain("not in your history");
  });
});

describe("an exercise that asks for a mine", () => {
  async function asked() {
    const app = fakeApp();
    const model = await opened(new DrillModel(app, { topic: "full", seed: "a" }));
    model.device = "touch";
    const { safe, mined, flags } = model.current.task.exercise;
    const scores = async () => [...(await app.store.all(ANSWERS)).values()].map(({ isRight }) => isRight);
    return { model, safe: safe[0], mine: mined.find((cell) => !flags.includes(cell)), scores };
  }

  it("takes a safe cell as neither an answer nor a miss, and says so", async () => {
    const { model, safe, mine, scores } = await asked();
    await move(model, "open", safe);
    expect(model.commentary.verdict).toEqual({
      tone: "neutral",
      text: expect.stringContaining("asks for a mine"),
    });
    expect(await scores()).toEqual([]);
    await move(model, "flag", mine);
    expect([await scores(), model.commentary.asides]).toEqual([[true], []]);
  });

  it("says that a mine was opened, and how to flag one", async () => {
    const { model, mine, scores } = await asked();
    await move(model, "open", mine);
    expect(model.commentary.verdict.text).toBe(
      "That cell is a mine. You opened the cell instead of flagging it.",
    );
    expect(model.commentary.asides).toEqual([expect.stringContaining("hold a cell to flag it")]);
    expect(await scores()).toEqual([false]);
  });
});

describe("a drill", () => {
  it("shows the cell that it calls a mine, at every step of the reason", async () => {
    const model = await opened(new DrillModel(fakeApp(), { topic: "1-2-1", seed: "a" }));
    const { task } = model.current;
    const mine = task.exercise.mined.find((cell) => !task.exercise.flags.includes(cell));
    await move(model, "open", mine);
    expect(model.commentary.verdict.text).toContain("is a mine");
    for (let step = 0; step < 3; step++) {
      expect([task.board.face(mine), task.picture.caption.marks.has(mine)]).toEqual(["exploded", true]);
      model.act("hint");
    }
  });

  it.each([{}, { topic: "1-1" }])("reports damaged progress once: %o", async (choice) => {
    const app = fakeApp();
    await app.store.backend.append(ANSWERS.name, ANSWERS.version, [["a", "not a time"]]);
    const model = await opened(new DrillModel(app, choice));
    expect(model.commentary.asides.filter((text) => text.includes("skipped 1 line"))).toHaveLength(1);
  });

  it("refutes a guess with a layout, draws the reason, and logs each answer once", async () => {
    const app = fakeApp();
    const model = await opened(new DrillModel(app, { topic: "1-2", seed: "a", count: 2 }));
    const { task } = model.current;
    const { position, safe, mined } = task.exercise;
    const guess = cellsOf(task.board, "covered").find((cell) => ![...safe, ...mined].includes(cell));
    app.time.now += 1500;
    await move(model, "open", guess);
    await move(model, "open", safe[0]);
    expect(cellsOf(task.board, "exploded")).toEqual([guess]);
    expect(
      fitsLayout(
        position,
        ["mine", "exploded", "flag"].flatMap((face) => cellsOf(task.board, face)),
      ),
    ).toBe(true);
    await act(model, "hint");
    expect(task.picture.caption).toMatchObject({ pattern: "1-2", drawing: { groups: [expect.anything()] } });

    await act(model, "go-on");
    await move(model, "flag", model.current.task.exercise.mined.at(-1));
    expect(model.current.task.isOver).toBe(false);
    await playWell(model);
    expect(model.commentary.asides).toEqual(["Round over: you got 1 of 2 right."]);
    expect([...(await app.store.all(ANSWERS)).values()]).toMatchObject([
      { topic: "1-2", isRight: false, timeMs: 1500 },
      { topic: "1-2", isRight: true },
    ]);
    expect((await app.store.list()).games).toEqual([]);
  });

  it("brings a lost game's blunder back on later days, until it has been right three times", async () => {
    const app = fakeApp();
    app.games.start(givenBoard([".....", ".....", "..*.*", ".....", "..*.*"], 0));
    const play = playModel(app);
    for (const cell of [0, 12]) play.control.move("open", cell);
    await app.games.settled();
    play.act("practise");
    const practice = await opened(new DrillModel(app, app.shown.at(-1)));
    const mistake = { game: play.session.outcome.record.summary.id, move: 1 };
    expect(practice.current.task.exercise.mistake).toMatchObject(mistake);
    expect((await loadOverview(app)).today.label).toContain("Start with the course");
    app.games.start(givenBoard(["..*"], 0));
    playModel(app).control.move("open", 0);
    await app.games.settled();
    expect((await loadOverview(app)).today.label).toContain("mistakes in your games");
    await act(practice, "show-answer");

    const days = [];
    for (let day = 1; day < 60; day++) {
      app.time.date += DAY_MS;
      if (!(await loadOverview(app)).today.label.includes("1 of your mistakes")) continue;
      const model = await opened(new DrillModel(app, {}));
      expect(model.current.task.exercise.mistake).toMatchObject(mistake);
      await playWell(model);
      days.push(day);
    }
    expect(days).toHaveLength(3);
    expect(days[0]).toBe(1);
    const none = await opened(new DrillModel(app, { mistakes: true }));
    expect([none.current, none.commentary.asides]).toEqual([
      undefined,
      [expect.stringContaining("no mistakes")],
    ]);
  });

  it("marks the game's move in an own mistake only until the player makes a wrong one", async () => {
    const app = fakeApp();
    app.games.start(givenBoard([".....", ".....", "..*.*", ".....", "..*.*"], 0));
    for (const cell of [0, 12]) playModel(app).control.move("open", cell);
    await app.games.settled();
    const answered = async (cellOf) => {
      const model = await opened(new DrillModel(app, { mistakes: true, seed: "a" }));
      const { task } = model.current;
      await move(model, "open", cellOf(task.exercise));
      const isMarked = task.picture.caption.marks.get(task.exercise.mistake.cell) === "played";
      return { isMarked, title: model.title[1], said: task.commentary.asides };
    };
    expect(
      await answered(({ mined, flags, mistake }) =>
        mined.find((cell) => cell !== mistake.cell && !flags.includes(cell)),
      ),
    ).toEqual({ isMarked: false, title: "Exercise 1", said: [] });
    expect((await answered(({ mistake }) => mistake.cell)).said).toEqual([
      "You opened the same cell in your game.",
    ]);
    expect(await answered(({ safe }) => safe[0])).toMatchObject({
      isMarked: true,
      said: [expect.stringContaining("The move marked")],
    });
  });

  it("goes on with an unfinished round, and starts another after a finished one", async () => {
    const app = fakeApp();
    const resumed = (earlier) =>
      opened(new DrillModel(app, { topic: "satisfied", count: 3 }, () => {}, earlier));
    const model = await resumed({ seed: "a", done: 2, answered: 2, right: 1 });
    expect(model.title[1]).toBe("Exercise 3 of 3");
    await playWell(model);
    expect(model.commentary.asides).toContain("Round over: you got 2 of 3 right.");
    const next = await resumed(model.snapshot);
    expect([next.title[1], next.snapshot.right]).toEqual(["Exercise 1 of 3", 0]);
  });

  it("shows the median time of the right answers on the Learn screen", async () => {
    const app = fakeApp();
    const model = await opened(new DrillModel(app, { topic: "1-1", seed: "a" }));
    for (const ms of [30_000, 1000, 4000, 2000]) {
      app.time.now += ms;
      await playWell(model);
      await act(model, "go-on");
    }
    app.time.now += 60_000;
    await act(model, "show-answer");
    const { figures } = (await loadOverview(app)).topics.find(({ topic }) => topic === "1-1");
    expect(figures).toMatchObject({ answered: "5", right: "80%", time: "3.0 s" });
  });

  it("says so when an answer cannot be stored, and stores it with the next", async () => {
    const app = fakeApp();
    app.store.put = () => Promise.reject(new Error("the disk is full."));
    const model = await opened(new DrillModel(app, { topic: "satisfied" }));
    await playWell(model);
    expect(model.commentary.notice).toBe("Could not save your progress: the disk is full.");
    await act(model, "go-on");
    delete app.store.put;
    await playWell(model);
    expect([model.commentary.notice, (await app.store.all(ANSWERS)).size]).toEqual([undefined, 2]);
  });
});

it("brings back the same exercise of a mixed drill after a reload, at every place in the round", async () => {
  const app = fakeApp();
  let model = await opened(new DrillModel(app, {}));
  for (let place = 0; place < 10; place++) {
    const { exercise } = model.current.task;
    model = await opened(new DrillModel(app, {}, undefined, JSON.parse(JSON.stringify(model.snapshot))));
    expect(model.current.task.exercise).toEqual(exercise);
    await act(model, "show-answer");
    await act(model, "go-on");
  }
});

it("keeps Flag mode only for an exercise that asks for a flag", async () => {
  const model = await opened(new DrillModel(fakeApp(), { seed: "tea", isShared: true }));
  const modes = new Set();
  for (let place = 0; place < 9; place++) {
    model.current.control.isFlagMode = true;
    await act(model, "show-answer");
    await act(model, "go-on");
    modes.add(`${model.current.task.exercise.find} ${model.current.control.isFlagMode}`);
  }
  expect([...modes].sort()).toEqual(["mine true", "safe false"]);
});
