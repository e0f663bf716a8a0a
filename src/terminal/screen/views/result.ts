import type { Caption } from "../../../i18n/caption.js";
import { describeLesson, describeLoss } from "../../../i18n/describe-review.js";
import { describeNotice, describeScore, describeStanding } from "../../../i18n/describe-session.js";
import type { FinishedGame } from "../../../session/game-record.js";
import type { Session } from "../../../session/session.js";
import type { Note } from "../board/notes.js";
import { SPACER } from "../board/panel.js";
import { Waiting } from "../board/waiting.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers } from "../view.js";
import { focusOf, setupPanel, stepText, type Telling } from "./commentary.js";
import { paragraph } from "./lines.js";
import { Page } from "./page.js";
import { ReplayView } from "./replay.js";

/** A longer code has a page of its own. */
const LONGEST_CODE_SHOWN = 300;

/** What is said around the board once the game is over. */
export class ResultView {
  readonly outcome: FinishedGame;
  private readonly host: Host;
  private readonly session: Session;
  private readonly playAgain: () => void;
  private readonly waiting = new Waiting();
  private knownLesson: Caption[] | undefined;
  private step = 0;

  constructor(host: Host, session: Session, outcome: FinishedGame, playAgain: () => void) {
    this.host = host;
    this.session = session;
    this.outcome = outcome;
    this.playAgain = playAgain;
  }

  get isWaiting(): boolean {
    return !this.outcome.conclusion && this.session.notice?.kind !== "failed";
  }

  tell(): Telling {
    const { host, outcome } = this;
    const { play } = host.messages;
    const isWon = outcome.score.result === "won";
    const caption = this.lesson.at(this.step);
    this.waiting.update(this.isWaiting);
    return {
      panel: [
        ...setupPanel(host, this.session.setup),
        {
          text: isWon ? play.won : play.lost,
          style: isWon ? host.theme.good : host.theme.bad,
          isVital: true,
        },
        ...describeScore(host.messages, outcome.score).map(([text, value], at) => ({
          text,
          value,
          isVital: at === 0,
        })),
        SPACER,
        ...this.choices.map(([text, choose], at) => ({ text, choice: { number: at + 1, choose } })),
      ],
      notes: this.notes(caption),
      marks: caption?.marks,
      focus: focusOf(caption),
    };
  }

  offers(): Offers {
    const { keys } = this.host.say;
    return [
      ["new", keys.newGame],
      this.lesson.length > 1 && ["hint", keys.more],
      ["review", keys.review],
      this.outcome.conclusion?.code !== undefined && ["code", keys.code],
      this.outcome.score.result === "lost" && ["undo", keys.undo],
      ["quit", keys.quit],
      ["back", keys.menu],
      ["help", keys.help],
    ];
  }

  /** False for a key that means the same here as during the game. */
  press({ name, action }: Key): boolean {
    const numbered = /^\d$/.test(name) ? this.choices[Number(name) - 1] : undefined;
    if (numbered) numbered[1]();
    else if (action === "review") this.review();
    else if (action === "code") this.showCode();
    else if (action === "hint" && this.lesson.length > 0) {
      this.step = (this.step + 1) % this.lesson.length;
    } else return action === "undo" && this.outcome.score.result === "won";
    return true;
  }

  private get choices(): [label: string, choose: () => void][] {
    const { say, messages } = this.host;
    const choices: [string, () => void][] = [
      [messages.play.menu.newGame, this.playAgain],
      [messages.review.title, () => this.review()],
      [say.menu, () => this.host.back()],
    ];
    // A tall board leaves no lines for the code itself.
    if (this.outcome.conclusion?.code) choices.push([messages.play.code, () => this.showCode()]);
    return choices;
  }

  /** The move that was there comes first, and then why the player's own was a mine. */
  private get lesson(): Caption[] {
    const fatal = this.outcome.conclusion?.fatal;
    if (fatal && !this.knownLesson) {
      const steps = describeLesson(this.host.messages, this.outcome.record.replay, fatal);
      const first = Math.min(fatal.lesson?.mine?.length ?? 0, steps.length);
      this.knownLesson = [...steps.slice(first), ...steps.slice(0, first)];
    }
    return this.knownLesson ?? [];
  }

  private notes(caption: Caption | undefined): Note[] {
    const { outcome, step, lesson } = this;
    const { messages, theme } = this.host;
    const { fatal, code } = outcome.conclusion ?? {};
    const notice = describeNotice(messages, this.session);
    const standing = describeStanding(messages, outcome);
    const notes: (Note | undefined | "")[] = [
      notice && { text: notice, style: theme.warning },
      standing && { text: standing, style: outcome.standing?.place === 1 ? theme.good : BOLD },
      fatal && { text: describeLoss(messages, outcome.record.summary, fatal), style: BOLD },
      caption && { text: stepText(lesson, step) },
      code && code.length < LONGEST_CODE_SHOWN
        ? { text: `${messages.play.code}: ${code}`, style: theme.faint, isOptional: true }
        : "",
    ];
    return [...notes.filter((note) => !!note), ...this.waiting.notes(messages.review.reviewing)];
  }

  private showCode(): void {
    const { host } = this;
    const code = this.outcome.conclusion?.code;
    if (!code) return;
    host.copy(code);
    host.open(
      new Page(host, host.messages.play.code, (canvas) => [
        ...paragraph(canvas, host.say.codeCopied, host.theme.faint),
        [],
        ...paragraph(canvas, code),
      ]),
    );
  }

  private review(): void {
    this.host.open(new ReplayView(this.host, this.outcome.record, { startsAtMistake: true }));
  }
}
