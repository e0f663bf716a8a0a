import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, type PageName, type Screen } from "../../app/screens.js";
import type { Visit } from "../../app/visit.js";
import type { PageApp, PageProps } from "../app.js";
import { SoundButton, useFeel } from "../feel/use-feel.js";
import { useControlPresses, useDoubleClickGuard } from "./control-presses.js";
import { IconButton } from "./controls.js";
import { DropZone } from "./drop-zone.js";
import { useListener, useLoaded, useRedraw } from "./hooks.js";
import { Icon } from "./icons.js";
import { PAGES, type Page } from "./pages.js";
import { PlayPage } from "./play.js";

/** These dialogs can open over any page, and their code is loaded when one does. */
const LATE_DIALOGS = ["chooser", "code", "share", "links", "signs", "position"];

/** What every page has around it. In a frame, `Bar` takes the navigation's place. */
export function Shell({ app, Bar }: { app: PageApp; Bar?: FunctionComponent<{ app: PageApp }> }) {
  app.onChange = useRedraw();
  const { say, language } = app;
  const { step } = app.navigation;
  const visit = step.visit as Visit<PageName>;
  const { name: pageName } = visit.screen;
  const page = PAGES[pageName] as Page;
  const title = page.title(say);
  const { value: loaded, error } = useLoaded(async () => ({ page, View: await loadView(page) }), [page]);
  const View = page.load ? loaded?.page === page && loaded.View : PlayPage;

  useControlPresses(app);
  useDoubleClickGuard();
  useTheme(app);
  useFeel(app);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = pageName === "play" ? "Saper" : `${title} · Saper`;
  }, [language, title]);

  const main = useRef<HTMLElement>(null);
  const shownStep = useRef(step);
  useLayoutEffect(() => {
    // A screen reader then starts from the new page, as it would after a real link.
    if (shownStep.current !== step) main.current?.focus({ preventScroll: true });
    shownStep.current = step;
    scrollTo(0, 0);
  }, [step]);
  // A model may have moved on by itself, and its view has made it by now.
  useLayoutEffect(() => app.addressBar.follow());

  useListener("keydown", ({ key, defaultPrevented, repeat }) => {
    // Held down, Esc would close one page after another.
    if (repeat) return;
    if (key !== "Escape" || !page.closesByEscape || defaultPrevented || document.querySelector("dialog"))
      return;
    if (app.dialog) app.closeDialog();
    else app.leave();
  });

  return (
    <>
      {Bar ? (
        <Bar app={app} />
      ) : (
        <header class="top">
          <span class="brand">
            <img src="icon.svg" alt="" width="28" height="28" />
            <span>Saper</span>
          </span>
          <nav>
            {Object.entries(PAGES).map(
              ([name, { icon, title: titleIn }]) =>
                icon && (
                  <a
                    key={name}
                    href={addressOf({ name } as Screen)}
                    aria-current={name === (page.isUnder ?? pageName) ? "page" : undefined}
                  >
                    <Icon name={icon} />
                    <span>{titleIn(say)}</span>
                  </a>
                ),
            )}
          </nav>
          <SoundButton app={app} />
        </header>
      )}
      <News app={app} />
      <main class={page.look ?? `${pageName}-page`} tabIndex={-1} ref={main}>
        <Heading app={app} page={page} />
        {View && <View key={pageName === "play" ? pageName : step.key} app={app} visit={visit} />}
        {error !== undefined && (
          <p class="empty" role="alert">
            {say.web.notLoaded}
          </p>
        )}
        {app.dialog && LATE_DIALOGS.includes(app.dialog.name) && (
          <DialogLoader key={app.dialog.name} app={app} />
        )}
        {!Bar && <DropZone app={app} />}
      </main>
    </>
  );
}

/** The styles that the later pages share must come before a page's own, which build on them. */
async function loadView(page: Page): Promise<FunctionComponent<PageProps<PageName>> | undefined> {
  if (!page.load) return undefined;
  await Promise.all([import("../styles/forms.css"), import("../styles/pages.css")]);
  return page.load();
}

function Heading({ app: { say }, page }: { app: PageApp; page: Page }) {
  const { companion } = page;
  if (!companion) return <h1 class={page.isUntitled ? "unseen" : undefined}>{page.title(say)}</h1>;
  return (
    <div class="title-row">
      <h1>{page.title(say)}</h1>
      <a class="link" href={addressOf({ name: companion } as Screen)}>
        {PAGES[companion].title(say)}
        <Icon name="right" />
      </a>
    </div>
  );
}

function useTheme({ preferences: { theme } }: PageApp): void {
  useLayoutEffect(() => {
    const night = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      document.documentElement.dataset.theme =
        theme === "dark" || (theme !== "light" && night.matches) ? "dark" : "light";
    };
    apply();
    night.addEventListener("change", apply);
    return () => night.removeEventListener("change", apply);
  }, [theme]);
}

function News({ app }: { app: PageApp }) {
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

function DialogLoader({ app }: { app: PageApp }) {
  const { value: loaded, error } = useLoaded(async () => {
    // The chooser is wanted often and at once, so it does not wait for the other dialogs' code.
    if (app.dialog?.name === "chooser") return { View: (await import("./chooser.js")).Chooser };
    return { View: (await import("./late-dialog.js")).LateDialog };
  }, []);
  useLayoutEffect(() => {
    if (error === undefined) return;
    app.closeDialog();
    app.tell(app.say.web.notLoaded);
  }, [error]);
  return loaded ? <loaded.View app={app} /> : null;
}
