import { useState } from "preact/hooks";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import "../styles/embed.css";
import { useListener } from "../views/hooks.js";
import { Icon } from "../views/icons.js";

/** What the frame was made for, which is what its link opens on the full site. */
const FULL_SITE = location.pathname + location.hash;

/** Stands in for the navigation in a frame. The frame's style sheet applies wherever it is drawn. */
export function EmbedBar({ app }: { app: PageApp }) {
  const words = CATALOGUES[app.language].friends;
  const [hasFocus, setFocus] = useState(document.hasFocus());
  useListener("focus", () => setFocus(true));
  useListener("blur", () => setFocus(false));
  // A press on the board is kept from the browser, so it would not give the frame the focus by itself.
  useListener("pointerdown", () => window.focus(), { capture: true });
  return (
    <header class="embed-bar" data-idle={!hasFocus || undefined}>
      {app.navigation.stepsBack > 0 && (
        <button type="button" class="link" onClick={() => app.leave()}>
          <Icon name="left" />
          {words.back}
        </button>
      )}
      <a class="link" href={FULL_SITE} target="_blank" rel="noopener">
        <img src="icon.svg" alt="" width="16" height="16" />
        {words.openInSaper}
      </a>
    </header>
  );
}
