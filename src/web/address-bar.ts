// Keeps the browser's history in step with the navigation: an entry for each step, and one for an open dialog.

import type { Navigation, SavedNavigation, SavedVisit } from "../app/navigation.js";
import { addressOf, parseAddress } from "../app/screens.js";
import { IS_EMBEDDED } from "./embed/is-embedded.js";
import { LocalTexts } from "./storage/local-texts.js";

const VERSION = 1;

/** Safari refuses an address that changes too often. It is tried again after this long. */
const RETRY_MS = 1000;

/** What an entry of the browser's history holds. One that a link has just made holds nothing. */
interface EntryState {
  readonly key?: string;
  readonly isDialog?: boolean;
}

export class AddressBar {
  private readonly navigation: Navigation;
  private readonly tab = new LocalTexts("tab", "sessionStorage");
  private readonly player = new LocalTexts("player");
  /** The browser goes back in its own time, and a second request meanwhile could lead off the site. */
  private isGoingBack = false;
  private shownAddress = "";
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(navigation: Navigation) {
    this.navigation = navigation;
    // The screens load late, so each finds its own place once it has its content.
    history.scrollRestoration = "manual";
  }

  /** Takes up the stack from before a reload, and goes to where the address says. */
  start(): void {
    const saved: (SavedNavigation & { version: number }) | null = JSON.parse(
      this.tab.get("navigation") ?? "null",
    );
    if (saved?.version === VERSION) this.navigation.restore(saved);
    else this.takeUpLessons();
    this.noteClosed(false);
    this.navigation.returnTo(entryState().key ?? "", parseAddress(location.hash));
    this.follow();
  }

  save(): void {
    this.follow();
    this.tab.putIfPossible("navigation", JSON.stringify({ version: VERSION, ...this.navigation.save() }));
  }

  /** A lesson that is under way when its tab closes waits for the next tab, as a game in progress does. */
  noteClosed(isClosed: boolean): void {
    const lessons = this.navigation
      .save()
      .visits.filter(({ address, isUnderWay }) => isUnderWay && parseAddress(address).name === "lesson");
    const text = JSON.stringify({ version: VERSION, lessons });
    if (isClosed && lessons.length > 0) this.player.putIfPossible("lessons", text);
    if (!isClosed && this.player.get("lessons") === text) this.player.remove("lessons");
  }

  /** Follows a link, Back or Forward, and says which it was. Back may only have closed a dialog. */
  browserMoved(): "link" | "return" | "none" {
    const { navigation } = this;
    const { key } = entryState();
    const screen = parseAddress(location.hash);
    const isSameStep = key === navigation.step.key;
    this.isGoingBack = false;
    if (key === undefined) {
      // A link to the address that is on show takes the place of its entry, and adds none.
      if (location.href === this.shownAddress) navigation.replace(screen);
      else navigation.open(screen);
      this.follow();
      return "link";
    }
    if (!isSameStep) navigation.returnTo(key, screen);
    this.follow();
    return isSameStep ? "none" : "return";
  }

  /**
   * Gives a new step an entry. It takes the place of a dialog's, since the dialog is gone. A frame adds no
   * entries, as they would take over the Back button of the page around it.
   */
  push(): void {
    const state: EntryState = { key: this.navigation.step.key };
    if (entryState().isDialog || IS_EMBEDDED) history.replaceState(state, "", this.address);
    else history.pushState(state, "", this.address);
    this.shownAddress = location.href;
  }

  /** Makes this entry say where the player is now, so that a reload or a bookmark comes to the same place. */
  follow(): void {
    const { key } = this.navigation.step;
    const state = entryState();
    const isRight = state.key === key && new URL(this.address, location.href).href === location.href;
    if (this.isGoingBack) return;
    try {
      if (!isRight) history.replaceState({ key, isDialog: state.isDialog }, "", this.address);
    } catch {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.follow(), RETRY_MS);
    }
    this.shownAddress = location.href;
  }

  /** Goes to the last other screen. */
  back(): void {
    this.goBack(this.navigation.stepsBack + (entryState().isDialog ? 1 : 0));
  }

  /** A dialog has an entry of its own, so that Back closes it. A reload may have left one. */
  enterDialog(): void {
    const state = entryState();
    if (!state.isDialog && !IS_EMBEDDED) history.pushState({ ...state, isDialog: true }, "");
  }

  get isInDialog(): boolean {
    return entryState().isDialog === true;
  }

  leaveDialog(): void {
    if (this.isInDialog) this.goBack(1);
  }

  private takeUpLessons(): void {
    const left: { version: number; lessons: SavedVisit[] } | null = JSON.parse(
      this.player.get("lessons") ?? "null",
    );
    if (left?.version === VERSION) this.navigation.adopt(left.lessons);
  }

  private goBack(entries: number): void {
    if (this.isGoingBack) return;
    this.isGoingBack = true;
    history.go(-entries);
    // A browser that has forgotten the entry stays where it is, and says nothing.
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      this.isGoingBack = false;
    }, RETRY_MS);
  }

  private get address(): string {
    const hash = addressOf(this.navigation.current.screen).replace(/^#$/, "");
    return location.pathname + location.search + hash;
  }
}

function entryState(): EntryState {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null ? state : {};
}
