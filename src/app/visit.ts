import type { Screen, ScreenName, ScreenNamed } from "./screens.js";

/** What the navigation may tell a model, and ask of it. A model has only the parts that it needs. */
export interface ScreenModel {
  /** Where the model has got to, if it moves by itself, as the course does. The page's address follows it. */
  readonly place?: Screen;
  /** The player has begun something here. The model then outlives its steps, and its address leads to it again. */
  readonly isUnderWay?: boolean;
  /** Plain data from which the model can be made again after a reload. It comes back as `visit.snapshot`. */
  readonly snapshot?: unknown;
  /** A lasting screen has been asked for again, perhaps with other details. */
  onAsked?(screen: Screen): void;
  /** The screen has gone out of sight, so its clock should stop. */
  onCovered?(): void;
  onUncovered?(): void;
  /** The screen is still the current one, but its window has gone out of sight or come back. */
  onWindowHidden?(isHidden: boolean): void;
  /** The player cannot come back to this model, so its jobs should stop. */
  onClosed?(): void | Promise<void>;
}

/** What is left of a visit's models while they are not there. */
export interface VisitMemory {
  readonly snapshot?: unknown;
  readonly isUnderWay?: boolean;
}

/** A stay on a screen. It owns that screen's models, so coming back finds them as they were left. */
export class Visit<Name extends ScreenName = ScreenName> {
  private asked: Screen;
  private remembered: VisitMemory;
  private readonly models = new Map<unknown, ScreenModel>();

  constructor(screen: ScreenNamed<Name>, remembered: VisitMemory = {}) {
    this.asked = screen;
    this.remembered = remembered;
  }

  /** The screen as it is now, which may be further on than what was asked for. */
  get screen(): Screen & { readonly name: Name } {
    return (this.firstKnown("place") ?? this.asked) as Screen & { readonly name: Name };
  }

  get isUnderWay(): boolean {
    return this.memory.isUnderWay ?? false;
  }

  /** For the model that is being made: what the one before it left. */
  get snapshot(): unknown {
    return this.remembered.snapshot;
  }

  get memory(): VisitMemory {
    if (this.models.size === 0) return this.remembered;
    return { snapshot: this.firstKnown("snapshot"), isUnderWay: this.firstKnown("isUnderWay") };
  }

  /** This visit's model of a class. `make` is called only the first time. */
  keep<Model extends object>(kind: abstract new (...given: never[]) => Model, make: () => Model): Model {
    try {
      const model = this.find(kind) ?? make();
      this.models.set(kind, model);
      return model;
    } catch (error) {
      // A snapshot that cannot be read must not block its screen for good.
      this.remembered = {};
      throw error;
    }
  }

  /** This visit's model of a class, if it has been made. */
  find<Model extends object>(kind: abstract new (...given: never[]) => Model): Model | undefined {
    return this.models.get(kind) as Model | undefined;
  }

  ask(screen: Screen): void {
    // A tab's link has no details, and must not erase those that no model has taken up yet.
    const hasDetails = Object.entries(screen).some(([field, value]) => field !== "name" && value);
    if (hasDetails || screen.name === "play") this.asked = screen;
    for (const model of this.models.values()) model.onAsked?.(screen);
  }

  cover(): void {
    for (const model of this.models.values()) model.onCovered?.();
  }

  uncover(): void {
    for (const model of this.models.values()) model.onUncovered?.();
  }

  setWindowHidden(isHidden: boolean): void {
    for (const model of this.models.values()) model.onWindowHidden?.(isHidden);
  }

  async close(): Promise<void> {
    await Promise.all([...this.models.values()].map((model) => model.onClosed?.()));
  }

  /** Lets the models go, to be made again from their snapshot. */
  renew(): void {
    this.asked = { ...this.asked, ...this.screen };
    this.remembered = this.memory;
    void this.close();
    this.models.clear();
  }

  private firstKnown<Part extends keyof ScreenModel>(part: Part): ScreenModel[Part] {
    return [...this.models.values()].map((model) => model[part]).find((value) => value !== undefined);
  }
}
