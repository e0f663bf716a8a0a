// Where the player is and has been. The page and the full screen both move through this one stack.
import { addressOf, isLasting, parseAddress, type Screen } from "./screens.js";
import { Visit, type VisitMemory } from "./visit.js";

/** The oldest steps are forgotten past this many. A browser's own history is no longer. */
const MOST_STEPS = 50;

/** One step of the stack. Several steps have the same visit if the player has come to one model twice. */
export interface NavigationStep {
  /** Ties the step to an entry of the browser's history. */
  readonly key: string;
  readonly visit: Visit;
  /** How far down the screen was scrolled, for a front end that scrolls whole screens. */
  scroll: number;
}

export type SavedVisit = VisitMemory & { readonly address: string };

/** The stack as plain data, which outlasts a reload. */
export interface SavedNavigation {
  readonly visits: readonly SavedVisit[];
  /** A step's `visit` is its place in `visits`. */
  readonly steps: readonly { readonly key: string; readonly visit: number; readonly scroll: number }[];
}

export class Navigation {
  /** Those after the current one are where the browser's Forward leads. */
  private steps: NavigationStep[];
  private at = 0;
  /** Every visit whose models are alive: those of the steps, the lasting ones, and those that are under way. */
  private readonly visits = new Set<Visit>();
  private readonly onLeft: (screen: Screen) => void;

  /** `onLeft` is told of each screen that goes out of sight. */
  constructor(onLeft: (screen: Screen) => void) {
    this.onLeft = onLeft;
    this.steps = [this.stepTo({ name: "play" })];
  }

  get step(): NavigationStep {
    return this.steps[this.at];
  }

  get current(): Visit {
    return this.step.visit;
  }

  /** The steps that led here, and then this one. */
  get trail(): readonly NavigationStep[] {
    return this.steps.slice(0, this.at + 1);
  }

  /** How many steps back the last other screen is; 0 if there is none. */
  get stepsBack(): number {
    const place = this.trail.findLastIndex(({ visit }) => visit !== this.current);
    return place < 0 ? 0 : this.at - place;
  }

  /** The one visit to a lasting screen, whether or not the player has been there. */
  lasting(name: "play" | "history" | "analysis"): Visit {
    return this.visitFor({ name });
  }

  /** Goes on to a screen, keeping the first `depth` steps behind it. */
  open(screen: Screen, depth = this.at + 1): void {
    this.move(() => {
      this.steps = [...this.steps.slice(0, depth), this.stepTo(screen)].slice(-MOST_STEPS);
      this.at = this.steps.length - 1;
    });
  }

  /** Shows a screen in place of this one. */
  replace(screen: Screen): void {
    this.move(() => {
      this.steps[this.at] = this.stepTo(screen);
    });
  }

  /** Leaves this screen for good, for the one that led here. The first screen stays. */
  back(): void {
    if (this.at === 0) return;
    this.move(() => {
      this.steps.length = this.at;
      this.at--;
    });
  }

  /** Follows the browser's Back or Forward to a step, whose entry in the browser names `screen`. */
  returnTo(key: string, screen: Screen): void {
    const at = this.steps.findIndex((step) => step.key === key && step.visit.screen.name === screen.name);
    if (at < 0) {
      // Nothing is known of this step, nor of what lies before it.
      this.open(screen, 0);
      return;
    }
    this.move(() => {
      this.at = at;
      const isElsewhere = addressOf(this.current.screen) !== addressOf(screen);
      if (isElsewhere && isLasting(screen)) this.current.ask(screen);
    });
  }

  /** Has finished screens make their models again, as they must when their sentences are in another language. */
  renew(): void {
    for (const visit of this.visits) if (!this.outlivesItsSteps(visit)) visit.renew();
  }

  /** For when the program ends. */
  async close(): Promise<void> {
    await Promise.all([...this.visits].map((visit) => visit.close()));
  }

  save(): SavedNavigation {
    const visits = [...this.visits];
    return {
      visits: visits.map(({ screen, memory }) => ({ address: addressOf(screen), ...memory })),
      steps: this.steps.map(({ key, visit, scroll }) => ({ key, visit: visits.indexOf(visit), scroll })),
    };
  }

  /** Takes up a saved stack before any model is made. `returnTo` or `open` then says where the player is. */
  restore(saved: SavedNavigation): void {
    this.visits.clear();
    const visits = this.adopt(saved.visits);
    this.steps = saved.steps.map((step) => ({ ...step, visit: visits[step.visit] }));
    this.at = 0;
  }

  /** Takes up saved visits. One that was under way can then be gone on with, by its address. */
  adopt(saved: readonly SavedVisit[]): Visit[] {
    const visits = saved.map(({ address, ...memory }) => new Visit(parseAddress(address), memory));
    for (const visit of visits) this.visits.add(visit);
    return visits;
  }

  private move(change: () => void): void {
    const left = this.current;
    change();
    const { current } = this;
    if (current !== left) {
      left.cover();
      this.onLeft(left.screen);
      current.uncover();
    }
    for (const visit of this.visits) {
      if (this.outlivesItsSteps(visit) || this.steps.some((step) => step.visit === visit)) continue;
      this.visits.delete(visit);
      void visit.close();
    }
  }

  private outlivesItsSteps(visit: Visit): boolean {
    return isLasting(visit.screen) || visit.isUnderWay;
  }

  private stepTo(screen: Screen): NavigationStep {
    const visit = this.visitFor(screen);
    if (isLasting(screen)) visit.ask(screen);
    return { key: Math.random().toString(36).slice(2), visit, scroll: 0 };
  }

  /** A screen starts afresh, unless it is lasting or the player has left something unfinished there. */
  private visitFor(screen: Screen): Visit {
    const address = addressOf(screen);
    // An address with no details, such as the course's, means whichever of its kind is under way.
    const isAskedFor = (other: string) => other === address || other.startsWith(`${address}=`);
    const known = [...this.visits].findLast((visit) => {
      if (visit.screen.name !== screen.name) return false;
      return isLasting(screen) || (visit.isUnderWay && isAskedFor(addressOf(visit.screen)));
    });
    const visit = known ?? new Visit(screen);
    this.visits.add(visit);
    return visit;
  }
}
