// The history over HTTP, for the page alone. Its other half is web/storage/server-store.ts.
import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import { messageOf } from "../../base/error.js";
import { LEVEL_NAMES } from "../../board/levels.js";
import { exportLines } from "../../history/export.js";
import { exportLine, findingsSchema, parseExportLine } from "../../history/portable.js";
import { ID_PATTERN } from "../../history/record.js";
import type { Store } from "../../history/store.js";
import { claimDaily } from "../storage/daily-claims.js";
import { Rejection, readBody } from "./guards.js";

const GAME_PATH = "/api/games/";

/** The answer, as JSON. */
export async function answerApi(store: Store, path: string, request: IncomingMessage): Promise<string> {
  const body = async <T>(parse: (text: string) => T) => checked(parse, await readBody(request));

  if (request.method === "GET" && path.startsWith(GAME_PATH)) {
    const record = await store.load(path.slice(GAME_PATH.length));
    return record ? exportLine(record) : "null";
  }
  switch (`${request.method} ${path}`) {
    case "GET /api/games":
      return JSON.stringify(await store.list());
    case "GET /api/findings":
      return JSON.stringify([...(await store.findings())]);
    case "GET /api/export": {
      const lines: string[] = [];
      for await (const line of exportLines(store)) lines.push(line);
      return JSON.stringify(lines);
    }
    case "POST /api/games":
      await store.add(await body(parseGames));
      return "null";
    case "POST /api/findings":
      await store.annotate(new Map(await body(parseFindings)));
      return "null";
    case "POST /api/daily": {
      const { date, level } = await body(parseDaily);
      return JSON.stringify(await claimDaily(date, level));
    }
    default:
      throw new Rejection(404, "there is no such request.");
  }
}

function checked<T>(parse: (text: string) => T, text: string): T {
  try {
    return parse(text);
  } catch (error) {
    throw new Rejection(400, `nothing was stored: ${messageOf(error)}`);
  }
}

function parseGames(text: string) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => parseExportLine(line).record);
}

function parseFindings(text: string) {
  const id = v.pipe(v.string(), v.regex(ID_PATTERN));
  return v.parse(v.array(v.strictTuple([id, findingsSchema()])), JSON.parse(text), { abortEarly: true });
}

function parseDaily(text: string) {
  const claim = v.object({ date: v.pipe(v.string(), v.isoDate()), level: v.picklist(LEVEL_NAMES) });
  return v.parse(claim, JSON.parse(text));
}
