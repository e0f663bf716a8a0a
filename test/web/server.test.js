import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { exportLine } from "../../src/history/transfer/export.js";
import { eventually, serve } from "../support/browser.js";
import { saper, scratch } from "../support/cli.js";

const summary = { id: "abc", startedAt: 0, width: 8, height: 8, mines: 10, mode: "classic" };
const GAME = exportLine({ summary: { ...summary, result: "won", timeMs: 9000, unranked: [] } });
const onLinux = it.runIf(process.platform === "linux");

/** Not `fetch`, which would tidy the path and choose the Host itself. */
async function ask({ port }, path, { body, method = body ? "POST" : "GET", headers } = {}) {
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, method, headers }).end(body),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const storedIds = ({ home }) =>
  JSON.parse(saper(["history", "--all", "--json"], { home }).stdout).map(({ id }) => id);

describe("saper web", () => {
  it("prints its address, and serves the page under a security policy", async () => {
    const server = await serve();
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { status, headers, body } = await ask(server, "/");
    expect(status).toBe(200);
    expect(body).toContain("<title>Saper");
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  });

  onLinux("listens on 127.0.0.1 only", async () => {
    // Had it taken the port on every address, this one could not be had.
    const beside = createServer().listen(Number((await serve()).port), "127.0.0.2");
    await expect(once(beside, "listening")).resolves.toEqual([]);
    beside.close();
  });

  it("refuses a foreign Host or Origin", async () => {
    const server = await serve();
    const { port } = server;
    const strangers = [
      { host: `example.test:${port}` },
      { host: `127.0.0.1.example.test:${port}` },
      { host: "127.0.0.1" },
      { origin: "http://example.test" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
    ];
    for (const headers of strangers) {
      expect((await ask(server, "/", { headers })).status).toBe(403);
      expect((await ask(server, "/api/games", { headers })).status).toBe(403);
      expect((await ask(server, "/api/games", { headers, body: GAME })).status).toBe(403);
    }
    expect(storedIds(server)).toEqual([]);
    const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
    expect((await ask(server, "/api/games", { headers: own, body: GAME })).status).toBe(200);
    expect(storedIds(server)).toEqual(["abc"]);
  });

  it("serves nothing outside its build, and outlives odd requests", async () => {
    const server = await serve();
    const outside = [
      "/../saper.cjs",
      "/%2e%2e/saper.cjs",
      "/..%2fsaper.cjs",
      "/assets/../../saper.cjs",
      "/..\\saper.cjs",
    ];
    for (const path of [...outside, "/assets/", "/%", "/%00", "//", "/api/", "/api/nothing"]) {
      expect([path, (await ask(server, path)).status]).toEqual([path, 404]);
    }
    expect((await ask(server, "/icon.svg", { method: "DELETE" })).status).toBe(405);
    expect((await ask(server, "/icon.svg", { headers: { range: "bytes=9-2" } })).body).toMatch(/^<svg/);
  });

  it("stores nothing of a body that is invalid or too large", async () => {
    const server = await serve();
    const refused = [
      ["games", "{", 400],
      ["games", `${GAME}\n${GAME.replace('"width":8', '"width":8000')}`, 400],
      ["games", GAME.replace('"abc"', '"../abc"'), 400],
      ["games", GAME.padEnd(4 * 2 ** 20 + 1), 413],
      ["findings", '[["abc",{"missed":[7]}]]', 400],
      ["findings", '[["a\\nb",{"missed":[]}]]', 400],
      ["records/games", '{"version":1,"rows":[["abc",0,8,8,10,"moving","won",5]]}', 400],
      ["records/notes", '{"version":1,"rows":[["a",{"b":1}]]}', 400],
      ["records/..%2fsettings", '{"version":1,"rows":[["a"]]}', 404],
      ["daily", '{"date":"2026-02-31","level":"easy"}', 400],
      ["daily", '{"date":"../2026-12-25","level":"easy"}', 400],
      ["daily", '{"date":"2026-12-25","level":"../easy"}', 400],
    ];
    for (const [path, body, status] of refused) {
      expect((await ask(server, `/api/${path}`, { body })).status).toBe(status);
    }
    for (const name of ["games.jsonl", "findings.jsonl", "daily"]) {
      expect(existsSync(join(server.home, name))).toBe(false);
    }
    expect((await ask(server, "/api/games", { body: GAME.padEnd(4 * 2 ** 20) })).status).toBe(200);
  });

  it("keeps the first release's routes, and takes any collection", async () => {
    const server = await serve();
    const json = async (path, body) => JSON.parse((await ask(server, `/api/${path}`, { body })).body);
    expect(await json("export")).toEqual([]);
    await json("games", `${GAME}\n${GAME.replace("abc", "abd")}`);
    await json("findings", '[["abd",{"missed":["1-1"]}]]');
    expect(await json("games")).toMatchObject({ games: [summary, { id: "abd" }], damage: [] });
    expect(await json("games/abc")).toEqual(JSON.parse(GAME));
    expect(await json("findings")).toEqual([["abd", { missed: ["1-1"] }]]);
    expect(await json("export")).toEqual([GAME, expect.stringContaining("1-1")]);

    await json("records/notes", '{"version":3,"rows":[["a",1],["b",[2]]]}');
    expect((await json("records/notes")).rows).toHaveLength(2);
    expect((await json("records/notes/find", '["b"]')).rows).toEqual([
      { version: 3, line: 4, row: ["b", [2]] },
    ]);
  });

  it("says why when the history cannot be written", async () => {
    const server = await serve();
    mkdirSync(join(server.home, "games.jsonl"));
    const { status, body } = await ask(server, "/api/games", { body: GAME });
    expect([status, JSON.parse(body).error]).toEqual([
      500,
      expect.stringMatching(/cannot write .*games\.jsonl/),
    ]);
  });

  it("says that a chosen port is busy, and moves on from the usual one", async () => {
    const first = await serve({ args: ["--no-open"] });
    const { status, stderr } = saper(["web", "--no-open", "--port", first.port]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`port ${first.port} is in use`)]);
    const second = await serve({ args: ["--no-open"] });
    expect(second.port).not.toBe(first.port);
    await eventually(second.stderr).toContain(`is busy, so Saper took ${second.port}`);
  });

  onLinux("opens a browser on its address, or says that it could not", async () => {
    const bin = scratch();
    const without = await serve({ args: ["--port", "0"], env: { PATH: bin } });
    await eventually(without.stderr).toContain("No browser opened");

    writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" > "${bin}/opened"\n`, { mode: 0o755 });
    writeFileSync(join(bin, "opened"), "");
    const { url } = await serve({ args: ["--port", "0"], env: { PATH: bin } });
    await eventually(() => readFileSync(join(bin, "opened"), "utf8")).toBe(`${url}\n`);
  });
});
