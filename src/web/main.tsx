import { render } from "preact";
import { App } from "./app.js";
import { openCode } from "./incoming.js";
import { parseRoute } from "./route.js";
import { firstLanguage, loadSettings } from "./settings.js";
import { Shell } from "./views/shell.js";
import { loadWording } from "./wording.js";

const RESEND_EVERY_MS = 5000;

// No top-level await: the language's own download imports from this one.
void start();

async function start(): Promise<void> {
  const { served, language: given } = document.documentElement.dataset;
  const settings = loadSettings();
  const language = firstLanguage(settings, given);
  const app = new App({
    settings,
    language,
    say: await loadWording(language),
    isServed: served !== undefined,
  });

  await app.attempt(() => followAddress(app, () => app.table.resume()));
  addEventListener("hashchange", () => app.attempt(() => followAddress(app)));
  render(<Shell app={app} />, document.body);
  requestAnimationFrame(() => setTimeout(() => prepareTheRest(app)));
}

/** Opens the board that the address shares, or else does `otherwise`, and shows the page that it names. */
async function followAddress(app: App, otherwise?: () => Promise<void>): Promise<void> {
  const route = parseRoute(location.hash);
  app.show(route);
  if (route.page === "play" && route.code) {
    return openCode(app, route.code).catch(async (error: unknown) => {
      // Left in the address, a bad code would hide the game in progress at every reload.
      app.go({ page: "play" }, "replace");
      await otherwise?.();
      throw error;
    });
  }
  await otherwise?.();
  if (route.page !== "play") app.table.pause();
}

/** What the first board does not need, but the first move and the end of the game do. */
function prepareTheRest(app: App): void {
  app.jobs.warmUp();
  // If either fails, the game goes on: what needs them says so when the time comes.
  import("./readers.js").catch(() => {});
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  void app.outbox.send();
  setInterval(() => app.outbox.failure && app.outbox.send(), RESEND_EVERY_MS);
}
