// Keeps the browser's history in step with the navigation: an entry for each step, and one for an open dialog.

import type { Navigation, SavedNavigation } from "../app/navigation.js";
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
  /** The browser goes back in its own time, and a second request meanwhile could lead off the site. */
  private isGoingBack = false;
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
    this.navigation.returnTo(entryState().key ?? "", parseAddress(location.hash));
    this.follow();
  }

  save(): void {
    this.follow();
    this.tab.putIfPossible("navigation", JSON.stringify({ version: VERSION, ...this.navigation.save() }));
  }

  /** Follows a link, Back or Forward. False if that has only closed a dialog. */
  browserMoved(): boolean {
    const { navigation } = this;
    const { key } = entryState();
    const screen = parseAddress(location.hash);
    const hasMoved = key !== navigation.step.key;
    this.isGoingBack = false;
    if (key === undefined) navigation.open(screen);
    else if (hasMoved) navigation.returnTo(key, screen);
    this.follow();
    return hasMoved;
  }

  /**
   * Gives a new step an entry. It takes the place of a dialog's, since the dialog is gone. A frame adds no
   * entries, as they would take over the Back button of the page around it.
   */
  push(): void {
    const state: EntryState = { key: this.navigation.step.key };
    if (entryState().isDialog || IS_EMBEDDED) history.replaceState(state, "", this.address);
    else history.pushState(state, "", this.address);
  }

  /** Makes this entry say where the player is now, so that a reload or a bookmark comes to the same place. */
  follow(): void {
    const { key } = this.navigation.step;
    const state = entryState();
    const isRight = state.key === key && new URL(this.address, location.href).href === location.href;
    if (isRight || this.isGoingBack) return;
    try {
      history.replaceState({ key, isDialog: state.isDialog }, "", this.address);
    } catch {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.follow(), RETRY_MS);
    }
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

  leaveDialog(): void {
    if (entryState().isDialog) this.goBack(1);
  }

  private goBack(entries: number): void {
    if (!this.isGoingBack) history.go(-entries);
    this.isGoingBack = true;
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
