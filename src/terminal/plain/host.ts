import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { type Menu, TerminalApp } from "../app.js";
import { table } from "../text.js";
import { Dialogue } from "./dialogue.js";

/** What a screen of plain play may ask of the program around it. */
export abstract class PlainHost extends TerminalApp {
  readonly dialogue = new Dialogue({
    stopping: () => this.pauseWhileStopped(),
    tooLong: () => this.say.tooLong,
  });
  /** The screen that a model has asked for. It runs at the next `follow`. */
  next: (() => void | Promise<void>) | undefined;
  /** A game has been played since the main menu was last shown, so the menus under it are done. */
  hasPlayed = false;
  override readonly namesCells = true;
  private isGoingBack = false;

  get say(): Catalogues["plain"] {
    return CATALOGUES[this.language].plain;
  }

  showMenu(make: () => Menu): void {
    this.next = () => this.runMenu(make);
  }

  back(): void {
    this.isGoingBack = true;
  }

  quit(): void {
    this.dialogue.close();
  }

  /** Runs the screen that has been asked for, if one has. Call it after giving a model an action. */
  async follow(): Promise<void> {
    for (let screen = this.next; screen; screen = this.next) {
      this.next = undefined;
      await screen();
    }
  }

  /** Asks again and again, until the player goes back or, but for the main menu, has played a game. */
  async runMenu(make: () => Menu, { isMain = false } = {}): Promise<void> {
    while (!this.dialogue.isOver) {
      const { title, heading, entries: listed } = make();
      const entries = listed.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0));
      const rows = entries.map((entry) => [
        entry.label,
        ("options" in entry ? entry.options[entry.chosen].label : entry.detail) ?? "",
      ]);
      const entry = await this.pick(title, entries, rows, heading);
      if (!entry) return;
      if ("options" in entry) {
        const options = entry.options.map(({ label, meaning = "" }) => [label, meaning]);
        (await this.pick(entry.label, entry.options, options))?.choose();
        continue;
      }
      try {
        await entry.choose();
        await this.follow();
      } catch (error) {
        this.dialogue.warn(this.causeOf(error));
      }
      const isDone = this.isGoingBack || this.hasPlayed;
      this.isGoingBack = false;
      if (isDone && !isMain) return;
      this.hasPlayed = false;
      if (isMain && !this.dialogue.isOver) this.dialogue.say("");
    }
  }

  /** Undefined if the player leaves. */
  async pick<T>(
    title: string,
    values: readonly T[],
    rows: readonly (readonly string[])[],
    heading?: string,
  ): Promise<T | undefined> {
    // A tenth entry does not shift the first nine, which scripts may look for.
    const margin = Math.max(String(rows.length).length + 1, 3);
    const numbered = rows.map(([name, ...notes], at) => [
      `${String(at + 1).padStart(margin)}. ${name}`,
      ...notes,
    ]);
    this.dialogue.say(title, ...table(heading ? [["", heading], ...numbered] : numbered));
    const complain = (line: string) => this.say.notAChoice(line, rows.length);
    const number = await this.dialogue.askForNumber(
      "",
      complain,
      (value) => value >= 1 && value <= rows.length,
    );
    return number === undefined ? undefined : values[number - 1];
  }

  /** The clock stops for as long as Ctrl-Z does. */
  private pauseWhileStopped(): () => void {
    const { session } = this.games;
    session.setPaused(true);
    return () => session.setPaused(false);
  }
}
