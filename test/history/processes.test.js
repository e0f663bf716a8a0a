import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { ROOT, scratch } from "../support/cli.js";
import { smallWin } from "./games.js";

const NOBODY = 65_534;
const isWindows = process.platform === "win32";

function buildWriter() {
  const folder = scratch();
  chmodSync(folder, 0o755);
  const outfile = join(folder, "writer.mjs");
  const entryPoints = [join(ROOT, "test/history/writer.js")];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  return outfile;
}

/** The ids that a writer said were stored. It is killed as soon as it has said `killAfter` of them. */
async function runWriter(args, killAfter = Infinity) {
  const child = spawn(process.execPath, args);
  onTestFinished(() => child.kill("SIGKILL"));
  let said = "";
  const ids = () => said.split("\n").slice(0, -1);
  child.stdout.on("data", (text) => {
    said += text;
    if (ids().length >= killAfter) child.kill("SIGKILL");
  });
  await once(child, "close");
  return ids();
}

async function expectAllWhole(home, ids, moves) {
  const store = openFileStore(home);
  const listed = (await store.list()).games.map(({ id }) => id);
  expect(listed).toEqual(expect.arrayContaining(ids));
  for (const id of listed) expect((await store.load(id)).replay.moves.length).toBe(moves);
  return listed;
}

describe("real processes", () => {
  it("lose nothing when several write at once", async () => {
    const [home, writer] = [scratch(), buildWriter()];
    const said = await Promise.all(Array.from({ length: 4 }, () => runWriter([writer, home, "40", "5000"])));
    expect(await expectAllWhole(home, said.flat(), 5000)).toHaveLength(160);
    expect((await openFileStore(home).list()).damage).toEqual([]);
  });

  it("lose nothing that was stored when they are killed as they write", async () => {
    const [home, writer] = [scratch(), buildWriter()];
    const kills = [1, 2, 3, 5, 8, 13, 21, 34];
    const said = await Promise.all(
      kills.map((after) => runWriter([writer, home, "Infinity", "5000"], after)),
    );
    expect(said.flat().length).toBeGreaterThanOrEqual(87);
    await expectAllWhole(home, said.flat(), 5000);
  });
});

describe("a full disk, a read-only folder", () => {
  it.skipIf(!existsSync("/dev/full"))(
    "a full disk is an error that says so, and lists no game without moves",
    async () => {
      const home = scratch();
      symlinkSync("/dev/full", join(home, "replays.jsonl"));
      const store = openFileStore(home);
      const failure = {
        name: "SaperError",
        message: expect.stringContaining("replays.jsonl: the disk is full"),
      };
      await expect(store.add([smallWin()])).rejects.toMatchObject(failure);
      expect((await store.list()).games).toEqual([]);
    },
  );

  it.skipIf(isWindows)("a write that stops halfway is an error, and spoils no later game", async () => {
    const [home, writer] = [scratch(), buildWriter()];
    const limited = ["-c", 'ulimit -f 40 && exec "$@"', "sh", process.execPath, writer, home, "9", "5000"];
    const { stdout, stderr } = spawnSync("sh", limited, { encoding: "utf8" });
    expect(stderr).toMatch(/^SaperError: cannot write .*only a part/);
    const ids = [...stdout.split("\n").slice(0, -1), ...(await runWriter([writer, home, "2", "5000"]))];
    expect(await expectAllWhole(home, ids, 5000)).toEqual(ids);
  });

  it.skipIf(isWindows)("a read-only folder is an error that says so", () => {
    const home = scratch();
    chmodSync(home, 0o555);
    // Permissions do not stop the superuser.
    const uid = process.getuid() === 0 ? NOBODY : undefined;
    const { stderr } = spawnSync(process.execPath, [buildWriter(), home, "1", "1"], {
      uid,
      env: {},
      cwd: home,
      encoding: "utf8",
    });
    expect(stderr).toMatch(/^SaperError: cannot write .*permission denied/);
  });
});
