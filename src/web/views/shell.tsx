import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app.js";
import { openFiles } from "../incoming.js";
import { makeRoute, type Route } from "../route.js";
import { IconButton } from "./controls.js";
import { HelpPage } from "./help.js";
import { HistoryPage } from "./history.js";
import { useListener, useRedraw } from "./hooks.js";
import { Icon } from "./icons.js";
import { PlayPage } from "./play.js";
import { ReviewPage } from "./review.js";
import { SettingsPage } from "./settings.js";
import { StatsPage } from "./stats.js";

const LINKS = [
  ["play", "board"],
  ["history", "trophy"],
  ["stats", "chart"],
  ["settings", "sliders"],
  ["help", "help"],
] as const;

const PAGES = {
  play: PlayPage,
  history: HistoryPage,
  stats: StatsPage,
  settings: SettingsPage,
  help: HelpPage,
};

/** What every page has around it. */
export function Shell({ app }: { app: App }) {
  app.onChange = useRedraw();
  const { say, route, language } = app;
  const titles: Record<Route["page"], string> = {
    ...say.play.menu,
    stats: say.play.menu.statistics,
    review: say.review.title,
  };
  const title = titles[route.page];
  useTheme(app);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = route.page === "play" ? "Saper" : `${title} · Saper`;
  }, [language, title]);

  const main = useRef<HTMLElement>(null);
  const shownPage = useRef(route.page);
  useLayoutEffect(() => {
    // A screen reader then starts from the new page, as it would after a real link.
    if (shownPage.current !== route.page) main.current?.focus({ preventScroll: true });
    shownPage.current = route.page;
    scrollTo(0, 0);
  }, [route.page]);

  // A key leads to these two pages, so a key leads back.
  useListener("keydown", ({ key }) => {
    if (key === "Escape" && (route.page === "help" || route.page === "review")) app.go({ page: "play" });
  });

  const Page = route.page === "review" ? undefined : PAGES[route.page];
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="icon.svg" alt="" width="28" height="28" />
          Saper
        </span>
        <nav>
          {LINKS.map(([page, icon]) => (
            <a key={page} href={makeRoute({ page })} aria-current={page === route.page ? "page" : undefined}>
              <Icon name={icon} />
              <span>{titles[page]}</span>
            </a>
          ))}
        </nav>
      </header>
      <main class={`${route.page}-page`} tabIndex={-1} ref={main}>
        <h1 class={route.page === "play" || route.page === "review" ? "unseen" : undefined}>{title}</h1>
        {route.page === "review" && <ReviewPage key={route.id} app={app} id={route.id} />}
        {Page && <Page app={app} />}
        <News app={app} />
        <DropZone app={app} />
      </main>
    </>
  );
}

function useTheme({ settings: { theme } }: App): void {
  useLayoutEffect(() => {
    const night = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      document.documentElement.dataset.theme = theme !== "system" ? theme : night.matches ? "dark" : "light";
    };
    apply();
    night.addEventListener("change", apply);
    return () => night.removeEventListener("change", apply);
  }, [theme]);
}

function News({ app }: { app: App }) {
  const { say, news, outbox } = app;
  const [closedAt, setClosedAt] = useState(0);
  const waiting = outbox.failure === undefined ? 0 : outbox.waiting;
  const unsent = waiting > 0 && waiting !== closedAt;
  const lines = unsent ? [...news, say.web.history.waiting(waiting, app.causeOf(outbox.failure))] : news;
  if (waiting === 0 && closedAt > 0) setClosedAt(0);
  const close = () => {
    setClosedAt(waiting);
    app.tell();
  };
  return (
    <div class="alerts" role="alert">
      {lines.length > 0 && (
        <div class="news">
          <div>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <IconButton icon="close" label={say.web.close} onClick={close} />
        </div>
      )}
    </div>
  );
}

function DropZone({ app }: { app: App }) {
  const [isOver, setOver] = useState(false);
  useListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useListener("dragleave", ({ relatedTarget }) => relatedTarget || setOver(false));
  useListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    setOver(false);
    if (files.length === 0) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    void app.attempt(() => openFiles(app, files));
  });
  return isOver ? <div class="drop-zone">{app.say.web.chooser.drop}</div> : null;
}
