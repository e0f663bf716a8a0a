import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { messageOf, SaperError, TranslatedError } from "../../base/error.js";
import { errorCode } from "../files/file-error.js";
import { openFileStore } from "../storage/file-store.js";
import { answerApi, type ResponseBody } from "./api.js";
import { checkSender, Rejection, SAFETY_HEADERS } from "./guards.js";
import type { openBrowser } from "./open-browser.js";
import { openSite, type PageSettings } from "./site.js";

const HOST = "127.0.0.1";

/** Serves the browser game and the history on the first of the ports that is free, and gives the address. */
export async function startServer(ports: readonly number[], settings: PageSettings = {}): Promise<URL> {
  // The build puts the site beside the command's bundle.
  const serveSite = openSite(join(__dirname, "web"), settings);
  const store = openFileStore();

  const server = createServer(async (request: IncomingMessage, response: ServerResponse) => {
    for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
    try {
      checkSender(request);
      const [path] = (request.url ?? "").split("?");
      if (path.startsWith("/api/")) await reply(response, 200, await answerApi(store, path, request));
      else serveSite(path, request, response);
    } catch (error) {
      const translations = error instanceof TranslatedError ? error.translations : undefined;
      // An answer that has begun can only be broken off, which tells the browser that it is not whole.
      if (response.headersSent) response.destroy();
      else await reply(response, statusOf(error), JSON.stringify({ error: messageOf(error), translations }));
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

async function reply(response: ServerResponse, status: number, answer: ResponseBody): Promise<void> {
  const type = typeof answer === "string" ? "application/json" : answer.type;
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store", "Saper-Api": "1" });
  if (typeof answer === "string") {
    response.end(answer);
    return;
  }
  await pipeline(async function* () {
    for await (const piece of answer.pieces) yield await yieldToOthers(piece);
  }, response);
}
