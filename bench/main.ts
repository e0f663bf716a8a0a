// Usage: npm run bench [-- AREA...]
import { table } from "../src/terminal/text.js";
import type { Row } from "./measure.js";

const AREAS: Readonly<Record<string, () => Promise<{ run(): Promise<Row[]> }>>> = {
  fill: () => import("./fill.js"),
  history: () => import("./history.js"),
  stats: () => import("./stats.js"),
  solver: () => import("./solver.js"),
  hints: () => import("./hints.js"),
  generator: () => import("./generator.js"),
  autoplay: () => import("./autoplay.js"),
  fair: () => import("./fair.js"),
  review: () => import("./review.js"),
  picture: () => import("./picture.js"),
  training: () => import("./training.js"),
  terminal: () => import("./terminal.js"),
  web: () => import("./web.js"),
  experts: () => import("./experts.js"),
};

/** It plays real games at their own pace, which takes minutes. */
const ONLY_IF_ASKED = "experts";

const usual = Object.keys(AREAS).filter((name) => name !== ONLY_IF_ASKED);
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : usual) {
  console.log(`\n${name}`);
  try {
    if (!Object.hasOwn(AREAS, name)) throw new Error(`choose from ${Object.keys(AREAS).join(", ")}`);
    const rows = await (await AREAS[name]()).run();
    const cells = rows.map((row) => [
      row.work,
      row.ours,
      row.baseline,
      row.ratio,
      row.target,
      row.met ? "met" : "MISSED",
    ]);
    for (const line of table([["Work", "Saper", "Beside", "Ratio", "Target"], ...cells]))
      console.log(`  ${line}`);
  } catch (error) {
    console.error(`  not measured: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
