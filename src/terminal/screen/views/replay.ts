import { meaningOf } from "../../../app/commands.js";
import { reviewOf } from "../../../app/review/kept-review.js";
import type { ReviewModel } from "../../../app/review/model.js";
import type { Visit } from "../../../app/visit.js";
import type { CellIndex } from "../../../board/size.js";
import { cellUnder } from "../../../game/replay.js";
import { setupOfRecord } from "../../../session/game-record.js";
import { describeOwner } from "../../../wording/history.js";
import { describeSetup } from "../../../wording/session.js";
import { figureLine } from "../../reports/figures.js";
import { BoardPane, countersPanel, offersOf, titlePanel } from "../board/pane.js";
import { SPACER } from "../board/panel.js";
import { drawTimeline, timelineLegend } from "../board/timeline.js";
import { WAITING_TICK_MS } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host, Key, Offer, Offers, View } from "../view.js";
import { paragraph } from "./lines.js";
import { TextPage } from "./page.js";
import { reviewPage } from "./review-page.js";

const FRAME_MS = 40;

export async function replayView(host: Host, visit: Visit<"review">): Promise<View> {
  const review = reviewOf(host, visit);
  await review.found;
  if (review.model) return new ReplayView(host, review.model);
  return new TextPage(host, host.messages.review.title, (canvas) =>
    paragraph(canvas, host.describeFailure(review.failure)),
  );
}

/** A finished game played back, with its review. */
class ReplayView implements View {
  private readonly host: Host;
  private readonly model: ReviewModel;
  private readonly pane: BoardPane;

  constructor(host: Host, model: ReviewModel) {
    this.host = host;
    this.model = model;
    this.pane = new BoardPane(host, model.control, model.game.summary);
  }

  draw(canvas: Canvas): void {
    const { host, model } = this;
    const { say, theme, messages } = host;
    const { playback, picture, game, story } = model;
    const owner = describeOwner(messages, game.summary);
    this.pane.draw(canvas, picture, model.commentary, {
      cursor: playback.isPlaying ? this.pointedCell : undefined,
      panel: [
        ...(owner ? [{ text: owner, style: theme.key, isVital: true }] : []),
        ...titlePanel(host, describeSetup(messages, setupOfRecord(game))),
        ...countersPanel(host, picture.board.minesLeft, Math.floor(playback.timeMs / 1000)),
        { text: say.replayMove, value: say.outOf(playback.made, playback.replay.moves.length) },
        { text: messages.review.speed, value: `×${playback.speed}` },
        ...timelineLegend(model),
        SPACER,
        { text: story && !playback.isPlaying ? messages.play.paused : "", style: theme.faint },
      ],
      notes:
        playback.isAtEnd && !model.showsPar ? this.summary.map((text) => ({ text, isOptional: true })) : [],
      footer: (area) => story && drawTimeline(canvas, theme, area, model),
    });
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { story, playback, commands, commentary, stops, say, showsPar, section } = this.model;
    const { tryAgainCommand } = this.model;
    if (tryAgainCommand) return [...offersOf(this.host, [tryAgainCommand], {}), ["back", keys.back]];
    if (!story) return [["back", keys.cancel]];
    const { actions } = this.host.messages.play;
    const isAtRest = playback.isAtEnd && !showsPar;
    const isAtStop = this.model.drill !== undefined;
    const play: Offer = ["open", playback.isPlaying ? keys.pause : keys.play];
    const explanation = offersOf(this.host, [], commentary);
    const [main, ...others] = offersOf(this.host, commands.toReversed(), {});
    return [
      !isAtStop && play,
      stops.some(({ index }) => index !== playback.made) && ["next", say.keys.stop],
      ...explanation.filter(([action]) => action === "hint"),
      isAtStop && ["practise", say.keys.practise],
      !isAtRest && main !== undefined && main,
      ["review", say.keys.report],
      ...explanation.filter(([action]) => action !== "hint"),
      (isAtRest || section === "clicks") && !showsPar && ["clicks", say.keys.clicks],
      isAtRest && ["par", say.keys.par],
      isAtStop && play,
      ...others,
      !playback.isPlaying && ["analyse", actions.analyse.toLowerCase()],
      [["left", "right"], keys.step],
      playback.isPlaying && [["down", "up"], keys.speed],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ action }: Key): void {
    const { host, model } = this;
    if (action === "review" && model.story) host.open(reviewPage(host, model, model.story));
    else if (action) model.act(meaningOf(action, model.tryAgainCommand ? [model.tryAgainCommand] : []));
  }

  dismiss(): boolean {
    return this.model.showsPar && this.model.act("par");
  }

  scroll(across: number, down: number): void {
    this.pane.scroll(across, down);
  }

  hide(): void {
    this.model.stop();
  }

  get tickMs(): number | undefined {
    if (this.model.playback.isPlaying) return FRAME_MS;
    return this.model.commentary.waiting ? WAITING_TICK_MS : undefined;
  }

  tick(): void {
    if (this.model.playback.isPlaying) this.model.catchUp();
  }

  /** The cell under the game's pointer, or else the last that was clicked. */
  private get pointedCell(): CellIndex | undefined {
    const { playback } = this.model;
    const { layout } = playback.replay;
    const [place] = playback.pointerTrail(0);
    return place ? cellUnder(layout, place) : playback.lastMove?.cell;
  }

  /** What is said under the finished board: where the time went, or else the clicks. */
  private get summary(): string[] {
    const { story, section, clickFigures } = this.model;
    if (!story) return [];
    const { report } = story;
    if (section === "clicks") {
      return [figureLine(report.clicks(clickFigures ?? "coming").map(({ label, value }) => [label, value]))];
    }
    const time = report.timeSentence();
    return time ? [time] : [];
  }
}
