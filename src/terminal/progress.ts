const QUIET_MS = 400;
const REDRAW_MS = 100;

/** One line on standard error that rewrites itself. It shows only on a terminal, once work proves slow. */
export class Progress {
  private nextDraw = performance.now() + QUIET_MS;
  private isShown = false;

  /** Cheap to call often: `text` is asked for only when the line is due. */
  update(text: () => string): void {
    if (!process.stderr.isTTY || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.isShown = true;
    process.stderr.write(`\r${text()}\x1b[K`);
  }

  /** Wipes the line. Call it before any other output. */
  clear(): void {
    if (this.isShown) process.stderr.write("\r\x1b[K");
    this.isShown = false;
  }
}
