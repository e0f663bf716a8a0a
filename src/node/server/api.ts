// The history over HTTP, for the page alone. Its other half is web/storage/server-store.ts.
import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import { messageOf } from "../../base/error.js";
import { filledLines, splitLines } from "../../base/text.js";
import { LEVEL_NAMES } from "../../board/levels.js";
import { ID_PATTERN } from "../../history/record.js";
import type { Cursor } from "../../history/storage/backend.js";
import { COLLECTION_NAME, type Collection, isRow, type Row } from "../../history/storage/collection.js";
import { CORRECTIONS, FINDINGS, GAMES, REMOVED, REPLAYS } from "../../history/storage/collections.js";
import type { Store } from "../../history/storage/store.js";
import { exportLine, exportText } from "../../history/transfer/export.js";
import { findingsOf, isCalendarDate, parseExportLine } from "../../history/transfer/portable.js";
import { TRAINING_COLLECTIONS } from "../../training/log.js";
import { claimDaily } from "../storage/daily-claims.js";
import { openFileStore } from "../storage/file-store.js";
import { Rejection, readBody } from "./guards.js";

const GAME_PATH = "/api/games/";
const RECORDS_PATH = /^\/api\/records\/([^/]+)(\/find)?$/;

/** JSON, or a long text in pieces, so that it takes little memory and other requests are answered meanwhile. */
export type ResponseBody = string | { readonly type: string; readonly pieces: AsyncIterable<string> };

export async function answerApi(store: Store, path: string, request: IncomingMessage): Promise<ResponseBody> {
  const body = async <T>(parse: (text: string) => T) => checked(parse, await readBody(request));

  if (request.method === "GET" && path.startsWith(GAME_PATH)) {
    const record = await store.load(path.slice(GAME_PATH.length));
    return record ? exportLine(record) : "null";
  }
  const [, collection, isSearch] = RECORDS_PATH.exec(path) ?? [];
  if (collection && COLLECTION_NAME.test(collection)) {
    const { backend } = store;
    if (request.method === "GET") return JSON.stringify(await backend.read(collection, cursorOf(request)));
    if (request.method === "POST") {
      if (isSearch) return JSON.stringify(await backend.find(collection, await body(parseKeys)));
      const { version, rows } = await body((text) => parseRows(collection, text));
      await backend.append(collection, version, rows);
      return "null";
    }
  }
  switch (`${request.method} ${path}`) {
    case "GET /api/export.jsonl":
      return { type: "application/jsonl", pieces: wholeExport(TRAINING_COLLECTIONS) };
    case "POST /api/daily": {
      const { date, level } = await body(parseDaily);
      return JSON.stringify(await claimDaily(date, level));
    }
    // The rest are for release 1's page, which may still be open.
    case "GET /api/games":
      return JSON.stringify(await store.list());
    case "GET /api/findings":
      return JSON.stringify([...(await store.findings())]);
    case "GET /api/export":
      return { type: "application/json", pieces: asJsonArray(wholeExport()) };
    case "POST /api/games":
      await store.add(await body(parseGames));
      return "null";
    case "POST /api/findings":
      await store.annotate(new Map(await body(parseFindings)));
      return "null";
    default:
      throw new Rejection(404, "there is no such request.");
  }
}

/** The export reads through a store of its own, so that the memory for its indexes is freed when it ends. */
function wholeExport(collections?: readonly Collection<unknown>[]): AsyncIterable<string> {
  const store = openFileStore();
  return exportText(store, store.scan(), collections);
}

async function* asJsonArray(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let separator = "";
  yield "[";
  for await (const piece of pieces) {
    yield separator + Array.from(filledLines(piece), ({ text }) => JSON.stringify(text)).join();
    separator = ",";
  }
  yield "]";
}

function checked<T>(parse: (text: string) => T, text: string): T {
  try {
    return parse(text);
  } catch (error) {
    throw new Rejection(400, `nothing was stored: ${messageOf(error)}`);
  }
}

function cursorOf({ url = "" }: IncomingMessage): Cursor | undefined {
  const [, offset, line] = /\?offset=(\d{1,15})&line=(\d{1,15})$/.exec(url) ?? [];
  return offset === undefined ? undefined : { offset: Number(offset), line: Number(line) };
}

function parseKeys(text: string): string[] {
  return v.parse(v.array(v.string()), JSON.parse(text));
}

/** The server takes any collection, and checks the fields of those that it lists itself. */
function parseRows(name: string, text: string) {
  const version = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
  const batch = v.parse(v.object({ version, rows: v.array(v.custom<Row>(isRow)) }), JSON.parse(text));
  const known = [GAMES, REPLAYS, FINDINGS, CORRECTIONS, REMOVED].find(
    (collection) => collection.name === name,
  );
  for (const [key, ...fields] of batch.rows) known?.decode(fields, key, batch.version);
  return batch;
}

function parseGames(text: string) {
  return Array.from(splitLines(text.trimEnd()), (line) => parseExportLine(line).record);
}

function parseFindings(text: string) {
  const id = v.pipe(v.string(), v.regex(ID_PATTERN));
  return v.parse(
    v.array(v.strictTuple([id, v.pipe(v.unknown(), v.transform(findingsOf))])),
    JSON.parse(text),
    { abortEarly: true },
  );
}

function parseDaily(text: string) {
  const claim = v.object({
    date: v.pipe(v.string(), v.check(isCalendarDate)),
    level: v.picklist(LEVEL_NAMES),
  });
  return v.parse(claim, JSON.parse(text));
}
