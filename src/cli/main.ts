#!/usr/bin/env node
import { runBundle } from "../node/code-cache.js";
import { hasFullScreen } from "../terminal/screen/tty/available.js";
import { quickStart } from "./quick-start.js";

// The usual ways into the game have a small bundle of their own, so that the first frame shows at once.
runBundle(__dirname, quickStart(process.argv.slice(2)) && hasFullScreen() ? "game" : "commands", require);
