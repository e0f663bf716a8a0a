import { errorsFrom, messageOf, SaperError } from "../../base/error.js";
import { exportLine } from "../../history/transfer/export.js";
import { SAVE_ERRORS } from "../../i18n/languages.js";
import type { PlayedGame, Saves } from "../../session/services.js";
import { LocalTexts } from "./local-texts.js";

const saveError = errorsFrom(SAVE_ERRORS);

/** After a reload, the page before may take a moment to let go of its game. */
const HANDOVER_MS = 1000;

export interface TakenSave {
  readonly game: PlayedGame;
  /** This tab was playing it before it was reloaded. */
  readonly isOwn: boolean;
}

/** Games in progress. A tab holds a lock on the one that it plays, which ends with the tab however that ends. */
export class BrowserSaves implements Saves {
  private readonly texts = new LocalTexts("saves");
  private readonly tab = new LocalTexts("tab", "sessionStorage");
  /** The games whose tabs have closed. Over plain HTTP there are no locks, and only this says that a game is free. */
  private readonly closed = new LocalTexts("closed");
  /** For each game that this tab has, the way to let go of it. */
  private readonly held = new Map<string, () => void>();

  async put(game: PlayedGame): Promise<void> {
    const { id } = game.summary;
    if (!this.held.has(id)) {
      // A page that is closing is gone before it is given the lock.
      this.tab.putWord("game", id);
      void this.claim(id);
    }
    this.texts.put(id, exportLine(game));
  }

  async remove(id: string): Promise<void> {
    this.texts.remove(id);
    this.closed.remove(id);
    this.letGo(id);
  }

  /** For when the page closes, and when it comes back from the browser's cache after all. */
  noteClosed(isClosed: boolean): void {
    if (navigator.locks) return;
    for (const id of this.held.keys()) {
      if (isClosed) this.closed.putIfPossible(id, JSON.stringify({ version: 1 }));
      else this.closed.remove(id);
    }
  }

  release(keptId?: string): void {
    for (const id of this.held.keys()) if (id !== keptId) this.letGo(id);
  }

  async waiting(): Promise<string[]> {
    const ids = this.texts.names().filter((id) => !this.held.has(id));
    if (ids.length === 0) return ids;
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    const startOf = (id: string) => /"startedAt":"(.*?)"/.exec(this.texts.get(id) ?? "")?.[1] ?? "";
    return ids
      .filter((id) => !held.some(({ name }) => name === lockName(id)))
      .sort((a, b) => (startOf(a) < startOf(b) ? 1 : -1));
  }

  /** The game to go on with when the page loads: this tab's own, or else one that a closed tab left. */
  async takeAtStart(): Promise<TakenSave | undefined> {
    const own = this.tab.getWord("game");
    if (own === undefined) {
      const isFree = (id: string) => navigator.locks !== undefined || this.closed.get(id) !== undefined;
      const newest = (await this.waiting()).find(isFree);
      const game = newest === undefined ? undefined : await this.take(newest);
      return game && { game, isOwn: false };
    }
    const isFree = this.texts.get(own) !== undefined && (await this.claim(own, HANDOVER_MS));
    return isFree ? { game: await this.read(own), isOwn: true } : undefined;
  }

  async peek(id: string): Promise<PlayedGame | undefined> {
    return import("../readers.js")
      .then(({ parseSave }) => parseSave(this.texts.get(id) ?? ""))
      .catch(() => undefined);
  }

  async take(id: string): Promise<PlayedGame | undefined> {
    return this.texts.get(id) !== undefined && (await this.claim(id)) ? this.read(id) : undefined;
  }

  private claim(id: string, patienceMs = 0): Promise<boolean> {
    const lifetime = new Promise<void>((end) => this.held.set(id, end));
    const options = patienceMs > 0 ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
    return new Promise((resolve) => {
      const settle = (isOurs: boolean) => {
        if (isOurs) this.tab.putWord("game", id);
        else this.letGo(id);
        resolve(isOurs);
        return lifetime;
      };
      this.closed.remove(id);
      if (!navigator.locks) settle(true);
      else
        navigator.locks.request(lockName(id), options, (lock) => settle(!!lock)).catch(() => settle(false));
    });
  }

  private letGo(id: string): void {
    this.held.get(id)?.();
    this.held.delete(id);
  }

  private async read(id: string): Promise<PlayedGame> {
    const { parseSave } = await import("../readers.js");
    const line = this.texts.get(id) ?? "";
    try {
      return parseSave(line);
    } catch (error) {
      // A newer release's save waits for that release.
      if (!(error instanceof SaperError && error.code === "unsupported")) {
        new LocalTexts("damaged").put(id, line);
        await this.remove(id);
      }
      throw saveError("file", (say, language) => say.setAside(messageOf(error, language)));
    }
  }
}

function lockName(id: string): string {
  return `saper/saves/${id}`;
}
