import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { environment, SAPER, saper, scratch } from "../support/cli.js";
import { mouse, TerminalRun } from "../support/pty.js";

/** Opening (1,1) clears the top and the sides, and leaves the cells around the three mines. */
export const SMALL = ["......", "......", "...*..", "......", "*..*.."];

const COLUMN_NUMBERS = /^ +1 +(2 +)?3 /;

/** The game on a terminal, with ways to read and click a board that is not scrolled. */
class GameRun extends TerminalRun {
  /** Where the middle of a cell is on the screen, however large the cells are. Rows and columns count from 1. */
  place(row, column) {
    const { x, y, width, height } = this.#grid();
    return { x: x + width * (column - 1), y: y + height * (row - 1) };
  }

  /** A cell's characters, without spaces. */
  cell(row, column) {
    const { x, y } = this.place(row, column);
    const offsets = this.#grid().width > 2 ? [-1, 0, 1] : [0, 1];
    return offsets
      .map((offset) =>
        this.at({ x: x + offset, y })
          .getChars()
          .trim(),
      )
      .join("");
  }

  untilCell(row, column, text) {
    return this.until(
      () => this.lines.some((line) => COLUMN_NUMBERS.test(line)) && this.cell(row, column) === text,
    );
  }

  /** The first cell's middle and the cells' size, as the numbers around the board show them. */
  #grid() {
    const { lines } = this;
    const top = lines.findIndex((line) => COLUMN_NUMBERS.test(line));
    if (top < 0) throw new Error(`there is no board on the screen:\n${this.text}`);
    const x = lines[top].indexOf("1");
    const lineOf = (row) =>
      lines.findIndex((line, y) => y > top && line.slice(0, x).trim().split(" ")[0] === `${row}`);
    return { x, y: lineOf(1), width: (lines[top].indexOf("3") - x) / 2, height: lineOf(2) - lineOf(1) };
  }

  click(row, column, button = "left") {
    return this.send(mouse.click(button, this.place(row, column)));
  }

  clickOn(text) {
    return this.send(mouse.click("left", this.find(text)));
  }

  /** Every character on the screen with its colours. */
  get picture() {
    const { cols, rows } = this.emulator;
    return Array.from({ length: cols * rows }, (_, at) => {
      const cell = this.at({ x: at % cols, y: Math.floor(at / cols) });
      return `${cell.getChars() || " "}${cell.getFgColor()},${cell.getBgColor()}`;
    }).join();
  }

  /** The games in the history, newest first. */
  get games() {
    return JSON.parse(saper(["history", "--all", "--json"], { home: this.home }).stdout);
  }

  get review() {
    return JSON.parse(saper(["review", "--json"], { home: this.home }).stdout);
  }

  async quit() {
    await this.send("q").ended();
  }
}

export function runOnTerminal(command, args, { home = scratch(), env, now, settings, columns, rows } = {}) {
  if (settings) writeFileSync(join(home, "settings.json"), JSON.stringify(settings));
  const run = new GameRun(command, args, { env: environment({ home, env, now }), columns, rows });
  onTestFinished(() => run.stop());
  return Object.assign(run, { home });
}

/** Starts the game, and waits for its first frame. */
export async function openSaper(args = [], options = {}) {
  const run = runOnTerminal(process.execPath, [SAPER, ...args], options);
  await run.until(() => run.lines.at(-1) !== "");
  return run;
}

export function boardFile(rows) {
  const path = join(scratch(), "board.txt");
  writeFileSync(path, rows.join("\n"));
  return path;
}

/** A game on the small board, with (1,1) opened and the cursor on it. */
export async function smallGame(options) {
  const run = await openSaper(["play", "--board", boardFile(SMALL)], options);
  await run.send(`${keysTo(1, 1)} `).untilCell(2, 3, "1");
  return run;
}

export function keysTo(row, column) {
  return `g0${"j".repeat(row - 1)}${"l".repeat(column - 1)}`;
}

export function safeCells(rows) {
  return rows.flatMap((line, y) => [...line].flatMap((cell, x) => (cell === "*" ? [] : [[y + 1, x + 1]])));
}
