import { messageOf, SaperError } from "../../base/error.js";
import { exportLine } from "../../history/export-line.js";
import type { PlayedGame, Saves } from "../../session/services.js";
import { LocalTexts } from "./local-texts.js";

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
  /** For each game that this tab has, the way to let go of it. */
  private readonly held = new Map<string, () => void>();

  private readonly causeOf: (error: unknown) => string;

  /** `causeOf` puts a failure in the player's words. */
  constructor(causeOf: (error: unknown) => string) {
    this.causeOf = causeOf;
  }

  async put(game: PlayedGame): Promise<void> {
    const { id } = game.summary;
    if (!this.held.has(id)) {
      // A page that is closing is gone before it is given the lock.
      this.tab.putIfPossible("game", id);
      void this.claim(id);
    }
    try {
      this.texts.put(id, exportLine(game));
    } catch (error) {
      throw new Error(this.causeOf(error));
    }
  }

  async remove(id: string): Promise<void> {
    this.texts.remove(id);
    this.letGo(id);
  }

  /** Leaves this tab's games, but for one, for any tab to continue. */
  release(keptId?: string): void {
    for (const id of this.held.keys()) if (id !== keptId) this.letGo(id);
  }

  /** The games that no tab has open, the newest first. */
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
    const own = this.tab.get("game");
    if (own === undefined) {
      // Plain HTTP has no locks, so there a game may be open elsewhere and is only continued on request.
      const game = navigator.locks && (await this.takeWaiting());
      return game && { game, isOwn: false };
    }
    const isFree = this.texts.get(own) !== undefined && (await this.claim(own, HANDOVER_MS));
    return isFree ? { game: await this.read(own), isOwn: true } : undefined;
  }

  async takeWaiting(): Promise<PlayedGame | undefined> {
    for (const id of await this.waiting()) if (await this.claim(id)) return this.read(id);
    return undefined;
  }

  private claim(id: string, patienceMs = 0): Promise<boolean> {
    const lifetime = new Promise<void>((end) => this.held.set(id, end));
    const options = patienceMs > 0 ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
    return new Promise((resolve) => {
      const settle = (isOurs: boolean) => {
        if (isOurs) this.tab.putIfPossible("game", id);
        else this.letGo(id);
        resolve(isOurs);
        return lifetime;
      };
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
      throw new SaperError("file", `Cannot open the saved game, which is set aside: ${messageOf(error)}`);
    }
  }
}

function lockName(id: string): string {
  return `saper/saves/${id}`;
}
