import { quote } from "../../base/text.js";
import { type CellIndex, neighbours } from "../../board/size.js";
import { openOrChord } from "../../game/shortcuts.js";
import type { BoardView } from "../../game/view.js";
import { faceText } from "../../game/view.js";
import { cellName } from "../../i18n/caption.js";
import { describeHint } from "../../i18n/describe-hint.js";
import { describeLesson, describeLoss } from "../../i18n/describe-review.js";
import {
  describeNotice,
  describeScore,
  describeSetup,
  describeStanding,
  describeStart,
} from "../../i18n/describe-session.js";
import type { FinishedGame } from "../../session/game-record.js";
import { stepCount, WHY } from "../../session/hint.js";
import type { Session } from "../../session/session.js";
import { boardLines } from "../board-text.js";
import { figureLine } from "../reports/figures.js";
import type { Dialogue } from "./dialogue.js";
import { parseInstruction } from "./instruction.js";
import type { PlainMessages } from "./messages.js";

/** Of a longer code, only the command that prints it is shown. */
const LONGEST_CODE = 400;

/** One game, line by line. */
export class PlainGame {
  private readonly dialogue: Dialogue;
  private readonly messages: PlainMessages;
  private readonly session: Session;
  /** The last cell played, so that a hint can point near it. */
  private focus: CellIndex = 0;

  constructor(dialogue: Dialogue, messages: PlainMessages, session: Session) {
    this.dialogue = dialogue;
    this.messages = messages;
    this.session = session;
  }

  async play(): Promise<void> {
    const { dialogue, messages, session } = this;
    dialogue.say(describeSetup(messages, session.setup).join(", "), messages.plain.help);
    if (session.phase === "ready") dialogue.say(describeStart(messages, session.setup));
    this.showBoard();
    while (!session.outcome) {
      const line = await dialogue.ask();
      if (line === undefined || !(await this.obey(line))) break;
    }
    session.abandon();
    await this.settle();
    if (session.outcome) this.showOutcome(session.outcome);
  }

  private settle(): Promise<void> {
    const { dialogue, messages, session } = this;
    return dialogue.waitFor(session.settled(), () => {
      if (session.outcome) return messages.review.reviewing;
      return session.phase === "dealing" ? messages.play.dealing : messages.play.thinking;
    });
  }

  /** False if the player is leaving. */
  private async obey(line: string): Promise<boolean> {
    const { dialogue, messages, session } = this;
    const { plain } = messages;
    const instruction = parseInstruction(line, session.board);
    switch (instruction.kind) {
      case "quit":
        return false;
      case "help":
        dialogue.say(plain.help);
        break;
      case "garbled":
        dialogue.say(plain.garbled(quote(line)), plain.help);
        break;
      case "no-such-row":
        dialogue.say(plain.noSuchRow(instruction.number, session.board.height));
        break;
      case "no-such-column":
        dialogue.say(plain.noSuchColumn(instruction.number, session.board.width));
        break;
      case "hint":
        await this.showHint();
        break;
      case "undo":
        session.undo();
        this.showBoard();
        break;
      default:
        await this.move(instruction.kind, instruction.cell);
    }
    return true;
  }

  private async move(kind: "open" | "flag", cell: CellIndex): Promise<void> {
    const { messages, session } = this;
    const obstacle = this.obstacle(session.board, kind, cell);
    const { daily, start = cell } = session.setup;
    const wasReady = session.phase === "ready";
    this.focus = cell;
    session.click(kind === "flag" ? { action: "flag", cell } : openOrChord(session.board, cell));
    await this.settle();
    const wasMoved = daily !== undefined && start !== cell && wasReady && session.phase !== "ready";
    this.dialogue.say(
      obstacle,
      wasMoved && messages.plain.dailyStart(cellName(messages, session.board, start)),
    );
    this.showBoard();
  }

  /** Why a move will change nothing. Someone who cannot see the board at a glance needs to be told. */
  private obstacle(board: BoardView, kind: "open" | "flag", cell: CellIndex): string | undefined {
    const { plain } = this.messages;
    const name = cellName(this.messages, board, cell);
    const face = board.face(cell);
    if (typeof face !== "number")
      return kind === "open" && face === "flag" ? plain.isFlagged(name) : undefined;
    const around = neighbours(board, cell).map((near) => board.face(near));
    if (kind === "flag" || !around.includes("covered")) return plain.isOpen(name);
    const flags = around.filter((near) => near === "flag").length;
    return face === 0 || flags === face ? undefined : plain.cannotChord(name, face, flags);
  }

  private async showHint(): Promise<void> {
    const { dialogue, messages, session } = this;
    let isWhy = true;
    while (isWhy) {
      session.askForHint(this.focus);
      await this.settle();
      const { hint } = session;
      const hasMore = hint !== undefined && hint.step + 1 < stepCount(hint);
      dialogue.say(
        hint && describeHint(messages, hint).text,
        hasMore && hint.step < WHY && messages.plain.askAgain[hint.step],
      );
      // Lines do not overwrite each other, so all the steps of a proof come at once.
      isWhy = hasMore && hint.step >= WHY;
    }
    dialogue.say(describeNotice(messages, session));
  }

  private showBoard(): void {
    const { messages, session } = this;
    const { board } = session;
    const status = figureLine([
      [messages.play.minesLeft, `${board.minesLeft}`],
      [messages.play.figures.time, messages.words.seconds(session.elapsedMs)],
    ]);
    const lines = boardLines(board, (cell) => faceText(board.face(cell)));
    this.dialogue.say("", status, lines.join("\n"), !session.outcome && describeNotice(messages, session));
  }

  private showOutcome(outcome: FinishedGame): void {
    const { messages, dialogue, session } = this;
    const { score, record, conclusion } = outcome;
    if (score.result !== "abandoned") {
      const { fatal, code } = conclusion ?? {};
      const command = !session.saveFailure && `saper convert ${record.summary.id} --to code`;
      const share = code && code.length <= LONGEST_CODE ? code : command;
      dialogue.say(
        messages.play[score.result],
        figureLine(describeScore(messages, score)),
        describeStanding(messages, outcome),
        fatal && describeLoss(messages, record.summary, fatal),
        ...(fatal ? describeLesson(messages, record.replay, fatal).map(({ text }) => text) : []),
        share && figureLine([[messages.play.code, share]]),
      );
    }
    dialogue.say(
      session.saveFailure
        ? messages.play.notSaved(session.saveFailure)
        : messages.plain.kept(record.summary.id),
    );
  }
}
