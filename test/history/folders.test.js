import { linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { replaceFile } from "../../src/node/files/replace-file.js";
import { claimDaily } from "../../src/node/storage/daily-claims.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { dataFolder, settingsFolder } from "../../src/node/storage/folders.js";
import { scratch } from "../support/cli.js";
import { summaryOf } from "./games.js";

afterEach(() => vi.unstubAllEnvs());

const write = (path) => replaceFile(path, (put) => put(Buffer.from("output")));

it.skipIf(process.platform === "win32")("no output replaces a stored file, by any path", async () => {
  const [home, other] = [scratch(), scratch()];
  vi.stubEnv("SAPER_HOME", home);
  for (const folder of ["saves", "daily", "records"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "games.jsonl"), "kept");
  symlinkSync(home, join(other, "home"));
  symlinkSync(join(home, "games.jsonl"), join(other, "link"));
  symlinkSync(join(home, "replays.jsonl"), join(other, "dangling"));
  const names = [
    "games.jsonl",
    "findings.jsonl",
    "settings.json",
    "saves/a.json",
    "daily/a.json",
    "started.json",
    "records/b.jsonl",
  ];
  const paths = names.flatMap((name) => [join(home, name), `${other}/home/saves/../${name}`]);
  for (const path of [...paths, join(other, "link"), join(other, "dangling")]) {
    await expect(write(path), path).rejects.toThrow("Saper keeps its own data there");
  }
  linkSync(join(home, "games.jsonl"), join(other, "hard-link"));
  for (const path of [join(other, "hard-link"), join(home, "games.jsonl.txt")]) await write(path);
  expect(readFileSync(join(home, "games.jsonl"), "utf8")).toBe("kept");
});

it.runIf(process.platform === "linux")("a relative XDG folder is ignored", () => {
  vi.stubEnv("SAPER_HOME", "");
  vi.stubEnv("XDG_DATA_HOME", "data");
  vi.stubEnv("XDG_CONFIG_HOME", "/config");
  expect([dataFolder(), settingsFolder()]).toEqual([
    expect.stringMatching(/^\/.*\.local\/share\/saper$/),
    "/config/saper",
  ]);
});

it("a daily board counts as tried if the history has it, removed or not, unless a guest played it", async () => {
  vi.stubEnv("SAPER_HOME", scratch());
  const daily = "2026-12-25";
  const games = [{ id: "a" }, { id: "b", ...LEVELS.normal }, { ...LEVELS.hard, unranked: ["guest"] }];
  await openFileStore().add(games.map((changes) => ({ summary: summaryOf({ daily, ...changes }) })));
  await openFileStore().setRemoved(["b"], true);
  const claims = ["easy", "normal", "hard", "evil"].map((level) => claimDaily(daily, level));
  expect(await Promise.all(claims)).toEqual([false, false, true, true]);
});
