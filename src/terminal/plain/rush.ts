import { RushModel } from "../../app/rush/model.js";
import type { RushFigure, RushResult } from "../../app/rush/result.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { sentences } from "../../wording/caption.js";
import { figureLine } from "../reports/figures.js";
import { complaintAbout, parseInstruction, pictureLines } from "./game.js";
import type { PlainHost } from "./host.js";

const ENDING = /^(q|quit|exit|m|menu)$/i;

/** One run, line by line, and then its result with the reason for each board that was missed or slow. */
export async function playRush(host: PlainHost, seed: string | undefined): Promise<void> {
  const { dialogue } = host;
  const words = CATALOGUES[host.language].rush;
  const model = new RushModel(host, seed);
  await model.settled();
  dialogue.say(model.title, ...(model.phase === "ready" ? model.rules : []), words.typedHelp);
  for (const problem of model.problems) dialogue.warn(problem);
  while (model.attempt.takesMoves) {
    const answered = model.attempt.index;
    tellBoard(host, model);
    if (!(await takeTurn(host, model))) break;
    await model.settled();
    if (model.attempt.index > answered) dialogue.say(model.feedback?.text);
  }
  model.attempt.stop();
  await model.settled();
  if (model.result) await tellResult(host, model, model.result);
  if (model.failure) {
    dialogue.warn(model.failure);
    process.exitCode = 1;
  }
}

function tellBoard({ dialogue, language, messages }: PlainHost, model: RushModel): void {
  const words = CATALOGUES[language].rush;
  const { score, clock } = model.gauges;
  const { board } = model.attempt;
  const figures = figureLine([
    [words.score, `${score}`],
    [words.timeLeft, clock],
    [messages.play.minesLeft, `${board.minesLeft}`],
  ]);
  dialogue.say("", figures, ...pictureLines({ board }, model.control), model.prompt);
}

/** Asks until the player makes a move. False if they end the run instead. */
async function takeTurn(host: PlainHost, { attempt, control }: RushModel): Promise<boolean> {
  const { dialogue } = host;
  const words = CATALOGUES[host.language].rush;
  for (;;) {
    const line = await dialogue.ask();
    if (line === undefined || ENDING.test(line) || attempt.isOver) return false;
    const instruction = parseInstruction(host, line, attempt.board);
    if (!("move" in instruction)) {
      dialogue.say(complaintAbout(host, line, instruction), words.typedHelp);
      continue;
    }
    const face = attempt.board.face(instruction.cell);
    if (typeof face === "number" || (face === "flag" && instruction.move === "open")) {
      dialogue.say(words.onlyCovered);
      continue;
    }
    attempt.aim = "aimed";
    control.move(instruction.move, instruction.cell);
    return true;
  }
}

async function tellResult(host: PlainHost, model: RushModel, result: RushResult): Promise<void> {
  const { dialogue, language } = host;
  const words = CATALOGUES[language].rush;
  const inALine = (figures: readonly RushFigure[]) =>
    figureLine(figures.map(({ label, value }) => [label, value]));
  for (const [at, { index, label, detail }] of result.stumbles.entries()) {
    await model.loadLook(at);
    const { look } = model;
    if (!look) break;
    dialogue.say(
      "",
      `${words.board(index + 1)}: ${label}, ${detail}`,
      ...pictureLines(look.task.picture, look.control),
    );
    dialogue.say(look.task.commentary.verdict?.text);
    for (let { remark } = look.task.commentary; remark; remark = look.task.commentary.remark) {
      dialogue.say(remark.caption.text);
      if (!remark.step || remark.step.number === remark.step.of) break;
      look.task.act("hint");
    }
  }
  dialogue.say(
    "",
    result.heading,
    figureLine([[words.score, `${result.score}`]]),
    inALine(result.figures),
    result.standing,
    model.bests.length > 0 && sentences(`${words.bestScores}:`, inALine(model.bests)),
    result.weakest && words.drillCommand(`saper drill --pattern ${result.weakest}`),
    `${words.challenge}: ${model.link}`,
  );
}
