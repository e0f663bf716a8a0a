import { parsePositionLink } from "../../formats/position/link.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Puzzle } from "../../training/exercise.js";
import type { App } from "../app.js";
import { ExerciseTask } from "../learn/exercise-task.js";
import { PracticeModel } from "../learn/practice.js";

/** A shared position, to be answered as an exercise is. It leaves the player's drills and their schedule alone. */
export class PuzzleModel extends PracticeModel {
  protected readonly closingWords = undefined;
  private puzzle: Puzzle | undefined;
  private isSolved = false;

  /** `link` is what follows `#puzzle=`. */
  constructor(app: App, link: string, leave: () => void) {
    super(app, leave);
    this.wait(async () => {
      const marked = parsePositionLink(`#puzzle=${link}`);
      const refusal = app.sizeRefusal(marked.position);
      if (refusal) throw new Error(refusal);
      this.puzzle = await app.services.jobs.run("puzzle", marked).result;
      this.ask();
    });
  }

  get title(): string[] {
    return [this.say.puzzle];
  }

  override get isRoundOver(): boolean {
    return this.current?.task.isOver ?? !this.isWaiting;
  }

  override get showsMinesLeft(): boolean {
    return this.puzzle?.position.mines !== undefined;
  }

  protected onwardLabel(isOver: boolean): string | undefined {
    if (!isOver || !this.puzzle) return undefined;
    return this.isSolved ? this.say.morePuzzles : this.say.tryAgain;
  }

  protected goOn(): void {
    if (this.isSolved) this.app.show({ name: "drill" });
    else this.ask();
  }

  private ask(): void {
    if (!this.puzzle) return;
    this.show(
      new ExerciseTask(this.app, this.puzzle, ({ isRight }) => {
        this.isSolved = isRight;
      }),
    );
  }

  private get say() {
    return CATALOGUES[this.app.language].friends;
  }
}
