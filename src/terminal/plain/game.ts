import type { KeyAction } from "../../app/actions.js";
import type { BoardControl } from "../../app/board/control.js";
import type { BoardDisplay } from "../../app/board/display.js";
import { describeOffBoard } from "../../app/board/typed-cell.js";
import { type PlayModel, playModel } from "../../app/play/model.js";
import { quote, splitLines } from "../../base/text.js";
import { type CellIndex, toIndex } from "../../board/size.js";
import { chordTargets, missingFlags, surroundings } from "../../game/chord.js";
import { type BoardView, faceText } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { wholePercent } from "../../i18n/numbers.js";
import { GRADES } from "../../solver/proofs/proof.js";
import { cellName } from "../../wording/caption.js";
import { describeScore, type Figure } from "../../wording/session.js";
import { bandedBoardLines, boardLines } from "../board-text.js";
import { figureLine } from "../reports/figures.js";
import { outputWidth } from "../text.js";
import type { PlainHost } from "./host.js";

/** Of a longer code, only the command that prints it is shown. A person gets no more than a line. */
const LONGEST_CODE = { forScript: 400, forPerson: 60 };

/** What can be typed besides a move. Scripts rely on these, so they do not follow the key bindings. */
const WORDS: readonly (readonly [RegExp, KeyAction])[] = [
  [/^(h|hint)$/, "hint"],
  [/^(o|odds)$/, "odds"],
  [/^(v|pattern)$/, "pattern"],
  [/^(u|undo)$/, "undo"],
  [/^(p|position)$/, "copy-position"],
  [/^(q|quit|exit)$/, "quit"],
  [/^(\?|help|)$/, "help"],
];

/** `3 5`, `3,5`, `(3, 5)`, `f 3 5` or `F3,5`. */
const MOVE = /^(f|flag)?[ ,;]*\(? ?(-?\d+)[ ,;]+(-?\d+) ?\)?$/;

type Instruction =
  | { readonly move: "open" | "flag"; readonly cell: CellIndex }
  | { readonly action: KeyAction }
  | { readonly complaint: string };

export function parseInstruction(
  { messages, say }: Pick<PlainHost, "messages" | "say">,
  line: string,
  board: BoardView,
): Instruction {
  const text = line.trim().toLowerCase().replace(/\s+/g, " ");
  const action = WORDS.find(([pattern]) => pattern.test(text))?.[1];
  if (action) return { action };
  const [, flag, row, column] = MOVE.exec(text) ?? [];
  if (row === undefined) return { complaint: `${say.garbled(quote(line))}\n${say.help}` };
  const cell = toIndex(board, [Number(row), Number(column)]);
  if (cell >= 0) return { move: flag ? "flag" : "open", cell };
  return { complaint: describeOffBoard(messages, board, row.slice(0, 20), column.slice(0, 20)) ?? say.help };
}

/** For a screen with commands of its own: why a line that is none of them is no move either. */
export function complaintAbout(
  { say }: PlainHost,
  line: string,
  instruction: Instruction,
): string | undefined {
  // A complaint's second line lists a game's commands, which that screen does not have.
  if ("complaint" in instruction) return [...splitLines(instruction.complaint)][0];
  return line.length > 1 && line !== "help" ? say.garbled(quote(line)) : undefined;
}

/** A board in characters, with its odds if it has them. */
export function pictureLines({ board, odds }: BoardDisplay, control?: BoardControl): string[] {
  const chances = odds?.chances;
  const cellText = (cell: CellIndex) => {
    const face = board.face(cell);
    if (face === "covered" && chances) return `${wholePercent(chances[cell])}%`;
    return face === "covered" && control?.questionMarks.has(cell) ? "?" : faceText(face);
  };
  const maxWidth = outputWidth();
  // Scripts read the board a row to a line, so only the odds are cut into bands.
  return chances
    ? bandedBoardLines(board, cellText, { cellWidth: 4, maxWidth })
    : boardLines(board, cellText, { maxWidth });
}

/** The current game, line by line, until it ends or the player leaves it. */
export async function playGame(host: PlainHost): Promise<void> {
  const { dialogue, say } = host;
  const model = playModel(host);
  const { session } = model;
  const settle = () => dialogue.waitFor(session.settled(), () => model.commentary.waiting?.text);
  host.hasPlayed = true;
  await model.raceFound;
  dialogue.say(model.title.join(", "), say.help);
  showBoard(host, model);

  while (!session.outcome) {
    const line = await dialogue.ask();
    const instruction =
      line === undefined ? { action: "quit" as const } : parseInstruction(host, line, session.board);
    if ("complaint" in instruction) dialogue.say(instruction.complaint);
    else if ("move" in instruction) await makeMove(host, model, instruction, settle);
    else if (instruction.action === "quit") break;
    else if (instruction.action === "help") dialogue.say(say.help);
    else if (instruction.action === "hint") await showHint(host, model, settle);
    else {
      model.act(instruction.action);
      await settle();
      if (host.next) await host.follow();
      else showBoard(host, model);
    }
  }
  session.abandon();
  await settle();
  showResult(host, model);
  await showChallenge(host, model);
}

async function makeMove(
  host: PlainHost,
  model: PlayModel,
  { move, cell }: { move: "open" | "flag"; cell: CellIndex },
  settle: () => Promise<void>,
): Promise<void> {
  const { session } = model;
  const obstacle = obstacleTo(host, session.board, move, cell);
  const { daily, start = cell } = session.setup;
  const wasUnopened = session.isUnopened;
  model.control.move(move, cell);
  await settle();
  const wasMoved = daily !== undefined && start !== cell && wasUnopened && !session.isUnopened;
  host.dialogue.say(obstacle, wasMoved && host.say.dailyStart(cellName(host.messages, session.board, start)));
  showBoard(host, model);
}

/** Why a move will change nothing. Someone who cannot see the board at a glance needs to be told. */
export function obstacleTo(
  { messages, say }: PlainHost,
  board: BoardView,
  move: "open" | "flag",
  cell: CellIndex,
): string | undefined {
  const name = cellName(messages, board, cell);
  const face = board.face(cell);
  if (typeof face !== "number") return move === "open" && face === "flag" ? say.isFlagged(name) : undefined;
  if (move === "flag") return missingFlags(board, cell).length > 0 ? undefined : say.isOpen(name);
  if (chordTargets(board, cell).length > 0) return undefined;
  const { flags, covered } = surroundings(board, cell);
  return covered.length === 0 ? say.isOpen(name) : say.cannotChord(name, face, flags);
}

/** Lines do not overwrite each other, so all the steps of a reason come at once. */
async function showHint(
  { dialogue, messages, say }: PlainHost,
  model: PlayModel,
  settle: () => Promise<void>,
): Promise<void> {
  for (;;) {
    model.act("hint");
    await settle();
    const { remark, notice } = model.commentary;
    const { caption, step, next } = remark ?? {};
    dialogue.say(caption?.text, (next === "where" || next === "why") && say.askAgain[next]);
    if (step && step.number < step.of) continue;
    const pattern =
      caption?.pattern && GRADES[caption.pattern] > 1 && messages.proofs.patterns[caption.pattern];
    return dialogue.say(pattern && say.patternPage(pattern), notice);
  }
}

function showBoard({ dialogue, messages }: PlainHost, model: PlayModel): void {
  const { session, seconds, picture, commentary } = model;
  const figures: Figure[] = [[messages.play.minesLeft, `${session.board.minesLeft}`]];
  if (seconds !== undefined)
    figures.push([messages.play.figures.time, messages.words.seconds(session.elapsedMs)]);
  const lanes = model.race?.isOn ? model.race.lanes() : [];
  for (const { name, progress } of lanes) figures.push([name, progress]);
  dialogue.say("", figureLine(figures), pictureLines(picture, model.control).join("\n"));
  if (!session.outcome) dialogue.say(commentary.notice, ...(commentary.asides ?? []));
}

function showResult(host: PlainHost, { session, commentary, explanation }: PlayModel): void {
  const { dialogue, messages, say } = host;
  const { outcome, saveFailure } = session;
  if (!outcome) return;
  const { id } = outcome.record.summary;
  if (outcome.score.result !== "abandoned") {
    const { verdict, figures = [], asides = [] } = commentary;
    const code = outcome.report?.code;
    const isForPerson = process.stdout.isTTY;
    const longest = isForPerson ? LONGEST_CODE.forPerson : LONGEST_CODE.forScript;
    const share = code && code.length <= longest ? code : !saveFailure && `saper convert ${id} --to code`;
    dialogue.say(
      verdict?.title,
      // Scripts may read any of the figures, so they get them all, whatever the settings say.
      figureLine(isForPerson ? figures : describeScore(messages, outcome.score)),
      verdict?.text,
      ...explanation.map(({ text }) => text),
      ...asides,
      share && figureLine([[messages.play.code, share]]),
    );
  }
  if (saveFailure) {
    dialogue.warn(messages.play.notSaved(host.causeOf(saveFailure)));
    process.exitCode = 1;
  } else dialogue.say(say.kept(id), outcome.report?.fatal?.missed && say.practise);
}

/** After a race, the board's table and the link to send back. After any other game, how to get its link. */
async function showChallenge(host: PlainHost, { session, race }: PlayModel): Promise<void> {
  const record = session.outcome?.record;
  if (!record || record.summary.result === "abandoned" || session.saveFailure) return;
  const words = CATALOGUES[host.language].friends;
  if (!race?.isOn)
    return host.dialogue.say(`${words.challenge}: saper convert ${record.summary.id} --to link`);
  const { sayLink, sayTable } = await import("./friends.js");
  await sayTable(host, record.replay.layout);
  host.dialogue.say(`${words.sendBack}:`);
  await sayLink(host, record);
}
