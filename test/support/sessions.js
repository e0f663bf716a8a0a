import { inlineJobs } from "../../src/jobs/inline.js";
import { Session } from "../../src/session/session.js";
import { layoutOf } from "./boards.js";

/** Services that live in memory, with clocks that the test moves. */
export function fakeServices(overrides = {}) {
  const time = { now: 5000, date: Date.UTC(2026, 0, 2) };
  const records = [];
  const findings = new Map();
  const saved = new Map();
  const open = new Set();
  const claimed = new Set();
  return {
    ...{ time, records, findings, saved },
    clock: { now: () => time.now, date: () => time.date },
    jobs: inlineJobs,
    store: {
      add: async (added) => void records.push(...added),
      annotate: async (found) => found.forEach((value, id) => void findings.set(id, value)),
      list: async () => ({ games: records.map((record) => record.summary), damage: [] }),
    },
    saves: {
      async put(game) {
        saved.set(game.summary.id, game);
        open.add(game.summary.id);
      },
      remove: async (id) => void saved.delete(id),
      waiting: async () => [...saved.keys()].filter((id) => !open.has(id)).reverse(),
      peek: async (id) => saved.get(id),
      take: async (id) => open.add(id) && saved.get(id),
      release: (keptId) => open.forEach((id) => void (id === keptId || open.delete(id))),
    },
    async claimDaily(date, level) {
      const isFirst = !claimed.has(date + level);
      claimed.add(date + level);
      return isFirst;
    },
    ...overrides,
  };
}

/** A game that counts as freshly dealt, on a layout that the test knows. */
export function dealtSession(rows, services) {
  const layout = layoutOf(...rows);
  const run = (name, ...rest) =>
    name === "deal" ? { result: Promise.resolve(layout), cancel() {} } : services.jobs.run(name, ...rest);
  return Session.start({ kind: "dealt", spec: layout, mode: "classic" }, { ...services, jobs: { run } });
}

export async function click(session, action, ...cells) {
  for (const cell of cells) session.click({ action, cell });
  await session.settled();
}
