import type { Race } from "../../../app/friends/race.js";
import { type PlayModel, playModel } from "../../../app/play/model.js";
import { type CellIndex, NO_CELL } from "../../../board/size.js";
import { FLOURISH_TICK_MS, Flourish } from "../board/flourish.js";
import type { Note } from "../board/notes.js";
import { BoardPane, countersPanel, offersOf, titlePanel } from "../board/pane.js";
import { type PanelEntry, SPACER } from "../board/panel.js";
import { WAITING_TICK_MS } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import { type MouseInput, placeOf } from "../tty/input.js";
import type { Host, Key, Offer, Offers, View } from "../view.js";

const RACE_TICK_MS = 250;
/** It fits the narrowest panel. */
const LANE_WIDTH = 16;

/** The current game, and its result. */
export class GameView implements View {
  private readonly host: Host;
  private shown: { readonly model: PlayModel; readonly pane: BoardPane } | undefined;
  private isWarm = false;
  private readonly flourish = new Flourish();
  private stopListening: (() => void) | undefined;

  constructor(host: Host) {
    this.host = host;
  }

  draw(canvas: Canvas): void {
    const { model, pane } = this.currentGame();
    const { messages, say, theme } = this.host;
    const { session, commentary } = model;
    const { verdict, figures = [] } = commentary;
    const panel: PanelEntry[] = verdict
      ? [
          {
            text: verdict.title ?? "",
            style: verdict.tone === "good" ? theme.good : theme.bad,
            isVital: true,
          },
          ...figures.map(([text, value], at) => ({ text, value, isVital: at === 0 })),
          SPACER,
          ...this.choices.map(([text, choose], at) => ({ text, choice: { number: at + 1, choose } })),
        ]
      : countersPanel(this.host, session.board.minesLeft, model.seconds);
    if (!verdict && model.race?.isOn) panel.push(SPACER, ...this.lanesOf(model.race));
    else if (!verdict && session.setup.unranked.length > 0)
      panel.push(SPACER, { text: say.unranked, style: theme.faint });

    const notes: Note[] = [];
    if (session.phase === "ready" && this.host.settingsProblems.length > 0) {
      notes.push({ text: say.settings.haveProblems, style: theme.warning, isOptional: true });
    }
    pane.draw(canvas, model.picture, commentary, {
      panel: [...titlePanel(this.host, model.title), ...panel],
      tints: this.tintsNow(),
      banner: session.phase === "paused" ? messages.play.paused : undefined,
      notes,
    });
  }

  offers(): Offers {
    const { model, pane } = this.currentGame();
    const { keys } = this.host.say;
    const { phase, takesMoves } = model.session;
    const help: Offer = ["help", keys.help];
    if (pane.waiting.isSlow && model.canDismiss) return [["back", keys.cancel], help];
    const commands = offersOf(this.host, model.commands, model.commentary);
    const leaving: Offer[] = [["quit", keys.quit], ["back", model.canDismiss ? keys.close : keys.menu], help];
    if (phase === "paused")
      return [["pause", keys.resume], ...commands.filter(([action]) => action !== "pause"), ...leaving];
    if (!takesMoves) return [...commands, ...leaving];
    const isHint = ([action]: Offer) => action === "hint";
    return [
      phase !== "playing" && [["left", "down", "up", "right"], keys.move],
      ["open", keys.open],
      ["flag", keys.flag],
      ...commands.filter(isHint),
      ...commands.filter((offer) => !isHint(offer)),
      ...leaving,
    ];
  }

  press({ name, action }: Key): void {
    const { model, pane } = this.currentGame();
    const numbered = model.session.outcome && /^\d$/.test(name) ? this.choices[Number(name) - 1] : undefined;
    if (numbered) numbered[1]();
    else pane.press((pageRows) => model.key(name, action, pageRows));
  }

  point(input: MouseInput): void {
    const { model, pane } = this.currentGame();
    const isOnCover = model.session.phase === "paused" && pane.viewport.cellAt(input) !== NO_CELL;
    if (isOnCover && input.event === "left-up") {
      this.host.presses.controlPressed(placeOf(input));
      model.act("pause");
    } else pane.point(input);
  }

  scroll(across: number, down: number): void {
    this.currentGame().pane.scroll(across, down);
  }

  dismiss(): boolean {
    return this.currentGame().model.key("escape", "back", 0);
  }

  blur(): void {
    this.shown?.model.control.release();
  }

  hide(): void {
    this.blur();
    this.stopListening?.();
    this.stopListening = undefined;
    this.flourish.stop();
    // A new game has a view of its own, and the one that it replaces has been put away already.
    if (this.shown?.model.session !== this.host.games.session) return;
    this.host.games.putAway();
  }

  /** The beat keeps step with the game's clock, so that each second shows on time. */
  get tickMs(): number | undefined {
    const { session, commentary, seconds } = this.currentGame().model;
    if (!this.isWarm) return 0;
    if (this.flourish.isRunning) return FLOURISH_TICK_MS;
    if (commentary.waiting) return WAITING_TICK_MS;
    if (session.phase === "playing" && this.currentGame().model.race) return RACE_TICK_MS;
    return session.phase === "playing" && seconds !== undefined
      ? 1001 - (session.elapsedMs % 1000)
      : undefined;
  }

  tick(): void {
    // The solver's thread starts once the board is on the screen, and is ready before the first move.
    if (!this.isWarm) this.host.warmUp();
    this.isWarm = true;
  }

  /** The view listens for what happens from when it is drawn until it is hidden. */
  private tintsNow(): Map<CellIndex, number> {
    const { host, flourish } = this;
    const { clock } = host.services;
    this.stopListening ??= host.happenings.listen((happening) => {
      if (host.preferences.animations)
        flourish.start(happening, this.currentGame().model.session.board, clock.now());
    });
    return flourish.advance(clock.now(), host.theme.palette);
  }

  /** Follows the app to another game, with a new pane and none of the last game's animation. */
  private currentGame(): { model: PlayModel; pane: BoardPane } {
    const model = playModel(this.host);
    if (this.shown?.model !== model) {
      this.flourish.stop();
      this.shown = { model, pane: new BoardPane(this.host, model.control, model.session.board) };
    }
    return this.shown;
  }

  /** A name with its share of the board, and a bar under it, for the player and for the rival. */
  private lanesOf(race: Race): PanelEntry[] {
    const { theme, isUnicode, avoidsAmbiguousWidth } = this.host;
    const [done, ahead] = isUnicode && !avoidsAmbiguousWidth ? "━─" : "=-";
    return race.lanes().flatMap(({ name, percent, progress, hasHitMine }, lane) => {
      const bar = done.repeat(Math.floor((LANE_WIDTH * percent) / 100)).padEnd(LANE_WIDTH, ahead);
      const colour = lane === 0 ? theme.good : theme.warning;
      return [
        { text: name, value: progress, isVital: lane === 1 },
        { text: bar, style: hasHitMine ? theme.bad : colour },
      ];
    });
  }

  /** The first four keep their numbers, and the model's other commands follow. */
  private get choices(): [label: string, choose: () => void][] {
    const { host } = this;
    const { model } = this.currentGame();
    const [again, review, ...others] = model.commands
      .filter(({ action, isEnabled }) => isEnabled && action !== "undo")
      .map(({ action, label }): [string, () => void] => [
        action === "code" ? host.messages.play.code : label,
        () => model.act(action),
      ]);
    const { race } = model;
    if (race?.isOn) others.push([race.tableLabel, () => race.showTable()]);
    return [again, review, [host.say.menu, () => host.back()], ...others];
  }
}
