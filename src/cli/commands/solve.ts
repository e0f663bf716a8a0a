import { Command, InvalidArgumentError, Option } from "commander";
import { reworded, SaperError } from "../../base/error.js";
import { MODES, type Mode } from "../../board/modes.js";
import { SIDES, type Side } from "../../board/position.js";
import { toCell } from "../../board/size.js";
import { type ContinuedPosition, withSidesContinued } from "../../formats/position/cut-off.js";
import { positionRows } from "../../formats/position/position.js";
import type { Alphabet } from "../../formats/position/position-rows.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { GRID_ERRORS, IMPOSSIBLE_ERRORS } from "../../i18n/errors.js";
import type { Language } from "../../i18n/languages.js";
import { type SolveResult, solvePosition } from "../../jobs/solve.js";
import { publishSolution } from "../../library/solve.js";
import { sidesAt } from "../../picture/grid.js";
import type { PictureReading } from "../../picture/reading.js";
import { ImpossiblePosition } from "../../solver/impossible.js";
import { bandedBoardLines } from "../../terminal/board-text.js";
import { Progress } from "../../terminal/progress.js";
import { doubtfulSidesLines, hintLines, solutionLines } from "../../terminal/reports/solution.js";
import { outputHasColour, outputWidth, wrap } from "../../terminal/text.js";
import { EXIT_FAILURE, reportFailure } from "../failure.js";
import { languageFor, wholeNumber, withExamples } from "../flags.js";
import { type GivenPosition, inputPositions, isLink } from "../input/position.js";
import { inputName, note, print } from "../io.js";

export function command(): Command {
  return withExamples(new Command("solve"), [
    ["saper solve board.txt --mines 99", "safe cells, mines, odds and reasons"],
    ["saper solve screenshot.png --hint", "one safe move in a picture of any Minesweeper"],
    ["saper solve screenshot.png --cut-off none", "the picture shows the whole board"],
    ["saper solve board.txt --covered x", "a grid in other characters"],
    ["saper solve game.mine --best", "and the move to make"],
    [`echo '{"mines":1,"rows":["##","1#"]}' | saper solve --json`, "for programs"],
  ])
    .description("find the safe cells, the mines and the odds, and say why")
    .argument(
      "[FILE]",
      "a grid of # _ 1-8 F, a screenshot (PNG, JPEG, WebP, GIF, AVIF or TIFF), a position link, a .mine file or JSON Lines (default: standard input)",
    )
    .option("--mines <N>", "the mines on the whole board, flagged ones included", wholeNumber(0))
    .option("--covered <CHARS>", "the characters that stand for a covered cell")
    .option("--empty <CHARS>", "the characters that stand for an empty open cell")
    .option("--flag <CHARS>", "the characters that stand for a flag")
    .option(
      "--cut-off <SIDES>",
      "the sides past which the board goes on, such as top,left; or none",
      parseSides,
    )
    .option("--hint", "give only the easiest safe move, explained as in a game")
    .option("--best", "also give the move that is likeliest to win")
    .addOption(new Option("--mode <MODE>", "for the best first cell; classic if not given").choices(MODES))
    .option("--json", "answer each position with a line of JSON, as soon as it is read")
    .option("--proofs", "put the proofs in the JSON too")
    .action(async (file: string | undefined, flags: SolveFlags, self: Command) => {
      await solveInput(file, flags, languageFor(self));
    });
}

/** Past this many cells, one analysis can pass a second. It cannot tell how far it has come. */
const MAX_QUICK_CELLS = 100_000;

interface SolveFlags extends Alphabet {
  readonly cutOff?: readonly Side[];
  readonly mines?: number;
  readonly hint?: boolean;
  readonly best?: boolean;
  readonly mode?: Mode;
  readonly json?: boolean;
  readonly proofs?: boolean;
}

function parseSides(text: string): Side[] {
  if (text.trim().toLowerCase() === "none") return [];
  const names = text.toLowerCase().split(/[\s,]+/);
  const sides = SIDES.filter((side) => names.includes(side));
  if (new Set(names).size === sides.length) return sides;
  throw new InvalidArgumentError(`Choose from ${SIDES.join(", ")}, with commas between, or give none.`);
}

function alphabetOf({ covered = "", empty = "", flag = "" }: SolveFlags): Alphabet {
  const signs = [covered, empty, flag].flatMap((each) => [...new Set(each.replaceAll("\ufe0f", ""))]);
  if (new Set(signs).size === signs.length) return { covered, empty, flag };
  throw new SaperError("usage", "a character can be in only one of --covered, --empty and --flag.");
}

/** Answers each position in the input. A bad one gets its reason, and the rest go on. */
async function solveInput(source: string | undefined, flags: SolveFlags, language: Language): Promise<void> {
  const messages = CATALOGUES[language];
  const progress = new Progress();
  const isPart = (flags.cutOff ?? []).length > 0;
  let gap = "";
  for await (const { line, read } of inputPositions(source, alphabetOf(flags), isPart)) {
    // On a terminal the answers themselves show how far the work has come.
    if (line && !process.stdout.isTTY) progress.update(() => messages.proofs.report.solving(line));
    // What was read is told even if it then proves impossible, as that is how to find a misreading.
    let asRead = {};
    let heldReading = "";
    let given: GivenPosition | undefined;
    try {
      given = await read();
      const { picture } = given;
      const { marked, mayGoOn } = withFlags(given, flags);
      if (picture || marked.cutOff || isLink(source)) {
        const shown = withSidesContinued(marked);
        const unsure = picture?.unsure.map((cell) => toCell(shown.position, shown.placeOf(cell)));
        asRead = { rows: positionRows(shown), unsure };
        const reading = flags.json ? "" : gap + readingReport(shown, picture, language);
        // A hint draws the same board, so the reading is left out unless it has more to say.
        if (flags.hint && !unsure?.length && shown.outside.length === 0) heldReading = reading;
        else await print(reading);
      }
      if (marked.position.clues.length > MAX_QUICK_CELLS && process.stderr.isTTY) {
        progress.clear();
        note(messages.proofs.report.solvingLarge);
      }
      const { best, hint, mode } = flags;
      const proofs = flags.json ? flags.proofs : !hint;
      const result = solvePosition(marked, {
        best,
        hint,
        mode,
        proofs,
        mayGoOn,
        unsure: picture?.unsure,
        isForPerson: !flags.json,
      });
      if (flags.json) {
        const sure = result.sure.map((cell) => toCell(result.board.position, cell));
        const edges = picture && { mayGoOn: marked.cutOff ?? mayGoOn, sure };
        await print(`${JSON.stringify({ ...publishSolution(result, flags), ...asRead, ...edges })}\n`);
      } else await print(gap + report(result, mayGoOn, flags, messages));
      gap = "\n";
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      const cause = given ? withAdviceOnPart(error, given, flags) : error;
      const placed = reworded(cause, (text, each) => (line ? GRID_ERRORS[each].at(line, text) : text));
      progress.clear();
      await print(heldReading);
      process.exitCode = EXIT_FAILURE;
      if (flags.json) await print(`${JSON.stringify({ error: placed.message, ...asRead })}\n`);
      // A program in conversation may never read standard error, and would stall us once it was full.
      if (flags.json && line) continue;
      reportFailure(isLink(source) ? placed : reworded(placed, (text) => `${inputName(source)}: ${text}`));
    }
  }
  progress.clear();
}

/** The position as the flags describe it. A picture's sides are in doubt until the player gives them, or a total. */
function withFlags(given: GivenPosition, flags: SolveFlags) {
  const position = { ...given.position, mines: flags.mines ?? given.position.mines };
  const marked = { position, flags: given.flags, cutOff: flags.cutOff ?? given.cutOff };
  const isSettled = flags.cutOff !== undefined || flags.mines !== undefined;
  return { marked, mayGoOn: isSettled ? [] : (given.picture?.mayGoOn ?? []) };
}

/** The numbers on the edge of a part of a board seem wrong when it is taken for the whole. */
function withAdviceOnPart(error: SaperError, given: GivenPosition, flags: SolveFlags): SaperError {
  if (!(error instanceof ImpossiblePosition)) return error;
  const mayBeSnip = Boolean(given.picture?.mayGoOn.length) && flags.cutOff === undefined;
  if (mayBeSnip) {
    // Only a total makes such a picture count as the whole board.
    if (flags.mines === undefined) return error;
    return reworded(error, (text, language) => IMPOSSIBLE_ERRORS[language].snipWithTotal(text));
  }
  const { marked } = withFlags(given, flags);
  const { position } = withSidesContinued(marked);
  const suspects = error.clues.flatMap((clue) => sidesAt(position, clue));
  if (flags.json || error.involvesTotal || suspects.length === 0) return error;
  const sides = SIDES.filter((side) => suspects.includes(side) || marked.cutOff?.includes(side));
  return reworded(error, (text, language) => IMPOSSIBLE_ERRORS[language].perhapsPart(text, sides.join(",")));
}

/** The position that was solved, where it is not the text that was given. */
function readingReport(
  marked: ContinuedPosition,
  picture: PictureReading | undefined,
  language: Language,
): string {
  const { position, outside, placeOf } = marked;
  const say = CATALOGUES[language].analysis;
  const signs = positionRows(marked).join("");
  const unsure =
    picture?.unsure.map((cell) => CATALOGUES[language].words.cell(toCell(position, placeOf(cell)))) ?? [];
  const lines = [
    say.read(`${position.width}x${position.height}`),
    ...bandedBoardLines(position, (cell) => signs[cell], { maxWidth: outputWidth() }),
    ...(unsure.length > 0 ? wrap(say.unsure(unsure.join(" ")), outputWidth()) : []),
    ...(outside.length > 0 ? wrap(say.continued, outputWidth()) : []),
  ];
  return `${lines.join("\n")}\n\n`;
}

function report(
  result: SolveResult,
  mayGoOn: readonly Side[],
  flags: SolveFlags,
  messages: Messages,
): string {
  const look = { width: outputWidth(), colour: outputHasColour() };
  const answer = flags.hint ? hintLines(messages, result, look) : solutionLines(messages, result, look);
  return `${[...doubtfulSidesLines(messages, result, mayGoOn, look), ...answer].join("\n")}\n`;
}
