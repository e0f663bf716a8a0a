import type { CommandName } from "../../app/commands.js";
import { type LearnEntry as Link, loadOverview } from "../../app/learn/overview.js";
import type { PracticeModel } from "../../app/learn/practice.js";
import { type PracticeScreen, practiceModel } from "../../app/learn/practice-model.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { sentences } from "../../wording/caption.js";
import { learnMenu } from "../learn-menus.js";
import { figureLine } from "../reports/figures.js";
import { complaintAbout, obstacleTo, parseInstruction, pictureLines } from "./game.js";
import type { PlainHost } from "./host.js";

/** What can be typed for each command. The first is the one that is shown. */
const WORDS: Partial<Record<CommandName, readonly string[]>> = {
  "must-guess": ["g", "guess", "x"],
  hint: ["h", "hint"],
  "show-why": ["h", "hint"],
  "show-answer": ["h", "hint"],
  "try-again": ["u", "undo"],
  "go-on": ["n", "next", "skip"],
  back: ["m", "menu"],
  quit: ["q", "quit", "exit"],
};

export async function learn(host: PlainHost, { resumes = false }): Promise<void> {
  if (resumes && (await practise(host, { name: "lesson" })) === "quit") return;
  const learning = {
    overview: await loadOverview(host),
    async open({ to }: Link) {
      if (to.name === "play") return host.show(to);
      await practise(host, to);
      learning.overview = await loadOverview(host);
    },
  };
  for (const problem of learning.overview.problems) host.dialogue.warn(problem);
  await host.runMenu(() => learnMenu(host, learning));
}

/** A lesson or a drill, line by line. Lines do not overwrite each other, so one board follows another unasked. */
export async function practise(host: PlainHost, screen: PracticeScreen): Promise<"back" | "quit"> {
  const { dialogue } = host;
  let hasLeft = false;
  const model = practiceModel(host, screen, () => {
    hasLeft = true;
  });
  model.device = "typed";
  let shown: PracticeModel["current"];
  let said: string | undefined;
  for (;;) {
    await dialogue.waitFor(model.settled(), () => model.commentary.waiting?.text);
    if (hasLeft) return "back";
    const { current } = model;
    const isNew = current !== shown;
    if (isNew) dialogue.say("", model.title.join(", "));
    if (shown === undefined && current && !current.task.teaches)
      dialogue.say(CATALOGUES[host.language].learn.plain.help);
    shown = current;
    tell(host, model, isNew || model.commentary.verdict ? undefined : said);
    said = model.commentary.remark?.caption.text;
    if (model.failure) {
      dialogue.warn(model.failure);
      process.exitCode = 1;
    }
    if (!current || model.isRoundOver || (model.failure && current.task.isOver)) return "quit";
    if (current.task.isOver) {
      model.act("go-on");
      continue;
    }
    const action = await takeTurn(host, model, current);
    if (action) return action;
  }
}

/** Asks until the player does something. It says so if that is to leave. */
async function takeTurn(
  host: PlainHost,
  model: PracticeModel,
  { task, control }: NonNullable<PracticeModel["current"]>,
): Promise<"back" | "quit" | undefined> {
  const { dialogue } = host;
  const { plain } = CATALOGUES[host.language].learn;
  const offered = [
    ...model.commands.filter(({ isEnabled }) => isEnabled),
    { action: "back", label: plain.menu } as const,
    { action: "quit", label: plain.quit } as const,
  ];
  const commands = plain.commands(offered.map(({ action, label }) => `${WORDS[action]?.[0]}: ${label}`));
  for (;;) {
    const line = (await dialogue.ask(`${commands}\n`)) ?? "q";
    const action = offered.find((each) => WORDS[each.action]?.includes(line.toLowerCase()))?.action;
    if (action === "back" || action === "quit") return action;
    if (action) {
      model.act(action);
      return undefined;
    }
    const instruction = parseInstruction(host, line, task.board);
    if (!("move" in instruction)) {
      dialogue.say(complaintAbout(host, line, instruction), plain.help);
      continue;
    }
    if (!task.takesMoves) continue;
    const obstacle = obstacleTo(host, task.board, instruction.move, instruction.cell);
    if (!obstacle) {
      control.move(instruction.move, instruction.cell);
      return undefined;
    }
    dialogue.say(obstacle);
  }
}

/** The board and all that is said of it, with every step of a reason. `said` is not said again. */
function tell({ dialogue, messages }: PlainHost, model: PracticeModel, said: string | undefined): void {
  const { current } = model;
  const { verdict, legend, asides = [], notice } = model.commentary;
  if (current) {
    const counter = figureLine([[messages.play.minesLeft, `${current.task.board.minesLeft}`]]);
    dialogue.say(
      model.showsMinesLeft && counter,
      pictureLines(current.task.picture, current.control).join("\n"),
    );
  }
  dialogue.say(verdict && sentences(verdict.title, verdict.text));
  for (let { remark } = model.commentary; remark; remark = model.commentary.remark) {
    dialogue.say(remark.caption.text !== said && remark.caption.text);
    const goesOn = remark.next === "safe-move" || (remark.step && remark.step.number < remark.step.of);
    if (!goesOn || !model.act("hint")) break;
  }
  dialogue.say(notice !== model.failure && notice, legend, ...asides);
}
