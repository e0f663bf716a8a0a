import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CellIndex } from "../../board/size.js";
import { sentences } from "../../i18n/caption.js";
import type { Session } from "../../session/session.js";
import type { App } from "../app.js";
import { Board } from "../board/board.js";
import type { Surface } from "../board/surface.js";
import type { KeyAction } from "../keys.js";
import type { Wording } from "../wording.js";
import { Chooser } from "./chooser.js";
import { Commentary, useRemark } from "./commentary.js";
import { Button } from "./controls.js";
import { useKeys, useListener } from "./hooks.js";
import { Hud } from "./hud.js";
import { makeMove, usePointers } from "./moves.js";
import { Share } from "./share.js";
import { Toolbar } from "./toolbar.js";

export function PlayPage({ app }: { app: App }) {
  const { say, table, route } = app;
  const { session } = table;
  const { phase, board, outcome } = session;
  const [surface, setSurface] = useState<Surface>();
  const [dialog, setDialog] = useState<"chooser" | "share">();
  // Each game starts out of flag mode, since its first move opens a cell.
  const [flagModeOf, setFlagModeOf] = useState<Session>();
  const isFlagMode = flagModeOf === session;
  const askForHint = () => session.askForHint(surface?.target ?? 0);
  const remark = useRemark(say, session, askForHint);
  const announcer = useAnnouncer(say, session);
  usePointers(app, surface, isFlagMode);

  const commands: Partial<Record<KeyAction, () => void>> = {
    hint: () => (outcome ? remark.next?.act() : askForHint()),
    odds: () => session.toggleOdds(),
    undo: () => session.undo(),
    pause: () => (session.phase === "paused" ? table.carryOn() : table.pause()),
    newGame: () => app.newGame(),
    review: () => outcome && app.review(outcome.record),
    retry: () => phase === "lost" && session.undo(),
    share: () => outcome?.conclusion?.code && setDialog("share"),
    help: () => app.go({ page: "help" }),
    choose() {
      table.pause();
      setDialog("chooser");
    },
  };
  useKeys(app, surface, (action, { repeat, shiftKey }) => {
    if (!surface || surface.navigate(action, session.board, shiftKey) || repeat) return true;
    if (action === "open" && phase === "paused") commands.pause?.();
    else if (action in commands) commands[action]?.();
    else if (action === "open" || action === "flag") makeMove(session, action, surface.target);
    surface.moveCursor(surface.target, !(action in commands));
    return true;
  });
  useListener("keydown", ({ key }) => key === "Escape" && !dialog && session.cancel());

  useCursorAtStart(session, dialog ? undefined : surface);
  useFocusKept(surface);

  // Once a shared board is begun, a reload must go on with it and not start it again.
  useLayoutEffect(() => {
    if (route.page === "play" && route.code && phase === "playing") app.go({ page: "play" }, "replace");
  }, [phase]);

  const close = () => setDialog(undefined);
  return (
    <>
      <div class="card field" data-phase={phase} data-flag-mode={isFlagMode || undefined}>
        <Hud say={say} session={session} onChoose={() => commands.choose?.()} />
        <Board
          say={say}
          board={board}
          marks={remark.marks}
          chances={session.odds?.chances}
          onSurface={setSurface}
          onDrawn={announcer.onDrawn}
        >
          {phase === "paused" && (
            <div class="veil">
              <Button
                icon="play"
                label={say.play.menu.continue}
                isPrimary
                onClick={() => commands.pause?.()}
              />
            </div>
          )}
        </Board>
      </div>
      <Commentary say={say} session={session} remark={remark} />
      <Toolbar
        app={app}
        isFlagMode={isFlagMode}
        onCommand={(action) => commands[action]?.()}
        onFlagMode={() => setFlagModeOf(isFlagMode ? undefined : session)}
      />
      <p class="unseen" role="status" ref={announcer.element} />
      {dialog === "chooser" && <Chooser app={app} onClose={close} />}
      {dialog === "share" && <Share app={app} code={outcome?.conclusion?.code ?? ""} onClose={close} />}
    </>
  );
}

/** Puts the cursor on each new game's start cell and, unless the page has only just come up, the focus too. */
function useCursorAtStart(session: Session, surface: Surface | undefined): void {
  const first = useRef(session);
  const placed = useRef<Session | undefined>(undefined);
  useLayoutEffect(() => {
    // A board of another size has its surface a moment later.
    if (placed.current === session || !surface?.grid.element.isConnected) return;
    placed.current = session;
    surface.moveCursor(session.setup.start ?? surface.target, session !== first.current);
  }, [session, surface]);
}

/** When the button that has the focus goes away or is disabled, the board takes the focus. */
function useFocusKept(surface: Surface | undefined): void {
  const before = document.activeElement;
  useLayoutEffect(() => {
    if (before && (!before.isConnected || before.matches(":disabled"))) surface?.moveCursor(surface.target);
  });
}

/** Tells a screen reader what each move did. The end of the game is told by the commentary. */
function useAnnouncer({ web, play }: Wording, session: Session) {
  const element = useRef<HTMLParagraphElement>(null);
  const followed = useRef<Session | undefined>(undefined);
  const onDrawn = (changed: readonly CellIndex[], { grid }: Surface) => {
    const { board, phase, outcome } = session;
    const isNews = followed.current === session && phase !== "paused" && !outcome;
    followed.current = phase === "paused" ? undefined : session;
    if (!isNews || changed.length === 0 || !element.current) return;
    const opened = changed.filter((cell) => typeof board.face(cell) === "number").length;
    element.current.textContent = sentences(
      changed.length === 1 && `${grid.labelOf(changed[0])}.`,
      opened > 1 && web.board.opened(opened),
      opened === 0 && `${play.minesLeft}: ${board.minesLeft}.`,
    );
  };
  return { element, onDrawn };
}
