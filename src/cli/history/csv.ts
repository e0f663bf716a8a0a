import { stringify } from "csv-stringify/sync";
import type { GameSummary } from "../../history/record.js";
import { inBatches } from "../../history/storage/batches.js";
import { FINDINGS } from "../../history/storage/collections.js";
import type { Store } from "../../history/storage/store.js";
import { publicSummary } from "../../history/transfer/export.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Language } from "../../i18n/languages.js";
import { rqp, stnb } from "../../review/figures.js";
import { type Findings, hasClicks } from "../../review/verdict.js";
import { print } from "../io.js";
import { currentFindings } from "./current-findings.js";

/** Columns are only ever added at the end. */
const COLUMNS: (keyof ReturnType<typeof rowOf>)[] = [
  "id",
  "startedAt",
  "level",
  "width",
  "height",
  "mines",
  "mode",
  "result",
  "timeMs",
  "ranked",
  "unranked",
  "bbbv",
  "daily",
  "importedFrom",
  "player",
  "grade",
  "solvedBbbv",
  "bbbvPerSecond",
  "clicks",
  "efficiency",
  "flags",
  "rqp",
  "stnb",
  "lossCause",
];

export async function printCsv(
  language: Language,
  store: Store,
  games: readonly GameSummary[],
): Promise<void> {
  await print(stringify([COLUMNS]));
  /** Every game's findings, which are held only on the one run that has to bring some up to date. */
  let updated: Map<string, Findings> | undefined;
  for (const batch of inBatches(games)) {
    const stored =
      updated ??
      (await store.some(
        FINDINGS,
        batch.map(({ id }) => id),
      ));
    const isOutdated = ({ id, bbbv }: GameSummary) =>
      bbbv !== undefined && !hasClicks(stored.get(id) ?? { missed: [] });
    if (!updated && batch.some(isOutdated))
      updated = await currentFindings(CATALOGUES[language], store, games);
    const findings = updated ?? stored;
    const text = stringify(
      batch.map((game) => rowOf(game, findings.get(game.id))),
      {
        columns: COLUMNS,
        cast: { boolean: String, object: (reasons) => Object.values(reasons).join(" ") },
        escape_formulas: true,
        // Where spreadsheets split at semicolons, a formula could otherwise start in the middle of a name.
        quoted_match: /;/,
      },
    );
    await print(text);
  }
}

function rowOf(game: GameSummary, { clicks, flags, lossCause, ...findings }: Partial<Findings> = {}) {
  const solvedBbbv = game.result === "won" ? game.bbbv : findings.solvedBbbv;
  const per = (amount = 0) =>
    solvedBbbv !== undefined && amount > 0 ? rounded(solvedBbbv / amount) : undefined;
  const timed = game.bbbv ? { result: game.result, timeMs: game.timeMs, bbbv: game.bbbv } : undefined;
  return Object.assign(publicSummary(game), {
    solvedBbbv,
    bbbvPerSecond: per(game.timeMs / 1000),
    clicks,
    efficiency: per(clicks),
    flags,
    rqp: rounded(timed && rqp(timed)),
    stnb: rounded(timed && stnb({ layout: game }, timed)),
    lossCause,
  });
}

function rounded(figure: number | undefined): number | undefined {
  return figure && Number(figure.toFixed(3));
}
