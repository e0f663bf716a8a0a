import type { CellIndex } from "../../../board/size.js";
import { type Caption, marking } from "../../../i18n/caption.js";
import { describeHint } from "../../../i18n/describe-hint.js";
import { describeNotice, describeSetup, describeStart } from "../../../i18n/describe-session.js";
import { stepCount, WHERE, WHETHER } from "../../../session/hint.js";
import type { Session } from "../../../session/session.js";
import type { GameSetup } from "../../../session/setup.js";
import type { Analysis } from "../../../solver/analyse.js";
import type { Note } from "../board/notes.js";
import { oddsNote } from "../board/odds.js";
import { type PanelEntry, SPACER } from "../board/panel.js";
import type { BoardScreen } from "../board/scene.js";
import { Waiting } from "../board/waiting.js";
import { BOLD } from "../tty/style.js";
import type { Host, Offer } from "../view.js";

/** What goes on and around a board, and the cell that it is about. */
export type Telling = Omit<BoardScreen, "board"> & { readonly focus?: CellIndex };

export function setupPanel({ messages, theme }: Host, setup: GameSetup): PanelEntry[] {
  const [board, mode] = describeSetup(messages, setup);
  return [{ text: board, style: BOLD }, { text: mode, style: theme.faint }, SPACER];
}

export function countersPanel({ messages }: Host, minesLeft: number, timeMs: number): PanelEntry[] {
  return [
    { text: messages.play.minesLeft, value: String(minesLeft), isVital: true },
    { text: messages.play.figures.time, value: String(Math.floor(timeMs / 1000)), isVital: true },
  ];
}

/** A caption marks its conclusion last. */
export function focusOf(caption: Caption | undefined): CellIndex | undefined {
  return caption && [...caption.marks.keys()].at(-1);
}

/** A step of a lesson, with its place among the others. */
export function stepText(lesson: readonly Caption[], step: number): string {
  return lesson.length > 1 ? `[${step + 1}/${lesson.length}] ${lesson[step].text}` : lesson[step].text;
}

/** What is said around the board while a game is on. */
export class Commentary {
  private readonly host: Host;
  private readonly session: Session;
  private readonly waiting = new Waiting();
  private lastOdds: Analysis | undefined;

  constructor(host: Host, session: Session) {
    this.host = host;
    this.session = session;
  }

  get canCancel(): boolean {
    const { phase, hint, showsOdds, isThinking } = this.session;
    return phase === "dealing" || (phase === "playing" && (hint !== undefined || showsOdds || isThinking));
  }

  tell(): Telling {
    const { host, session, waiting } = this;
    const { messages, theme, say } = host;
    const { phase, setup, hint } = session;
    waiting.update(phase === "dealing" || session.isThinking);
    const caption = hint && describeHint(messages, hint);
    // The old odds stay for the moment that the new ones take, or the overlay would blink at each move.
    const keepsOdds = phase === "playing" && session.showsOdds && !waiting.isSlow;
    this.lastOdds = session.odds ?? (keepsOdds ? this.lastOdds : undefined);

    const notice = describeNotice(messages, session);
    const notes: Note[] = notice ? [{ text: notice, style: theme.warning }] : [];
    if (phase === "ready" && !notice) notes.push({ text: describeStart(messages, setup) });
    if (phase === "ready" && host.settings.problems.length > 0) {
      notes.push({ text: say.settings.haveProblems, style: theme.warning, isOptional: true });
    }
    if (caption) notes.push({ text: caption.text });
    else if (this.lastOdds) notes.push(oddsNote(host, session.board, this.lastOdds));
    if (phase === "dealing") notes.push(...waiting.notes(messages.play.dealing, session.progress));
    else notes.push(...waiting.notes(messages.play.thinking));

    const isUnstarted = phase === "ready" || phase === "dealing";
    return {
      panel: [
        ...setupPanel(host, setup),
        ...countersPanel(host, session.board.minesLeft, session.elapsedMs),
        ...(session.unrankedFor.length > 0 ? [SPACER, { text: say.unranked, style: theme.faint }] : []),
      ],
      notes,
      marks: isUnstarted && setup.start !== undefined ? marking({ safe: [setup.start] }) : caption?.marks,
      chances: this.lastOdds?.chances,
      banner: phase === "paused" ? messages.play.paused : undefined,
      focus: focusOf(caption),
    };
  }

  offers(): Offer[] {
    const { phase, hint, showsOdds } = this.session;
    const { keys } = this.host.say;
    const help: Offer = ["help", keys.help];
    const moves: Offer[] = [
      ["open", keys.open],
      ["flag", keys.flag],
    ];
    const leaving: Offer[] = [["quit", keys.quit], ["back", this.canCancel ? keys.close : keys.menu], help];
    if (this.waiting.isSlow) return [["back", keys.cancel], help];
    if (phase === "paused") return [["pause", keys.resume], ["new", keys.new], ...leaving];
    if (phase !== "playing") return [[["left", "down", "up", "right"], keys.move], ...moves, ...leaving];

    const others: Offer[] = [
      ["odds", showsOdds ? keys.hideOdds : keys.odds],
      ["new", keys.new],
      ["pause", keys.pause],
      ["undo", keys.undo],
    ];
    if (!hint) return [...moves, ["hint", keys.hint], ...others, ...leaving];
    const more = hint.step === WHETHER ? keys.where : hint.step === WHERE ? keys.why : keys.more;
    const next: Offer[] = hint.step + 1 < stepCount(hint) ? [["hint", more]] : [];
    return [...next, ...moves, ...others, ...leaving];
  }
}
