import type { RushLog } from "../../app/rush/log.js";
import type { Store } from "../../history/storage/store.js";
import { RUSH_ANSWERS, type RushRecord, runsOf } from "../../training/rush/runs.js";
import { LocalTexts } from "./local-texts.js";

/**
 * Each answer is written down at once and crossed out when the store has it, as a finished game is. So a
 * reload cannot take a wrong answer back, and a stopped server loses no run.
 */
export function pageRushLog(store: Store): RushLog {
  const unsent = new LocalTexts("unsent-rush");

  const waiting = (): [key: string, record: RushRecord][] =>
    unsent.names().flatMap((key) => {
      try {
        const { version, fields } = JSON.parse(unsent.get(key) ?? "");
        const record =
          version <= RUSH_ANSWERS.version ? RUSH_ANSWERS.decode(fields, key, version) : undefined;
        return record ? [[key, record]] : [];
      } catch {
        // What this release cannot read is left for one that can.
        return [];
      }
    });

  const send = async (records: ReadonlyMap<string, RushRecord>) => {
    await store.put(RUSH_ANSWERS, records);
    for (const key of records.keys()) unsent.remove(key);
  };

  return {
    add(key, record) {
      unsent.putIfPossible(
        key,
        JSON.stringify({ version: RUSH_ANSWERS.version, fields: RUSH_ANSWERS.encode(record) }),
      );
      return send(new Map([...waiting(), [key, record]]));
    },
    async runs(onDamage) {
      await send(new Map(waiting()));
      return runsOf(await store.all(RUSH_ANSWERS, onDamage));
    },
  };
}
