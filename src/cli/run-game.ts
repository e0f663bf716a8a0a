import { DEFAULT_MODE, LEVELS } from "../board/levels.js";
import { runFullScreen } from "../terminal/screen/app.js";
import { reportFailure } from "./failure.js";
import { quickStart } from "./quick-start.js";

const start = quickStart(process.argv.slice(2)) ?? "menu";
const choice =
  start === "menu" ? undefined : ({ kind: "dealt", spec: LEVELS[start], mode: DEFAULT_MODE } as const);
runFullScreen({ open: choice && { kind: "game", choice } }).catch(reportFailure);
