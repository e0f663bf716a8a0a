import { messageOf } from "../../base/error.js";
import { bestTimeLike } from "../../history/queries/best-like.js";
import {
  filterGames,
  type GameFilter,
  type ListedGame,
  needsClicks,
  withClicks,
} from "../../history/queries/filter.js";
import type { GameSummary } from "../../history/record.js";
import type { Store } from "../../history/storage/store.js";
import { type Updating, updateFindings } from "../../history/storage/update-findings.js";
import type { Messages } from "../../i18n/en/index.js";
import { openFileStore } from "../../node/storage/file-store.js";
import { bulkJobs, threadCount } from "../../node/threads/jobs.js";
import { type Findings, hasClicks } from "../../review/verdict.js";
import { Progress } from "../../terminal/progress.js";
import { withStatsWords } from "../../wording/stats.js";
import type { SplitTime } from "../../wording/time-table.js";
import { note } from "../io.js";

/** The findings by game id. Those that these games lack are made first, with progress on standard error. */
export async function currentFindings(
  messages: Messages,
  store: Store,
  games: readonly GameSummary[],
  isEnough?: (findings: Findings) => boolean,
): Promise<Map<string, Findings>> {
  const findings = await store.findings();
  const { stats } = withStatsWords(messages);
  const jobs = bulkJobs();
  const progress = new Progress();
  const threads = threadCount();
  const updating: Updating = {
    judge: (replays) => jobs.run("findings", replays).result,
    threads,
    isEnough,
    onProgress: (done, total) => progress.update(() => stats.updating(done, total)),
    onFailure(error) {
      progress.clear();
      note(stats.notUpdated(messageOf(error, messages.words.language)));
    },
  };
  await jobs
    .withThreads(threads, () => updateFindings(store, games, findings, updating))
    .finally(() => progress.clear());
  return findings;
}

/** The games that pass a filter, with their clicks if the filter or the order needs them. */
export async function passingGames(
  messages: Messages,
  store: Store,
  games: readonly GameSummary[],
  filter: GameFilter,
  order?: string,
): Promise<ListedGame[]> {
  const candidates = filterGames(games, { ...filter, nf: false });
  if (!needsClicks(filter, order)) return candidates;
  return filterGames(
    withClicks(candidates, await currentFindings(messages, store, candidates, hasClicks)),
    filter,
  );
}

/** What the player's best games would take on this game's board. An unreadable history only leaves it out. */
export async function bestTimeFor(messages: Messages, summary: GameSummary): Promise<SplitTime | undefined> {
  if (summary.result !== "won") return undefined;
  const store = openFileStore();
  return store
    .list()
    .then(({ games }) => bestTimeLike(summary, games, (wins) => currentFindings(messages, store, wins)))
    .catch(() => undefined);
}
