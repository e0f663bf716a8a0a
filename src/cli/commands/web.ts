import { Command } from "commander";
import { type GlobalFlags, wholeNumber, withExamples } from "../flags.js";
import { note, printLines } from "../io.js";

/** A browser keeps settings and unfinished games by port, so the same one is tried first each time. */
const USUAL_PORT = 7273;
const PORTS_TRIED = 10;

interface Flags extends GlobalFlags {
  readonly port?: number;
  readonly open: boolean;
}

export function command(): Command {
  return withExamples(new Command("web"), [
    ["saper web", "play in the browser, with the terminal's history"],
    ["saper web --port 8080 --no-open", "only serve it, and print the address"],
  ])
    .description("serve the browser game on 127.0.0.1 and print its address")
    .option("--port <N>", `0 takes any free port (default: ${USUAL_PORT})`, wholeNumber(0, 65535))
    .option("--no-open", "do not open a browser")
    .action((_flags: Flags, self: Command) => serve(self.optsWithGlobals<Flags>()));
}

async function serve({ port, open, lang }: Flags): Promise<void> {
  const { startServer, openInBrowser } = await import("../../node/server/server.js");
  const ports = port === undefined ? Array.from({ length: PORTS_TRIED }, (_, at) => USUAL_PORT + at) : [port];
  const { chosenSite, SettingsFile } = await import("../../terminal/settings-file.js");
  const address = await startServer(ports, { language: lang, site: chosenSite(new SettingsFile().read()) });
  await printLines([address.href]);
  if (port === undefined && Number(address.port) !== USUAL_PORT) {
    note(`Port ${USUAL_PORT} is busy, so Saper took ${address.port}.`);
  }
  if (process.stderr.isTTY) note("Ctrl-C stops the server.");
  if (open && !(await openInBrowser(address))) note("No browser opened. Open the address in one yourself.");
}
