// The course: its boards and what is to be done on them. Its words are in each language's course.ts.
import { makeLayout } from "../board/layout.js";
import type { Grade, Mode } from "../board/modes.js";
import { type CellIndex, type Size, toIndex } from "../board/size.js";
import type { Pattern } from "../solver/proofs/proof.js";
import type { Topic } from "./exercise.js";

/**
 * What a step asks for. `open`, `flag` and `chord` settle its cells in that way; `start` opens a first cell
 * and `explode` a mine; `clear` wins the board; `guess` says that nothing is safe; `risk` picks a safest cell.
 */
export type Goal = "start" | "explode" | "open" | "flag" | "chord" | "clear" | "guess" | "risk";

/** Covered cells to outline. The number at `clue` shows that they hold exactly, at least or at most one mine. */
interface LessonGroup {
  readonly clue: string;
  readonly bound: "exactly" | "least" | "most";
  readonly cells: string;
}

export interface LessonStep {
  readonly goal: Goal;
  /** The numbers that are marked, as `row,column` with spaces between. They alone prove the cells. */
  readonly clues?: string;
  readonly cells?: string;
  readonly groups?: readonly LessonGroup[];
}

export interface TaughtLesson {
  /** Finished lessons are stored by it, so it must never change. */
  readonly id: string;
  readonly pattern?: Pattern;
  /** `#` is covered and safe, `*` a covered mine, `F` a flagged one; the rest is open. */
  readonly picture: string;
  readonly steps: readonly LessonStep[];
  /** Fresh exercises that follow, to be solved with no help. */
  readonly exercises?: readonly Topic[];
}

/** A real easy board, dealt afresh each time. */
export interface GameLesson {
  readonly id: string;
  readonly deal: { readonly mode: Mode; readonly grade?: Grade };
}

export const CHAPTERS = [
  {
    id: "basics",
    lessons: [
      {
        id: "open",
        picture: `
          # # # # # *
          # # # # # #
          # # # # # #
          # # # # # #
          * # # # # #`,
        steps: [{ goal: "start", cells: "3,3" }],
      },
      {
        id: "numbers",
        picture: `
          _ _ _ _ _
          _ 1 1 2 1
          _ 1 * # *
          _ 2 # # #
          _ 1 * # #`,
        steps: [{ goal: "explode", clues: "2,2", cells: "3,3" }],
      },
      {
        id: "flags",
        pattern: "full",
        picture: `
          * 1 _ _ _ _ _
          1 1 _ 1 2 2 1
          _ _ 1 3 * * #
          _ _ 1 * * # *`,
        steps: [
          { goal: "flag", clues: "2,2", cells: "1,1" },
          { goal: "flag", clues: "2,5", cells: "3,5 3,6" },
          { goal: "flag", clues: "3,4", cells: "4,4 4,5" },
        ],
      },
      {
        id: "safe-cells",
        pattern: "satisfied",
        picture: `
          _ _ _ _ _
          _ 1 1 2 1
          _ 1 F # *
          _ 2 # # #
          _ 1 * # #`,
        steps: [{ goal: "open", clues: "2,3", cells: "3,4" }, { goal: "clear" }],
      },
      {
        id: "chords",
        picture: `
          # # # # # *
          # # # # # #
          # # 1 F # #
          # # # # # #
          # # # * # #`,
        steps: [{ goal: "chord", clues: "3,3", cells: "2,2 2,3 2,4 3,2 4,2 4,3 4,4" }, { goal: "clear" }],
      },
      { id: "game-1", deal: { mode: "no-guess", grade: 1 } },
    ],
  },
  {
    id: "walls",
    lessons: [
      {
        id: "1-1",
        pattern: "1-1",
        picture: `
          # # * # # #
          * # # * # *
          1 1 1 1 2 1
          _ _ _ _ _ _`,
        steps: [
          {
            goal: "open",
            clues: "3,1 3,2",
            cells: "2,3",
            groups: [{ clue: "3,1", bound: "exactly", cells: "2,1 2,2" }],
          },
        ],
        exercises: ["1-1", "1-1"],
      },
      {
        id: "1-2",
        pattern: "1-2",
        picture: `
          # * # # # * #
          * # * # * * #
          1 2 1 2 2 2 1
          _ _ _ _ _ _ _`,
        steps: [
          {
            goal: "flag",
            clues: "3,3 3,4",
            cells: "2,5",
            groups: [{ clue: "3,3", bound: "most", cells: "2,3 2,4" }],
          },
          {
            goal: "open",
            clues: "3,3 3,4",
            cells: "2,2",
            groups: [{ clue: "3,4", bound: "exactly", cells: "2,3 2,4" }],
          },
        ],
        exercises: ["1-2", "1-2"],
      },
      {
        id: "1-2-1",
        pattern: "1-2-1",
        picture: `
          * # # # *
          # * # * #
          1 1 2 1 1
          _ _ _ _ _`,
        steps: [
          {
            goal: "flag",
            clues: "3,2 3,3 3,4",
            cells: "2,2 2,4",
            groups: [
              { clue: "3,2", bound: "most", cells: "2,2 2,3" },
              { clue: "3,4", bound: "most", cells: "2,3 2,4" },
            ],
          },
          { goal: "open", clues: "3,2 3,3 3,4", cells: "2,1 2,3 2,5" },
        ],
        exercises: ["1-2-1", "1-2-1"],
      },
      {
        id: "1-2-2-1",
        pattern: "1-2-2-1",
        picture: `
          # # * # # * # #
          * # # * * # # *
          1 1 1 2 2 1 1 1
          _ _ _ _ _ _ _ _`,
        steps: [
          {
            goal: "flag",
            clues: "3,3 3,4 3,5 3,6",
            cells: "2,4 2,5",
            groups: [
              { clue: "3,3", bound: "most", cells: "2,3 2,4" },
              { clue: "3,6", bound: "most", cells: "2,5 2,6" },
            ],
          },
          { goal: "open", clues: "3,3 3,4 3,5 3,6", cells: "2,2 2,3 2,6 2,7" },
        ],
        exercises: ["1-2-2-1", "1-2-2-1"],
      },
      { id: "game-2", deal: { mode: "no-guess", grade: 2 } },
    ],
  },
  {
    id: "pairs",
    lessons: [
      {
        id: "reduction",
        pattern: "reduction",
        picture: `
          * # # # *
          # * # * #
          1 2 3 2 1
          _ 1 F 1 _
          _ 1 1 1 _`,
        steps: [
          { goal: "flag", clues: "3,2 3,3 3,4", cells: "2,2 2,4" },
          { goal: "open", clues: "3,2 3,3 3,4", cells: "2,1 2,3 2,5" },
        ],
        exercises: ["reduction", "reduction", "reduction"],
      },
      {
        id: "hole",
        pattern: "hole",
        picture: `
          # * # # *
          * # # # #
          # * 1 # *
          1 1 1 1 1
          _ _ _ _ _`,
        steps: [
          {
            goal: "open",
            clues: "3,3 4,3",
            cells: "2,2 2,3 2,4",
            groups: [{ clue: "4,3", bound: "exactly", cells: "3,2 3,4" }],
          },
        ],
        exercises: ["hole", "hole"],
      },
      {
        id: "triangle",
        pattern: "triangle",
        picture: `
          # * # * #
          * # # # *
          # * 1 # *
          # # 1 1 1`,
        steps: [
          {
            goal: "open",
            clues: "3,3 4,3",
            cells: "2,2 2,3 2,4",
            groups: [{ clue: "4,3", bound: "exactly", cells: "3,2 3,4 4,2" }],
          },
        ],
        exercises: ["triangle", "triangle"],
      },
      {
        id: "overlap",
        pattern: "overlap",
        picture: `
          * # # # # #
          # # # * * #
          # # 1 4 * #
          # # # # * #
          # * # # # *`,
        steps: [
          {
            goal: "flag",
            clues: "3,3 3,4",
            cells: "2,5 3,5 4,5",
            groups: [{ clue: "3,3", bound: "most", cells: "2,3 2,4 4,3 4,4" }],
          },
          {
            goal: "open",
            clues: "3,3 3,4",
            cells: "2,2 3,2 4,2",
            groups: [{ clue: "3,4", bound: "exactly", cells: "2,3 2,4 4,3 4,4" }],
          },
        ],
        exercises: ["overlap", "overlap"],
      },
      { id: "game-3", deal: { mode: "no-guess", grade: 3 } },
    ],
  },
  {
    id: "chains",
    lessons: [
      {
        id: "1-3-1-corner",
        pattern: "1-3-1-corner",
        picture: `
          # * # # # *
          # # * # * #
          * 2 1 3 # #
          # 1 _ 1 * *
          # 1 1 1 # #
          # * # # # #`,
        steps: [
          {
            goal: "flag",
            clues: "3,3 3,4 4,4",
            cells: "2,5",
            groups: [
              { clue: "3,3", bound: "most", cells: "2,3 2,4" },
              { clue: "4,4", bound: "most", cells: "3,5 4,5" },
            ],
          },
          {
            goal: "open",
            clues: "3,3 3,4 4,4",
            cells: "2,2 5,5",
            groups: [
              { clue: "3,4", bound: "exactly", cells: "2,3 2,4" },
              { clue: "3,4", bound: "exactly", cells: "3,5 4,5" },
            ],
          },
        ],
        exercises: ["1-3-1-corner", "1-3-1-corner"],
      },
      {
        id: "2-2-2-corner",
        pattern: "2-2-2-corner",
        picture: `
          # * # # # *
          # * * # # #
          * 3 2 2 # #
          # 1 _ 2 * *
          # 1 1 3 * #
          # # * # # #`,
        steps: [
          {
            goal: "open",
            clues: "3,3 3,4 4,4",
            cells: "2,5",
            groups: [
              { clue: "3,3", bound: "least", cells: "2,3 2,4" },
              { clue: "4,4", bound: "least", cells: "3,5 4,5" },
            ],
          },
          {
            goal: "flag",
            clues: "3,3 3,4 4,4",
            cells: "2,2 5,5",
            groups: [
              { clue: "3,4", bound: "exactly", cells: "2,3 2,4" },
              { clue: "3,4", bound: "exactly", cells: "3,5 4,5" },
            ],
          },
        ],
        exercises: ["2-2-2-corner", "2-2-2-corner"],
      },
      {
        id: "chain",
        pattern: "chain",
        picture: `
          # * # # *
          * # # # *
          # * # # #
          1 2 # # #
          _ 1 * # *`,
        steps: [
          {
            goal: "open",
            clues: "4,1 4,2 5,2",
            cells: "3,3",
            groups: [
              { clue: "4,1", bound: "exactly", cells: "3,1 3,2" },
              { clue: "5,2", bound: "exactly", cells: "4,3 5,3" },
            ],
          },
        ],
        exercises: ["chain", "chain"],
      },
      {
        id: "mine-count",
        pattern: "mine-count",
        picture: `
          # # 1 _ _
          # * 2 1 _
          1 2 F 1 _
          _ 1 1 1 _`,
        steps: [
          {
            goal: "open",
            clues: "1,3",
            cells: "1,1 2,1",
            groups: [{ clue: "1,3", bound: "exactly", cells: "1,2 2,2" }],
          },
          { goal: "clear" },
        ],
        exercises: ["mine-count", "mine-count"],
      },
      { id: "game-4", deal: { mode: "no-guess", grade: 4 } },
    ],
  },
  {
    id: "guessing",
    lessons: [
      {
        id: "stuck",
        picture: `
          2 * # # # *
          * # # # * #
          # # # 1 # #
          * # # # # #
          * # * # # *`,
        steps: [
          { goal: "guess", clues: "1,1 3,4" },
          { goal: "risk", clues: "1,1 3,4" },
        ],
        exercises: ["guess", "1-1", "guess"],
      },
      {
        id: "fifty-fifty",
        picture: `
          * # F 2 _ _
          1 3 F 2 _ _
          _ 1 1 1 _ _
          _ _ _ _ _ _`,
        steps: [{ goal: "risk", clues: "2,1 2,2" }],
      },
      { id: "game-luck", deal: { mode: "modern" } },
    ],
  },
] as const satisfies readonly { id: string; lessons: readonly (TaughtLesson | GameLesson)[] }[];

export type LessonId = (typeof CHAPTERS)[number]["lessons"][number]["id"];
export type CourseLesson = (TaughtLesson | GameLesson) & { readonly id: LessonId };

export const LESSONS = CHAPTERS.flatMap<CourseLesson>(({ lessons }) => lessons);

/** Where the player left off, given when each lesson was finished: the first one open after the latest. */
export function nextLesson(finished: ReadonlyMap<string, number>): CourseLesson | undefined {
  const timeOf = ({ id }: CourseLesson) => finished.get(id) ?? -1;
  const latest = LESSONS.reduce((best, lesson) => (timeOf(lesson) > timeOf(best) ? lesson : best));
  const from = LESSONS.indexOf(latest);
  return [...LESSONS.slice(from), ...LESSONS.slice(0, from)].find(({ id }) => !finished.has(id));
}

/** A lesson's mines, and what is open and flagged at its start. */
export function readPicture(picture: string) {
  const rows = picture
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(" "));
  const signs = rows.flat();
  const mined = Uint8Array.from(signs, (sign) => Number("*F".includes(sign)));
  const where = (kinds: string) => signs.flatMap((sign, cell) => (kinds.includes(sign) ? cell : []));
  const layout = makeLayout({ width: rows[0].length, height: rows.length }, mined);
  return { layout, open: where("_12345678"), flags: where("F") };
}

export function readCells(size: Size, cells = ""): CellIndex[] {
  return [...cells.matchAll(/(\d),(\d)/g)].map(([, row, column]) =>
    toIndex(size, [Number(row), Number(column)]),
  );
}

/** The lesson that a game was dealt for, if any. No two lessons deal by the same rules. */
export function lessonOfGame(game: {
  readonly mode: Mode;
  readonly grade?: Grade;
  readonly unranked: readonly string[];
}): CourseLesson | undefined {
  if (!game.unranked.includes("lesson")) return undefined;
  return LESSONS.find(
    (lesson) => "deal" in lesson && lesson.deal.mode === game.mode && lesson.deal.grade === game.grade,
  );
}
