import { COVERED } from "../../board/position.js";
import type { Exercise } from "../../training/exercise.js";
import { isMiss, type Stumble } from "../../training/rush/rules.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import { showPatternOf } from "../board/display.js";
import { ExerciseTask } from "../learn/exercise-task.js";

/** An exercise of a finished Rush that was missed or slow, with its reason. */
export class SecondLook {
  /** Its place among the result's stumbles. */
  readonly at: number;
  readonly task: ExerciseTask;
  readonly control: BoardControl;
  private readonly app: App;

  constructor(app: App, at: number, stumble: Stumble, exercise: Exercise) {
    this.app = app;
    this.at = at;
    this.task = new ExerciseTask(app, exercise, () => {});
    // An imported run may come from a release whose boards were others, so its cell is checked first.
    const { cell } = stumble;
    const isWrongHere = exercise.position.clues[cell] === COVERED && !exercise.safe.includes(cell);
    this.task.lookBack(isMiss(stumble) && isWrongHere ? { action: "open", cell } : undefined);
    this.control = new BoardControl(app, this.task);
  }

  /** Goes through the step on show one mine at a time if it can, and otherwise opens its pattern's page. */
  showMore(): void {
    const { remark } = this.task.commentary;
    if (remark?.canExpand) this.task.act("pattern");
    else showPatternOf(this.app, remark?.caption);
  }
}
