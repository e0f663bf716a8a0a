import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, type PageName, type Screen } from "../../app/screens.js";
import type { Visit } from "../../app/visit.js";
import type { PageApp, PageProps } from "../app.js";
import { SoundButton, useFeel } from "../feel/use-feel.js";
import { openFiles, openText } from "../incoming.js";
import { keyName } from "../keys.js";
import type { PageMessages } from "../messages.js";
import { IconButton } from "./controls.js";
import { useListener, useLoaded, useRedraw } from "./hooks.js";
import { Icon, type IconName } from "./icons.js";
import { PlayPage } from "./play.js";

interface Page<Name extends PageName = PageName> {
  title(say: PageMessages): string;
  /** Puts it in the navigation. */
  readonly icon?: IconName;
  /** Its board stands in for its heading. */
  readonly isUntitled?: boolean;
  /** A key leads to it, so Esc leads back. */
  readonly closesByEscape?: boolean;
  /** The link of the navigation that stands for it. */
  readonly isUnder?: PageName;
  /** Its classes, if they are not named after it. */
  readonly look?: string;
  /** Absent for the first page, which is there already. */
  load?(): Promise<FunctionComponent<PageProps<Name>>>;
}

const PRACTICE: Page<"lesson" | "drill" | "puzzle"> = {
  title: (say) => say.play.menu.learn,
  isUntitled: true,
  isUnder: "learn",
  look: "play-page practice-page",
  load: async () => (await import("./practice.js")).PracticePage,
};

const PAGES: { readonly [Name in PageName]: Page<Name> } = {
  play: { title: (say) => say.play.menu.play, icon: "board", isUntitled: true },
  today: {
    title: (say) => say.play.menu.today,
    icon: "calendar",
    isUntitled: true,
    load: async () => (await import("./today.js")).TodayPage,
  },
  rush: {
    title: (say) => say.play.menu.rush,
    isUntitled: true,
    isUnder: "today",
    closesByEscape: true,
    load: async () => (await import("./rush.js")).RushPage,
  },
  learn: {
    title: (say) => say.play.menu.learn,
    icon: "cap",
    load: async () => (await import("./learn.js")).LearnPage,
  },
  lesson: PRACTICE,
  drill: PRACTICE,
  puzzle: { ...PRACTICE, title: (say) => say.play.puzzle },
  challenge: {
    title: (say) => say.play.friends,
    isUntitled: true,
    isUnder: "history",
    closesByEscape: true,
    load: async () => (await import("../friends/challenge.js")).ChallengePage,
  },
  pattern: {
    title: (say) => say.proofs.title,
    isUntitled: true,
    isUnder: "learn",
    load: async () => (await import("./pattern.js")).PatternPage,
  },
  analysis: {
    look: "position-page",
    title: (say) => say.play.menu.analysis,
    icon: "scan",
    isUntitled: true,
    closesByEscape: true,
    load: async () => (await import("../analysis/page.js")).AnalysisPage,
  },
  history: {
    title: (say) => say.play.menu.history,
    icon: "trophy",
    load: async () => (await import("./history.js")).HistoryPage,
  },
  statistics: {
    look: "stats-page",
    title: (say) => say.play.menu.statistics,
    icon: "chart",
    load: async () => (await import("./stats.js")).StatsPage,
  },
  settings: {
    title: (say) => say.play.menu.settings,
    icon: "sliders",
    load: async () => (await import("./settings.js")).SettingsPage,
  },
  help: {
    title: (say) => say.play.menu.help,
    icon: "help",
    closesByEscape: true,
    load: async () => (await import("./help.js")).HelpPage,
  },
  review: {
    title: (say) => say.review.title,
    isUntitled: true,
    closesByEscape: true,
    load: async () => (await import("./review.js")).ReviewPage,
  },
};

/** These dialogs can open over any page, and their code is loaded when one does. */
const LATE_DIALOGS = ["share", "links", "signs", "position"];

/** What every page has around it. In a frame, `Bar` takes the navigation's place. */
export function Shell({ app, Bar }: { app: PageApp; Bar?: FunctionComponent<{ app: PageApp }> }) {
  app.onChange = useRedraw();
  const { say, language } = app;
  const { step } = app.navigation;
  const visit = step.visit as Visit<PageName>;
  const { name: pageName } = visit.screen;
  const page = PAGES[pageName] as Page;
  const title = page.title(say);
  const { value: loaded, error } = useLoaded(async () => ({ page, View: await page.load?.() }), [page]);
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

  useListener("keydown", ({ key, defaultPrevented }) => {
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
      <main class={page.look ?? `${pageName}-page`} tabIndex={-1} ref={main}>
        <h1 class={page.isUntitled ? "unseen" : undefined}>{title}</h1>
        {View && <View key={pageName === "play" ? pageName : step.key} app={app} visit={visit} />}
        {error !== undefined && (
          <p class="empty" role="alert">
            {say.web.notLoaded}
          </p>
        )}
        {app.dialog && LATE_DIALOGS.includes(app.dialog.name) && <LateDialog app={app} />}
        <News app={app} />
        {!Bar && <DropZone app={app} />}
      </main>
    </>
  );
}

/** Reports each press on a button, a link or a dialog, so that its second half cannot land on a board. */
function useControlPresses({ presses }: PageApp): void {
  const lastKey = useRef("");
  const report = ({ target, type, detail, x, y }: MouseEvent) => {
    if (!(target instanceof Element && target.closest("button, a, dialog, label, select, input"))) return;
    // A click with no count was made by a key.
    presses.controlPressed(type === "click" && detail === 0 ? lastKey.current : { x, y, reach: 0 });
  };
  const rememberKey = (event: KeyboardEvent) => {
    lastKey.current = keyName(event) ?? "";
    // Held down on a button, Enter would press it over and over.
    const isOnButton = event.target instanceof Element && event.target.matches("button, a, summary");
    if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
  };
  useListener("keydown", rememberKey, { capture: true });
  useListener("pointerdown", report, { capture: true });
  useListener("click", report, { capture: true });
}

/** Drops the second half of a double click if the first took its own target away, or opened a dialog over it. */
function useDoubleClickGuard(): void {
  const first = useRef<Element>(undefined);
  const guard = (event: MouseEvent) => {
    const { target, detail } = event;
    if (!(target instanceof Element) || detail === 0) return;
    if (detail === 1) first.current = target.closest("button, a") ?? target;
    else if (
      !first.current?.getClientRects().length ||
      first.current.closest("dialog") !== target.closest("dialog")
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  useListener("click", guard, { capture: true });
  // It would select the words that have come up where the button was.
  useListener("mousedown", (event) => {
    if (event.detail > 1 && first.current?.matches("button, a")) event.preventDefault();
  });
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

function LateDialog({ app }: { app: PageApp }) {
  const { value, error } = useLoaded(() => import("./late-dialog.js"), []);
  useLayoutEffect(() => {
    if (error === undefined) return;
    app.closeDialog();
    app.tell(app.say.web.notLoaded);
  }, [error]);
  return value ? <value.LateDialog app={app} /> : null;
}

/** Takes what is dropped or pasted anywhere on the page. */
function DropZone({ app }: { app: PageApp }) {
  const [isOver, setOver] = useState(false);
  const isField = (target: unknown) =>
    target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");
  const take = (event: Event, data: DataTransfer | null) => {
    const files = [...(data?.files ?? [])];
    const text = isField(event.target) ? "" : (data?.getData("text/plain") ?? "");
    setOver(false);
    if (files.length === 0 && !text.trim()) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture of them.
    const isText = files.length === 0 || text.includes("\t");
    // A folder is among the files too, as one that cannot be read. Its entry can be had only during the event.
    const entries = Array.from(data?.items ?? [], (item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? entry : []));
    const loose = files.filter((file) => !folders.some(({ name }) => name === file.name));
    void app.attempt(() => (isText ? openText(app, text) : openFiles(app, loose, folders)));
  };
  useListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") === true;
    if (hasFiles || !isField(event.target)) event.preventDefault();
    setOver(hasFiles);
  });
  useListener("dragleave", ({ relatedTarget }) => relatedTarget || setOver(false));
  useListener("drop", (event) => take(event, event.dataTransfer));
  useListener("paste", (event) => take(event, event.clipboardData));
  return isOver ? <div class="drop-zone">{app.say.web.chooser.drop}</div> : null;
}
