import { render } from "preact";
import { PageApp } from "./app.js";
import { IS_EMBEDDED } from "./embed/is-embedded.js";
import { loadLook } from "./feel/use-feel.js";
import { loadMessages } from "./messages.js";
import { keepThroughReloads, resume } from "./reload.js";
import { firstLanguage } from "./storage/preferences.js";
import { resendProgress } from "./storage/unsent-progress.js";
import { Shell } from "./views/shell.js";

const RESEND_EVERY_MS = 5000;

// No top-level await: the language's own download imports from this one.
void start();

async function start(): Promise<void> {
  const { served, language: given } = document.documentElement.dataset;
  const language = firstLanguage(given);
  const app = new PageApp(language, await loadMessages(language), served !== undefined);

  app.addressBar.start();
  await app.attempt(() => resendProgress(app.progressWrites));
  await app.attempt(() => takeUpGame(app, () => resume(app)));
  addEventListener("popstate", () => {
    const move = app.addressBar.browserMoved();
    if (move === "none") {
      app.dialog = undefined;
      app.onChange();
      return;
    }
    // Back may lead to a shared board's code, which must not replace a game that has been begun since.
    if (move === "return" && app.games.hasProgress) app.navigation.lasting("play").ask({ name: "play" });
    app.arrive();
    void app.attempt(() => takeUpGame(app));
  });
  keepThroughReloads(app);
  const Bar = IS_EMBEDDED ? (await import("./embed/bar.js")).EmbedBar : undefined;
  await loadLook(app.preferences);
  render(<Shell app={app} Bar={Bar} />, document.body);
  requestAnimationFrame(() => setTimeout(() => prepareTheRest(app)));
}

/** Opens the board that the address shares, or else does `otherwise`. */
async function takeUpGame(app: PageApp, otherwise?: () => Promise<void>): Promise<void> {
  const { screen } = app.navigation.current;
  const code = screen.name === "play" ? screen.code : undefined;
  if (code) {
    const { openCode } = await import("./incoming.js");
    return openCode(app, code).catch(async (error: unknown) => {
      // Left in the address, a bad code would hide the game in progress at every reload.
      app.showInstead({ name: "play" });
      await otherwise?.();
      throw error;
    });
  }
  await otherwise?.();
  if (screen.name !== "play") app.games.session.setPaused(true);
}

async function offerCourseToNewcomersOnly(app: PageApp): Promise<void> {
  if ((await app.store.list()).games.length === 0) return;
  app.offersCourse = false;
  app.onChange();
}

/** What the first board does not need, but the first move and the end of the game do. */
function prepareTheRest(app: PageApp): void {
  app.jobs.warmUp();
  // If any of these fails, the game goes on: what needs them says so when the time comes.
  import("./storage/database.js").catch(() => {});
  import("../history/queries/ranking.js").catch(() => {});
  import("./incoming.js").catch(() => {});
  import("./readers.js").catch(() => {});
  import("./views/chooser.js").catch(() => {});
  if (!IS_EMBEDDED) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (app.offersCourse && app.navigation.current.screen.name === "play")
    offerCourseToNewcomersOnly(app).catch(() => {});
  void app.outbox.send();
  setInterval(() => {
    if (app.outbox.failure) void app.outbox.send();
    app.progressWrites.flush().catch(() => {});
  }, RESEND_EVERY_MS);
}
