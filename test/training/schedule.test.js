import { describe, expect, it } from "vitest";
import { ANSWERS } from "../../src/training/log.js";
import { mixedTopics } from "../../src/training/plan.js";
import { progressOf } from "../../src/training/progress.js";
import { scheduleOf } from "../../src/training/schedule.js";

const noon = (day) => new Date(2027, 0, 1 + day, 12).getTime();
const answers = (count, day, fields) =>
  Array.from({ length: count }, (_, at) => ({
    at: noon(day) + at,
    topic: "hole",
    isRight: true,
    timeMs: 7000,
    ...fields,
  }));
const dueIn = (log, day = 0) => scheduleOf(log, noon(day)).topics[0].inDays;

describe("the schedule", () => {
  it("brings a pattern back tomorrow if it was wrong, and later the faster it was", () => {
    const days = [{ isRight: false }, { timeMs: 30_000 }, {}, { timeMs: 2000 }].map((how) =>
      dueIn(answers(3, 0, how)),
    );
    expect(days[0]).toBe(1);
    expect(days).toEqual([...new Set(days)].sort((a, b) => a - b));
  });

  it("counts a day as one review, and does not depend on the order of the log", () => {
    expect(dueIn(answers(50, 0))).toBe(dueIn(answers(3, 0)));
    const log = [...answers(3, 0), ...answers(3, 4, { isRight: false }), ...answers(3, 5)];
    expect(scheduleOf(log.toReversed(), noon(6))).toEqual(scheduleOf(log, noon(6)));
  });

  it("keeps a mistake until it has been right on three days", () => {
    const mistake = { game: "g", move: 4 };
    const log = [...answers(1, 0, { mistake, isRight: false }), ...answers(1, 0.1, { mistake })];
    expect(scheduleOf(log, noon(0)).mistakes).toEqual([{ ...mistake, inDays: 1, isLearned: false }]);
    let [day, rights] = [0, 0];
    const due = () => scheduleOf(log, noon(day)).mistakes[0];
    for (; !due().isLearned; rights++) {
      day += due().inDays;
      log.push(...answers(1, day, { mistake }));
    }
    expect(rights).toBe(3);
  });
});

describe("progress", () => {
  it("sets the last answers beside those before them", () => {
    const log = [
      ...answers(10, 0, { isRight: false }),
      ...answers(10, 1, { timeMs: 9000 }),
      ...answers(20, 2, { timeMs: 3000 }),
    ];
    expect(progressOf(log).find(({ topic }) => topic === "hole")).toMatchObject({
      answered: 40,
      before: { shareRight: 0.5, medianMs: 9000 },
      recent: { shareRight: 1, medianMs: 3000 },
    });
  });
});

describe("a mixed drill", () => {
  const take = (count, log, missed = []) => {
    const topics = mixedTopics(
      { schedule: scheduleOf(log, noon(1)), progress: progressOf(log), missed },
      "seed",
      false,
    );
    return Array.from({ length: count }, () => topics.next().value);
  };

  it("starts a newcomer on the easiest patterns, or on those missed in games, and comes to all", () => {
    expect(new Set(take(10, []))).toEqual(new Set(["full", "satisfied", "1-1", "1-2", "guess"]));
    expect(take(10, [], ["chain"])).toContain("chain");
    expect(new Set(take(100, [])).size).toBe(15);
  });

  it("gives what is due at once, and the weakest most often", () => {
    const log = [...answers(9, 0, { topic: "chain", isRight: false }), ...answers(9, 0, { timeMs: 1000 })];
    const times = (topics, topic) => topics.filter((each) => each === topic).length;
    expect(times(take(10, log), "chain")).toBeGreaterThanOrEqual(2);
    expect(times(take(500, log), "chain")).toBeGreaterThan(4 * times(take(500, log), "hole"));
  });
});

describe("a stored answer", () => {
  it("keeps its form", () => {
    const answer = { at: 5, topic: "1-2", isRight: false, timeMs: 7, mistake: { game: "abc", move: 3 } };
    expect(ANSWERS.encode(answer)).toEqual([5, "1-2", false, 7, "abc", 3]);
    expect(ANSWERS.decode([5, "1-2", false, 7, "abc", 3])).toEqual(answer);
  });

  it.each([
    [[]],
    [[5, "9-9", true, 7]],
    [[5, "1-2", 1, 7]],
    [[-5, "1-2", true, 7]],
    [[5, "1-2", true, 7, "../x", 1]],
  ])("is refused as %j", (fields) => expect(() => ANSWERS.decode(fields)).toThrow());
});
