import { App } from "../../src/app/app.js";
import { readPreferences } from "../../src/app/preferences.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { layoutOf } from "./boards.js";
import { memoryStore } from "./memory-store.js";
import { fakeServices } from "./sessions.js";

/**
 * An `App` with no front end. `shown` lists the screens that it was asked for, and `time` is its clock.
 * Jobs run by themselves, unless it is given `jobs: heldJobs()`. Two apps with the same `services` and
 * `store` are one program before and after a restart.
 */
export function fakeApp({
  language = "en",
  store = memoryStore(),
  jobs = inlineJobs,
  maxSide,
  services = fakeServices({ store, jobs }),
  ...stored
} = {}) {
  const preferences = {
    read: () => readPreferences(stored).preferences,
    write: (changes) => Object.assign(stored, changes),
  };
  class FakeApp extends App {
    language = language;
    messages = CATALOGUES[language];
    time = services.time;
    stored = stored;
    shown = [];

    show(screen) {
      this.shown.push(screen);
      this.navigation.open(screen);
    }
  }
  return new FakeApp({ services, store, preferences, keyboard: { canReport: (key) => key !== "" }, maxSide });
}

export function givenBoard(rows, start) {
  return { kind: "given", board: { layout: layoutOf(...rows), start } };
}
