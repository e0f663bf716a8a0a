import { shortcutOf } from "../../../app/commands.js";
import { type LearnEntry as Link, loadOverview } from "../../../app/learn/overview.js";
import type { PracticeModel } from "../../../app/learn/practice.js";
import { practiceOf } from "../../../app/learn/practice-model.js";
import type { Visit } from "../../../app/visit.js";
import { learnMenu } from "../../learn-menus.js";
import { BoardPane, countersPanel, titlePanel } from "../board/pane.js";
import { SPACER } from "../board/panel.js";
import { WAITING_TICK_MS } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import type { MouseInput } from "../tty/input.js";
import type { Host, Key, Offer, Offers, View } from "../view.js";
import { paragraph } from "./lines.js";
import { MenuView } from "./menu.js";
import { TextPage } from "./page.js";

export async function learnView(host: Host, { screen }: Visit<"learn">): Promise<View> {
  try {
    const learning = { overview: await loadOverview(host), open: async ({ to }: Link) => host.show(to) };
    const refresh = async () => {
      learning.overview = await loadOverview(host).catch(() => learning.overview);
      host.onChange();
    };
    const next = learning.overview.chapters.flatMap(({ lessons }) => lessons).find(({ isNext }) => isNext);
    if (screen.resumes && next) host.show(next.to);
    return Object.assign(new MenuView(host, () => learnMenu(host, learning)), { reveal: refresh });
  } catch (error) {
    return new TextPage(host, host.messages.play.menu.learn, (canvas) =>
      paragraph(canvas, host.describeFailure(error)),
    );
  }
}

export async function practiceView(host: Host, visit: Visit<"lesson" | "drill" | "puzzle">): Promise<View> {
  const model = practiceOf(host, visit, () => host.back());
  await model.ready();
  return new PracticeView(host, model);
}

/** A lesson or a drill. */
class PracticeView implements View {
  private readonly host: Host;
  private readonly model: PracticeModel;
  private shown: { readonly of: PracticeModel["current"]; readonly pane: BoardPane } | undefined;

  constructor(host: Host, model: PracticeModel) {
    this.host = host;
    this.model = model;
  }

  draw(canvas: Canvas): void {
    const { host, model } = this;
    const pane = this.currentPane();
    const { commentary, current, title } = model;
    if (!current || !pane) {
      const text = [title[0], commentary.notice, ...(commentary.asides ?? [])].filter(
        (line) => line !== undefined,
      );
      const lines = text.flatMap((line) => [...canvas.wrap(line, canvas.width - 4), ""]);
      for (const [at, line] of lines.entries())
        canvas.centre(((canvas.height - lines.length) >> 1) + at, line);
      return;
    }
    const { verdict, asides = [] } = commentary;
    const { picture, board } = current.task;
    const style = verdict?.tone === "good" ? host.theme.good : host.theme.bad;
    const result = verdict?.title ? [SPACER, { text: verdict.title, style, isVital: true }] : [];
    pane.draw(
      canvas,
      picture,
      { ...commentary, asides: [] },
      {
        panel: [
          ...titlePanel(host, [title[0], title[1] ?? ""]),
          ...(model.showsMinesLeft ? countersPanel(host, board.minesLeft) : []),
          ...result,
        ],
        notes: asides.map((text) => ({ text })),
      },
    );
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { messages } = this.host;
    const {
      commands,
      current,
      commentary: { remark },
    } = this.model;
    const isPlaying = current?.task.takesMoves === true;
    const offers = commands
      .filter(({ isEnabled }) => isEnabled)
      .sort((a, b) => Number(b.isPrimary ?? false) - Number(a.isPrimary ?? false))
      .map(({ action, label, isPrimary }): Offer => {
        const name = label.replace(/^(?!I )./, (first) => first.toLowerCase());
        return isPrimary ? ["open", name, "enter"] : [shortcutOf(action), name];
      });
    return [
      isPlaying && ["open", keys.open],
      isPlaying && !current?.task.isBeforeFlags && ["flag", keys.flag],
      ...offers,
      remark?.caption.pattern !== undefined && [
        "pattern",
        remark.canExpand ? messages.hint.oneByOne.toLowerCase() : keys.pattern,
      ],
      ["quit", keys.quit],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ name, action }: Key): void | Promise<void> {
    const use = (pageRows: number) => this.model.key(name, action, pageRows);
    const pane = this.currentPane();
    if (pane) pane.press(use);
    else use(0);
    // What is typed ahead is meant for the next board.
    if (this.model.isWaiting) return this.model.ready();
  }

  point(input: MouseInput): void {
    this.currentPane()?.point(input);
  }

  scroll(across: number, down: number): void {
    this.currentPane()?.scroll(across, down);
  }

  blur(): void {
    this.model.current?.control.release();
  }

  hide(): void {
    this.blur();
  }

  get tickMs(): number | undefined {
    return this.model.commentary.waiting ? WAITING_TICK_MS : undefined;
  }

  private currentPane(): BoardPane | undefined {
    const { current } = this.model;
    if (current && this.shown?.of !== current) {
      this.shown = { of: current, pane: new BoardPane(this.host, current.control, current.task.board) };
    }
    return this.shown?.pane;
  }
}
