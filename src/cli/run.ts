import { reportFailure } from "./failure.js";
import { runProgram } from "./program.js";

process.stdout.on("error", reportFailure);
runProgram(process.argv.slice(2)).catch(reportFailure);
