import { ReviewModel } from "../../../app/review.js";
import type { PlayedGame } from "../../../history/record.js";
import { describeSetup } from "../../../i18n/describe-session.js";
import { isMistake } from "../../../review/findings.js";
import { setupOfRecord } from "../../../session/game-record.js";
import { BoardPane, countersPanel, offersOf, titlePanel } from "../board/pane.js";
import { SPACER } from "../board/panel.js";
import { drawTimeline } from "../board/timeline.js";
import { WAITING_TICK_MS } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host, Key, Offers, View } from "../view.js";
import { reviewPage } from "./review-page.js";

const FRAME_MS = 40;

/** A finished game played back, with its review. */
export class ReplayView implements View {
  private readonly host: Host;
  private readonly model: ReviewModel;
  private readonly pane: BoardPane;

  constructor(host: Host, { game, playsAtOnce }: { game: PlayedGame; playsAtOnce?: boolean }) {
    this.host = host;
    this.model = new ReviewModel(host, game);
    this.pane = new BoardPane(host, this.model.control, game.summary);
    void this.model.load({ playsAtOnce });
  }

  draw(canvas: Canvas): void {
    const { host, model } = this;
    const { say, theme, messages } = host;
    const { playback, picture, game } = model;
    this.pane.draw(canvas, picture, model.commentary, {
      cursor: playback?.isPlaying ? playback.lastMove?.cell : undefined,
      panel: [
        ...titlePanel(host, describeSetup(messages, setupOfRecord(game))),
        ...countersPanel(host, picture.board.minesLeft, Math.floor((playback?.timeMs ?? 0) / 1000)),
        { text: say.replayMove, value: `${playback?.made ?? 0}/${game.replay.moves.length}` },
        { text: messages.review.speed, value: `×${playback?.speed ?? 1}` },
        { text: messages.review.mistakes, value: `${playback?.review.moves.filter(isMistake).length ?? ""}` },
        SPACER,
        { text: playback?.isPlaying === false ? messages.play.paused : "", style: theme.faint },
      ],
      footer: (area) => playback && drawTimeline(canvas, theme, area, playback, (move) => model.wind(move)),
    });
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { playback, commands, commentary } = this.model;
    if (!playback) return [["back", keys.cancel]];
    return [
      ["open", playback.isPlaying ? keys.pause : keys.play],
      playback.stops.length > 0 && ["next", keys.mistake],
      ...offersOf(this.host, commands, commentary),
      [["left", "right"], keys.step],
      playback.isPlaying && [["down", "up"], keys.speed],
      ["review", keys.review],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ action }: Key): void {
    const { host, model } = this;
    if (action === "review" && model.playback) host.open(reviewPage(host, model.playback));
    else if (action) model.act(action);
  }

  scroll(across: number, down: number): void {
    this.pane.scroll(across, down);
  }

  hide(): void {
    this.model.stop();
  }

  close(): void {
    this.model.close();
  }

  get tickMs(): number | undefined {
    if (this.model.playback?.isPlaying) return FRAME_MS;
    return this.model.commentary.waiting ? WAITING_TICK_MS : undefined;
  }

  tick(): void {
    if (this.model.playback?.isPlaying) this.model.wind();
  }
}
