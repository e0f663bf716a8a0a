import { runFullScreen } from "../terminal/screen/app.js";
import { reportFailure } from "./failure.js";
import { quickStart } from "./quick-start.js";

runFullScreen(quickStart(process.argv.slice(2)) ?? {}).catch(reportFailure);
