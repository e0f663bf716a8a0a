import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import type { Language } from "../../i18n/languages.js";
import { fileError } from "../files/file-error.js";
import { Rejection } from "./guards.js";

type Serve = (path: string, request: IncomingMessage, response: ServerResponse) => void;

/** What the command tells the page. */
export interface PageSettings {
  readonly language?: Language;
  /** The address that the player's links begin with, if one is set. */
  readonly site?: string;
}

/** Serves the built site in a folder. Throws at once if it is not there. */
export function openSite(folder: string, settings: PageSettings): Serve {
  // `dev` looks at the disk for each request, so an update while the server runs does it no harm.
  const serveFile = sirv(folder, { dev: true, extensions: [] });
  readPage(folder, settings);

  return (path, request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD")
      throw new Rejection(405, "only GET works here.");
    if (path === "/" || path === "/index.html") {
      const page = readPage(folder, settings);
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" });
      response.end(page);
      return;
    }
    // The files are small, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    // An asset's name holds a hash of its content.
    response.setHeader(
      "Cache-Control",
      path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    );
    serveFile(request, response, () => {
      throw new Rejection(404, "there is no such page.");
    });
  };
}

/** The mark tells the page that it has a server, so that on a static host it need not ask for one. */
function readPage(folder: string, { language, site = "" }: PageSettings): string {
  const path = join(folder, "index.html");
  try {
    const marks = `data-served data-language="${language ?? ""}" data-site="${encodeURIComponent(site)}"`;
    return readFileSync(path, "utf8").replace("<html", `<html ${marks}`);
  } catch (error) {
    throw fileError("read", path, error);
  }
}
