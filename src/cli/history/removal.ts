import { errorsFrom } from "../../base/error.js";
import { quote } from "../../base/text.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import type { Language } from "../../i18n/languages.js";
import { note, printLines } from "../io.js";
import { idsStartingWith } from "./ids.js";
import { openHistory } from "./store.js";

const IDS_NAMED = 10;
const failure = errorsFrom(HISTORY_ERRORS);

/** Removes or restores all of the games, or none if an ID names no one game. Doing either twice does no harm. */
export async function setRemoved(
  language: Language,
  prefixes: readonly string[],
  isRemoved: boolean,
): Promise<void> {
  const { store, games, removed } = await openHistory(CATALOGUES[language]);
  const [candidates, done] = isRemoved ? [games, removed] : [removed, games];
  const idOf = (prefix: string) => {
    // The whole ID of a game that is done already must not stand for a longer one.
    if (done.some(({ id }) => id === prefix)) return [];
    const ids = idsStartingWith(prefix, candidates);
    if (ids.length === 1) return ids;
    const name = quote(prefix);
    if (ids.length > 1)
      throw failure("bad-input", (say) => say.ambiguousId(ids.length, name, ids.slice(0, 2).join(", ")));
    const latest = removed.slice(-IDS_NAMED).map(({ id }) => id);
    throw failure("bad-input", (say) =>
      isRemoved ? say.noSuchId(name) : say.noSuchRemovedId(name, latest.join(", ")),
    );
  };
  const ids = [...new Set(prefixes.flatMap(idOf))];
  await store.setRemoved(ids, isRemoved);
  const words = CATALOGUES[language].importWords;
  await printLines([isRemoved ? words.removed(ids.length) : words.restored(ids.length)]);
  if (isRemoved && ids.length > 0) note(words.toRestore(`saper history restore ${ids.join(" ")}`));
}
