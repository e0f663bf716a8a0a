import { messageOf } from "../../base/error.js";
import { quote } from "../../base/text.js";
import { type BoardSpec, LEVEL_NAMES, LEVELS } from "../../board/levels.js";
import { DEFAULT_MODE, MODES, type Mode } from "../../board/modes.js";
import { utcDate } from "../../generator/daily-start.js";
import { checkBoard } from "../../generator/limits.js";
import { describeDamage } from "../../i18n/describe-history.js";
import { describeRefusal } from "../../i18n/describe-refusal.js";
import type { Services } from "../../session/services.js";
import { Session } from "../../session/session.js";
import type { BoardChoice } from "../../session/setup.js";
import { rankingLines } from "../reports/ranking.js";
import { table } from "../text.js";
import type { Dialogue } from "./dialogue.js";
import { PlainGame } from "./game.js";
import type { PlainMessages } from "./messages.js";

const LEAVE = /^(q|quit|exit)$/i;

/** The menus, line by line. */
export class PlainMenu {
  private readonly dialogue: Dialogue;
  private readonly messages: PlainMessages;
  private readonly services: Services;
  private mode: Mode = DEFAULT_MODE;

  constructor(dialogue: Dialogue, messages: PlainMessages, services: Services) {
    this.dialogue = dialogue;
    this.messages = messages;
    this.services = services;
  }

  async run(): Promise<void> {
    const { menu } = this.messages.play;
    for (;;) {
      const picked = await this.pick("Saper", [[menu.play], [menu.history], [menu.exit]]);
      if (picked === 0) await this.play();
      else if (picked === 1) await this.showRanking();
      else return;
      if (this.dialogue.isOver) return;
      this.dialogue.say("");
    }
  }

  private async play(): Promise<void> {
    const choice = await this.chooseBoard();
    if (choice)
      await new PlainGame(this.dialogue, this.messages, Session.start(choice, this.services)).play();
  }

  private async showRanking(): Promise<void> {
    try {
      const { games, damage } = await this.services.store.list();
      this.dialogue.say(
        rankingLines(this.messages, games).join("\n"),
        ...damage.map((found) => describeDamage(this.messages, found)),
      );
    } catch (error) {
      this.dialogue.say(messageOf(error));
    }
  }

  private async chooseBoard(): Promise<BoardChoice | undefined> {
    const { words, play } = this.messages;
    const levels = LEVEL_NAMES.map((level) => [words.levels[level], words.board(LEVELS[level])]);
    for (;;) {
      const others = [
        [words.levels.custom],
        [play.menu.daily],
        [play.mode, words.modes[this.mode]],
        [play.menu.back],
      ];
      const picked = await this.pick(play.menu.play, [...levels, ...others]);
      if (picked === undefined) return undefined;
      if (picked < levels.length)
        return { kind: "dealt", spec: LEVELS[LEVEL_NAMES[picked]], mode: this.mode };
      const other = (["custom", "daily", "mode", "back"] as const)[picked - levels.length];
      if (other === "back") return undefined;
      if (other === "mode") {
        const mode = await this.pick(
          play.mode,
          MODES.map((name) => [words.modes[name], play.modeMeanings[name]]),
        );
        if (mode !== undefined) this.mode = MODES[mode];
      } else if (other === "daily") {
        const level = await this.pick(play.menu.daily, levels);
        const date = utcDate(this.services.clock.date());
        if (level !== undefined) return { kind: "daily", level: LEVEL_NAMES[level], date };
      } else {
        const spec = await this.askForBoard();
        if (spec) return { kind: "dealt", spec, mode: this.mode };
      }
    }
  }

  private async askForBoard(): Promise<BoardSpec | undefined> {
    for (;;) {
      const spec = { width: 0, height: 0, mines: 0 };
      for (const field of ["width", "height", "mines"] as const) {
        const value = await this.askForNumber(
          `${this.messages.play.custom[field]} `,
          this.messages.plain.notANumber,
        );
        if (value === undefined) return undefined;
        spec[field] = value;
      }
      const refusal = checkBoard(spec, this.mode);
      if (!refusal) return spec;
      this.dialogue.say(describeRefusal(this.messages, refusal));
    }
  }

  /** The place of the chosen item, counted from 0; undefined if the player leaves. */
  private async pick(title: string, items: readonly (readonly string[])[]): Promise<number | undefined> {
    this.dialogue.say(
      title,
      ...table(items.map(([name, ...notes], index) => [`  ${index + 1}. ${name}`, ...notes])),
    );
    const complain = (line: string) => this.messages.plain.notAChoice(line, items.length);
    const number = await this.askForNumber("", complain, (value) => value >= 1 && value <= items.length);
    return number === undefined ? undefined : number - 1;
  }

  private async askForNumber(
    question: string,
    complain: (line: string) => string,
    isAllowed: (value: number) => boolean = Number.isSafeInteger,
  ): Promise<number | undefined> {
    for (;;) {
      const line = await this.dialogue.ask(question);
      if (line === undefined || LEAVE.test(line)) return undefined;
      if (/^\d+\.?$/.test(line) && isAllowed(Number(line))) return Number(line);
      this.dialogue.say(complain(quote(line)));
    }
  }
}
