import { useState } from "preact/hooks";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { useLoaded } from "./hooks.js";

interface Props {
  readonly app: PageApp;
  /** Whether there are games or training that could be lost. */
  readonly hasData: boolean;
  onExport(): void;
}

/** Says where the history is kept, and warns if the browser may clear it. */
export function StorageNote({ app, hasData, onExport }: Props) {
  const words = CATALOGUES[app.language].historyScreen;
  const { storage } = navigator as Partial<Navigator>;
  const { value: wasKept } = useLoaded(
    async () => (await storage?.persisted().catch(() => false)) ?? false,
    [],
  );
  const [isAgreed, setAgreed] = useState<boolean>();
  // Firefox puts this question to the player, so it is asked only when they have chosen to.
  const ask = async () => setAgreed((await storage?.persist().catch(() => false)) ?? false);
  const answer = isAgreed ? words.keptForGood : words.notKeptForGood;
  if (app.isServed) return <p class="aside">{words.shared}</p>;
  if (wasKept !== false || !hasData) return <p class="aside">{words.local}</p>;
  return (
    <p class="aside" role="status">
      {isAgreed === undefined ? words.mayBeCleared : answer}
      <span class="link-row">
        {storage && isAgreed === undefined && (
          <button type="button" class="link" onClick={ask}>
            {words.keepForGood}
          </button>
        )}
        <button type="button" class="link" onClick={onExport}>
          {words.exportNow}
        </button>
      </span>
    </p>
  );
}
