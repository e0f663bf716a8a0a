import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { messageOf, SaperError } from "../../base/error.js";
import type { Language } from "../../base/language.js";
import { errorCode } from "../files/file-error.js";
import { openFileStore } from "../storage/file-store.js";
import { answerApi } from "./api.js";
import { checkSender, Rejection, SAFETY_HEADERS } from "./guards.js";
import type { openBrowser } from "./open-browser.js";
import { openSite } from "./site.js";

const HOST = "127.0.0.1";

/** Serves the browser game and the history on the first of the ports that is free, and gives the address. */
export async function startServer(ports: readonly number[], language?: Language): Promise<URL> {
  // The build puts the site beside the command's bundle.
  const serveSite = openSite(join(__dirname, "web"), language);
  const store = openFileStore();

  const server = createServer(async (request: IncomingMessage, response: ServerResponse) => {
    for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
    try {
      checkSender(request);
      const [path] = (request.url ?? "").split("?");
      if (path.startsWith("/api/")) reply(response, 200, await answerApi(store, path, request));
      else serveSite(path, request, response);
    } catch (error) {
      reply(response, statusOf(error), JSON.stringify({ error: messageOf(error) }));
    }
  });
  await listen(server, ports);
  return new URL(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
}

/** Says whether a browser was started. */
export function openInBrowser(address: URL): Promise<boolean> {
  const bundle = join(__dirname, "open-browser.cjs");
  const opener: { openBrowser: typeof openBrowser } = createRequire(bundle)(bundle);
  return opener.openBrowser(address.href);
}

async function listen(server: Server, ports: readonly number[]): Promise<void> {
  const remedy = "Choose another with --port, or any free one with --port 0.";
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), "listening");
      return;
    } catch (error) {
      // Windows reserves ranges of ports, and denies permission for them.
      if (errorCode(error) === "EADDRINUSE" || (errorCode(error) === "EACCES" && ports.length > 1)) continue;
      const cause = errorCode(error) === "EACCES" ? "permission denied" : messageOf(error);
      throw new SaperError("bad-input", `cannot listen on port ${port}: ${cause}. ${remedy}`);
    }
  }
  const busy = ports.length === 1 ? `port ${ports[0]} is` : `ports ${ports[0]} to ${ports.at(-1)} are`;
  throw new SaperError("bad-input", `${busy} in use by another program. ${remedy}`);
}

function statusOf(error: unknown): number {
  return error instanceof Rejection ? error.status : 500;
}

function reply(response: ServerResponse, status: number, json: string): void {
  if (!response.headersSent) {
    response.writeHead(status, {
      "Content-Type": "application/json",
      "Cache-Control": "no-store",
      "Saper-Api": "1",
    });
  }
  response.end(json);
}
