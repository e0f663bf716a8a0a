import type { Happening } from "../game/happening.js";

/** Carries what has just happened from the models to whatever animates or sounds it. */
export class Happenings {
  private readonly listeners = new Set<(happening: Happening) => void>();

  tell(happening: Happening): void {
    for (const listener of this.listeners) listener(happening);
  }

  /** Gives the function that stops listening. */
  listen(listener: (happening: Happening) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
