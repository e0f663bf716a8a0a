import { LEVELS } from "../../board/levels.js";
import type { CellIndex } from "../../board/size.js";
import type { Click } from "../../game/game.js";
import type { BoardView } from "../../game/view.js";
import { exportLine } from "../../history/transfer/export.js";
import { parseSave } from "../../history/transfer/portable.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { Session } from "../../session/session.js";
import type { CourseLesson, GameLesson } from "../../training/course.js";
import type { App } from "../app.js";
import type { BoardDisplay, Commentary } from "../board/display.js";
import type { Command, CommandName } from "../commands.js";
import { PlayModel } from "../play/model.js";
import type { Task } from "./practice.js";

/** The real game that ends a chapter. It goes into the history, unranked. */
export class GameTask implements Task {
  readonly session: Session;
  readonly teaches: Task["teaches"];
  private readonly app: App;
  private readonly lesson: GameLesson & CourseLesson;
  private readonly play: PlayModel;

  constructor(
    app: App,
    lesson: GameLesson & CourseLesson,
    teachesControls: boolean,
    onOver: () => void,
    snapshot?: string,
  ) {
    this.app = app;
    this.lesson = lesson;
    this.teaches = teachesControls ? { move: "any" } : undefined;
    const choice = { kind: "dealt", spec: LEVELS.easy, ...lesson.deal, isLesson: true } as const;
    // The lesson keeps the game, so it is not among the saved games that the play screen offers.
    const services = { ...app.services, saves: undefined };
    const earlier = snapshot ? parseSave(snapshot) : undefined;
    if (!earlier) this.session = Session.start(choice, services);
    else if (earlier.summary.result === "abandoned") this.session = Session.resume(earlier, services);
    else this.session = Session.reopen(earlier, services);
    this.play = new PlayModel(app, this.session);
    let wasOver = false;
    this.session.onChange = () => {
      if (this.isOver && !wasOver) onOver();
      wasOver = this.isOver;
      app.onChange();
    };
  }

  get board(): BoardView {
    return this.session.board;
  }

  /** The game as a line of an export. It is empty before the first opening. */
  get snapshot(): string {
    const record = this.session.saved;
    return record ? exportLine(record) : "";
  }

  pause(): void {
    void this.session.suspend();
  }

  /** For when the lesson ends with the program. The lesson takes the game up again when it is next opened. */
  async saveForLater(): Promise<void> {
    const { saved, outcome } = this.session;
    this.session.cancel();
    if (saved && !outcome) await this.app.services.saves?.put(saved);
  }

  get questionMarks(): Set<CellIndex> {
    return this.session.questionMarks;
  }

  get takesMoves(): boolean {
    return this.session.takesMoves;
  }

  get isOver(): boolean {
    return this.session.phase === "won";
  }

  get picture(): BoardDisplay {
    return this.play.picture;
  }

  get commentary(): Commentary {
    const words = CATALOGUES[this.app.language].learn;
    const { steps, done } = words.lessons[this.lesson.id];
    const { verdict, remark, notice, waiting } = this.play.commentary;
    const say = (text: string) => ({ caption: { text, marks: new Map() } });
    if (this.isOver) return { verdict: { tone: "good", title: verdict?.title }, remark: say(done), notice };
    if (verdict) return { verdict, remark, asides: [words.lost], waiting };
    // A learner has no use for being told that a hint leaves the game unranked.
    const isAboutRanking = this.session.notice?.kind === "unranked";
    return { remark: remark ?? say(steps[0]), notice: isAboutRanking ? undefined : notice, waiting };
  }

  get commands(): Command[] {
    const words = CATALOGUES[this.app.language].learn;
    const { phase } = this.session;
    const { remark, offer } = this.play.commentary;
    const { explanation, play } = this.app.messages;
    const onward = remark?.next === "safe-move" ? explanation.showSafeMove : words.nextStep;
    const label = remark?.next ? onward : play.actions.hint;
    const hint: Command = {
      action: "hint",
      label,
      isEnabled: phase === "playing" || remark?.next !== undefined,
    };
    if (phase === "won") return [];
    return phase === "lost"
      ? [offer ?? hint, { action: "try-again", label: words.tryAgain, isEnabled: true, isPrimary: true }]
      : [hint];
  }

  click(click: Click): void {
    this.session.click(click);
  }

  point(x: number, y: number): void {
    this.session.point(x, y);
  }

  act(action: CommandName, near: CellIndex): void {
    this.play.control.cursor = near;
    if (action === "try-again") this.session.undo();
    else if (action === "hint" || action === "show-why" || action === "pattern") this.play.act(action);
  }
}
