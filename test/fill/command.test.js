import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, vi } from "vitest";
import { saper, scratch, startSaper } from "../support/cli.js";

const MIB = 2 ** 20;
const ROW = `${".".repeat(1023)}\n`;
const isWindows = process.platform === "win32";

function folderWith(content) {
  const cwd = scratch();
  const file = join(cwd, "field.txt");
  fs.writeFileSync(file, content);
  return { cwd, file };
}

/** Starts the command on a pipe that has sent 2 MiB and stays open. */
function startOnOpenPipe(args, options) {
  const child = startSaper(["fill", ...args], options);
  child.stdin.on("error", () => {}).write(ROW.repeat(2048));
  return child;
}

describe("saper fill", () => {
  it("answers a file, with notes on standard error", () => {
    const { cwd } = folderWith("My field\n1 3\n * \n");
    expect(saper(["fill", "field.txt", "--labels", "--spaces"], { cwd })).toMatchObject({
      status: 0,
      stdout: "Field #1:\n1*1\n",
      stderr: 'saper: field.txt: line 1: skipped the title "My field".\n',
    });
  });

  it("names a file that it cannot read", () => {
    const run = saper(["fill", "missing.txt"], { cwd: scratch() });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/cannot read missing.txt: /) });
  });

  it("prints nothing for invalid input just under 1 MiB", () => {
    const input = `${ROW.repeat(1023)}${"?".repeat(1022)}\n`;
    expect(input).toHaveLength(MIB - 1);
    const stderr = expect.stringMatching(/^saper: standard input: line 1024: /);
    expect(saper(["fill", "-"], { input })).toMatchObject({ status: 1, stdout: "", stderr });
  });

  it("answers before its input ends, and stops quietly at a closed pipe", async () => {
    const child = startOnOpenPipe([]);
    const [first] = await once(child.stdout, "data");
    expect(String(first)).toMatch(/^0{1023}\n/);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });

  it("ends at 0 0, though the pipe stays open", async () => {
    const child = startSaper(["fill"]);
    child.stdin.write("1 2\n*.\n0 0\n");
    expect(await text(child.stdout)).toBe("*1\n");
  });

  it("takes 10,000,000 columns", () => {
    const { stdout } = saper(["fill"], { input: `${"*....".repeat(2e6)}\n${".".repeat(1e7)}` });
    expect(stdout === `${"*1001".repeat(2e6 - 1)}*1000\n${"11001".repeat(2e6 - 1)}11000\n`).toBe(true);
  });

  it.each([
    ["a row", () => ".".repeat(1e7 + 1)],
    ["a header", () => "1 10000001\n"],
    ["a line with no end", () => "\0".repeat(42e6)],
  ])("refuses %s past 10,000,000 columns", (_, input) => {
    const stderr = expect.stringMatching(/line 1: .*10,000,000 columns/);
    expect(saper(["fill"], { input: input() })).toMatchObject({ status: 1, stdout: "", stderr });
  });
});

describe("saper fill -o", () => {
  it("may name a long input", () => {
    const { cwd, file } = folderWith(ROW.repeat(3000));
    expect(saper(["fill", file, "-o", file])).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(fs.readFileSync(file, "utf8") === ROW.replaceAll(".", "0").repeat(3000)).toBe(true);
    expect(fs.readdirSync(cwd)).toEqual(["field.txt"]);
  });

  it("leaves the file alone after a late error", () => {
    const { cwd, file } = folderWith("old");
    expect(saper(["fill", "-o", file], { input: `${ROW.repeat(3000)}?` }).status).toBe(1);
    expect(fs.readFileSync(file, "utf8")).toBe("old");
    expect(fs.readdirSync(cwd)).toEqual(["field.txt"]);
  });

  it("names a file that it cannot write", () => {
    const run = saper(["fill", "-o", "no/such.txt"], { cwd: scratch(), input: "*." });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/cannot write no\/such.txt: /) });
  });

  it.skipIf(isWindows)("keeps a symbolic link, and the file's mode", () => {
    const { cwd, file } = folderWith("old");
    fs.chmodSync(file, 0o660);
    fs.symlinkSync(file, join(cwd, "link"));
    saper(["fill", "-o", "link"], { cwd, input: "*." });
    expect(fs.readFileSync(file, "utf8")).toBe("*1\n");
    expect(fs.statSync(file).mode & 0o777).toBe(0o660);
  });

  it.skipIf(isWindows)("streams to a draft, which Ctrl-C removes", async () => {
    const cwd = scratch();
    const child = startOnOpenPipe(["-o", "answer.txt"], { cwd });
    const draftSize = () => fs.statSync(join(cwd, fs.readdirSync(cwd)[0])).size;
    await vi.waitFor(() => expect(draftSize()).toBeGreaterThan(MIB), { timeout: 20_000 });
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(fs.readdirSync(cwd)).toEqual([]);
  });
});
