import type { BoardControl } from "../../../app/board/control.js";
import { shortcutOf } from "../../../app/commands.js";
import { type RushModel, rushOf } from "../../../app/rush/model.js";
import type { Visit } from "../../../app/visit.js";
import { CATALOGUES } from "../../../i18n/catalogues.js";
import { RUSH_BOARD } from "../../../training/rush/rules.js";
import { BoardPane, countersPanel, titlePanel } from "../board/pane.js";
import { type PanelEntry, SPACER } from "../board/panel.js";
import type { Area, Canvas } from "../tty/canvas.js";
import type { MouseInput } from "../tty/input.js";
import type { Host, Key, Offer, Offers, View } from "../view.js";
import { copiedPage } from "./copied.js";
import { drawRushResult } from "./rush-result.js";

const TICK_MS = 100;
/** How long the last answer's verdict stays beside the next board. */
const FEEDBACK_MS = 1200;

export async function rushView(host: Host, visit: Visit<"rush">): Promise<View> {
  const model = rushOf(host, visit);
  await model.settled();
  return new RushView(host, model);
}

class RushView implements View {
  private readonly host: Host;
  private readonly model: RushModel;
  private shown: { readonly of: BoardControl; readonly pane: BoardPane } | undefined;

  constructor(host: Host, model: RushModel) {
    this.host = host;
    this.model = model;
  }

  get tickMs(): number | undefined {
    const { phase, isSettling } = this.model;
    return phase === "running" || isSettling ? TICK_MS : undefined;
  }

  draw(canvas: Canvas): void {
    const { host, model, words } = this;
    const { look, result } = model;
    if (look && result) {
      const { index, label, detail } = result.stumbles[look.at];
      const panel = [
        ...titlePanel(host, [words.board(index + 1), label]),
        ...countersPanel(host, look.task.board.minesLeft),
        SPACER,
        { text: detail, style: host.theme.bad },
      ];
      this.currentPane().draw(canvas, look.task.picture, look.task.commentary, { panel });
    } else if (result) drawRushResult(canvas, host, model, result);
    else this.drawRun(canvas);
  }

  offers(): Offers {
    const { model, words } = this;
    const { keys } = this.host.say;
    // The result's line has no room for these commands' full names.
    const shortNames: Partial<Record<string, string>> = {
      "show-stumbles": keys.review,
      practise: CATALOGUES[this.host.language].report.keys.practise,
    };
    const offers = model.commands
      .filter(({ isEnabled }) => isEnabled)
      .map(({ action, label, isPrimary }): Offer => {
        const name = shortNames[action] ?? label.replace(/^./, (first) => first.toLowerCase());
        return isPrimary ? ["open", name, "enter"] : [shortcutOf(action), name];
      });
    const isPlaying = model.attempt.takesMoves;
    return [
      isPlaying && [["left", "down", "up", "right"], keys.move],
      isPlaying && ["open", keys.open],
      isPlaying && ["next", words.nextCell],
      ...offers,
      model.result !== undefined &&
        !model.look && ["code", CATALOGUES[this.host.language].today.share.toLowerCase()],
      model.result === undefined && ["quit", keys.quit],
      ["back", keys.back],
    ];
  }

  press({ name, action }: Key): void | Promise<void> {
    const { host, model, words } = this;
    if (action === "code" && model.result && !model.isSettling) {
      host.open(copiedPage(host, words.challenge, model.chatLine));
      return;
    }
    this.currentPane().press((pageRows) => model.key(name, action, pageRows));
    // What is typed ahead is meant for the next board.
    if (!model.attempt.takesMoves) return model.settled();
  }

  point(input: MouseInput): void {
    if (!this.model.result) this.currentPane().point(input);
  }

  dismiss(): boolean {
    return this.model.look !== undefined && this.model.act("close-stumble");
  }

  blur(): void {
    this.model.control.release();
  }

  hide(): void {
    this.blur();
  }

  private get words() {
    return CATALOGUES[this.host.language].rush;
  }

  private currentPane(): BoardPane {
    const control = this.model.look?.control ?? this.model.control;
    if (this.shown?.of !== control)
      this.shown = { of: control, pane: new BoardPane(this.host, control, RUSH_BOARD) };
    return this.shown.pane;
  }

  private drawRun(canvas: Canvas): void {
    const { host, model, words } = this;
    const { theme } = host;
    const { board } = model.attempt;
    const { score, clock, grade, inARow, steps, stepsLabel } = model.gauges;
    const { feedback } = model;
    const verdict: PanelEntry =
      feedback && feedback.ageMs < FEEDBACK_MS
        ? { text: feedback.text, style: feedback.isRight ? theme.good : theme.bad }
        : SPACER;
    const stepsStyle = inARow > 0 ? theme.key : theme.faint;
    const panel = [
      ...titlePanel(host, [model.title, words.level(grade)]),
      { text: words.score, value: `${score}`, isVital: true },
      { text: words.timeLeft, value: clock, isVital: true },
      ...countersPanel(host, board.minesLeft),
      { text: steps.map((isLit) => (isLit ? "■" : "∙")).join(""), style: stepsStyle },
      { text: stepsLabel, style: stepsStyle },
      verdict,
    ];
    const rules = model.phase === "ready" ? model.rules.map((text) => ({ text, style: theme.faint })) : [];
    const problems = model.problems.map((text) => ({ text, style: theme.warning }));
    this.currentPane().draw(
      canvas,
      { board },
      { asides: [model.prompt] },
      { panel, notes: [...problems, ...rules], footer: (area) => this.drawTimeBar(canvas, area) },
    );
  }

  /** The bar is next to the board, where the eye is, so it also takes the colour of the last answer. */
  private drawTimeBar(canvas: Canvas, { x, y, width }: Area): void {
    const { theme } = this.host;
    const { gauges, feedback } = this.model;
    const isFresh = feedback !== undefined && feedback.ageMs < FEEDBACK_MS / 2;
    const usual = gauges.isHurried ? theme.warning : theme.key;
    const style = isFresh ? theme[feedback.isRight ? "good" : "bad"] : usual;
    const filled = Math.ceil(gauges.timeShare * width);
    canvas.write(canvas.write(x, y, "━".repeat(filled), style), y, "─".repeat(width - filled), theme.faint);
  }
}
