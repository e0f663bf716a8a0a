import { SaperError } from "../../base/error.js";
import { parsePositionLink } from "../../formats/position/link.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { JobSlot } from "../../jobs/slot.js";
import type { Puzzle } from "../../training/exercise.js";
import type { App } from "../app.js";
import { ExerciseTask } from "../learn/exercise-task.js";
import { PracticeModel } from "../learn/practice.js";
import type { ScreenModel } from "../visit.js";

/** A shared position, to be answered as an exercise is. It leaves the player's drills and their schedule alone. */
export class PuzzleModel extends PracticeModel implements ScreenModel {
  protected readonly closingWords = undefined;
  private puzzle: Puzzle | undefined;
  private isSolved = false;
  private readonly solving: JobSlot;
  /** The link's position, if its job has failed and may be tried again. One that the solver refuses may not. */
  private unsolved: MarkedPosition | undefined;

  /** `link` is what follows `#puzzle=`. */
  constructor(app: App, link: string, leave: () => void) {
    super(app, leave);
    this.solving = new JobSlot(app.services.jobs);
    this.wait(async () => {
      const marked = parsePositionLink(`#puzzle=${link}`);
      const refusal = app.sizeRefusal(marked.position);
      if (refusal) throw new Error(refusal);
      await this.solve(marked);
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

  onClosed(): void {
    this.solving.cancel();
  }

  protected onwardLabel(isOver: boolean): string | undefined {
    if (this.unsolved) return this.say.tryAgain;
    if (!isOver || !this.puzzle) return undefined;
    return this.isSolved ? this.say.morePuzzles : this.say.tryAgain;
  }

  protected goOn(): void {
    const { unsolved } = this;
    if (unsolved) this.wait(() => this.solve(unsolved));
    else if (this.isSolved) this.app.show({ name: "drill" });
    else this.ask();
  }

  private async solve(marked: MarkedPosition): Promise<void> {
    this.unsolved = undefined;
    try {
      this.puzzle = await this.solving.run("puzzle", marked);
    } catch (error) {
      if (!(error instanceof SaperError)) this.unsolved = marked;
      throw error;
    }
    this.ask();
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
