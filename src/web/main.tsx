import { render } from "preact";
import { PageApp } from "./app.js";
import { openCode } from "./incoming.js";
import { loadMessages } from "./messages.js";
import { keepThroughReloads, resume } from "./reload.js";
import { parseRoute } from "./route.js";
import { firstLanguage } from "./storage/preferences.js";
import { Shell } from "./views/shell.js";

const RESEND_EVERY_MS = 5000;

// No top-level await: the language's own download imports from this one.
void start();

async function start(): Promise<void> {
  const { served, language: given } = document.documentElement.dataset;
  const language = firstLanguage(given);
  const app = new PageApp(language, await loadMessages(language), served !== undefined);

  await app.attempt(() => followAddress(app, () => resume(app)));
  addEventListener("hashchange", () => app.attempt(() => followAddress(app)));
  addEventListener("popstate", () => history.state !== "dialog" && app.closeDialog());
  keepThroughReloads(app);
  render(<Shell app={app} />, document.body);
  requestAnimationFrame(() => setTimeout(() => prepareTheRest(app)));
}

/** Opens the board that the address shares, or else does `otherwise`, and shows the page that it names. */
async function followAddress(app: PageApp, otherwise?: () => Promise<void>): Promise<void> {
  const route = parseRoute(location.hash);
  app.showRoute(route);
  const code = route.page === "play" ? route.argument : undefined;
  if (code) {
    return openCode(app, code).catch(async (error: unknown) => {
      // Left in the address, a bad code would hide the game in progress at every reload.
      app.go({ page: "play" }, "replace");
      await otherwise?.();
      throw error;
    });
  }
  await otherwise?.();
  if (route.page !== "play") app.games.session.setPaused(true);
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
  import("./readers.js").catch(() => {});
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (app.offersCourse && app.route.page === "play") offerCourseToNewcomersOnly(app).catch(() => {});
  void app.outbox.send();
  setInterval(() => app.outbox.failure && app.outbox.send(), RESEND_EVERY_MS);
}
