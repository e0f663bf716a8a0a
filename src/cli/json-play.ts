import * as v from "valibot";
import { SaperError } from "../base/error.js";
import { readLines } from "../base/text.js";
import { toCell } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import { dailyBoard } from "../generator/deal.js";
import { Game } from "../library/game.js";
import { CLICK } from "../library/saved-game.js";
import type { BoardChoice } from "../session/setup.js";
import { print, readChunks } from "./io.js";

const MAX_LINE = 64 * 1024;
const EXAMPLE = 'Send a line such as {"action": "open", "cell": [3, 5]}.';

const MOVE = v.pipe(v.string(), v.parseJson(), v.object(CLICK));

/** Plays a game in JSON Lines until the input ends. Every line that is not blank gets one reply, at once. */
export async function playInJson(choice: BoardChoice): Promise<void> {
  const game = gameOf(choice);
  const reply = (answer: object) => print(`${JSON.stringify(answer)}\n`);
  const state = () => ({
    status: game.status,
    mines: game.mines,
    rows: game.rows,
    leftToLuck: game.leftToLuck || undefined,
  });
  await reply(state());
  for await (const { number, text, isTooLong } of readLines(readChunks("-"), MAX_LINE)) {
    if (!isTooLong && text.trim() === "") continue;
    try {
      if (isTooLong) throw new SaperError("over-limit", `it is over 64 KiB. ${EXAMPLE}`);
      makeMove(game, text);
      await reply(state());
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      await reply({ error: `line ${number}: ${error.message}` });
    }
  }
}

function gameOf(choice: BoardChoice): Game {
  if (choice.kind === "given") return new Game({ board: makeCode(choice.board) });
  if (choice.kind === "dealt") {
    const { spec, mode, grade, seed } = choice;
    return new Game({ ...spec, mode, grade, seed });
  }
  // The daily board can only be begun at its start.
  const board = dailyBoard(choice.level, choice.date);
  const game = new Game({ board: makeCode(board) });
  game.open(toCell(game, board.start));
  return game;
}

function makeMove(game: Game, line: string): void {
  const move = v.safeParse(MOVE, line);
  if (!move.success) throw new SaperError("bad-input", `${faultIn(move.issues[0])}. ${EXAMPLE}`);
  const { action, cell } = move.output;
  game[action === "flag" ? "toggleFlag" : action](cell);
}

function faultIn({ path }: v.BaseIssue<unknown>): string {
  if (path?.[0].key === "action") return '"action" must be "open", "flag" or "chord"';
  if (path?.[0].key === "cell") return '"cell" must be [row, column], in whole numbers from 1';
  return "this is not a JSON object";
}
