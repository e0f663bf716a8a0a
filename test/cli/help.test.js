import { expect, it } from "vitest";
import { saper } from "../support/cli.js";

/** A command's help, then that of each command that it lists. */
function helpPages(path) {
  const { stdout, status } = saper([...path, "--help"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("\nExamples:\n")]);
  const listed =
    stdout
      .split("\nCommands:\n")[1]
      ?.split("\n\n")[0]
      .match(/(?<=^ {2})\w+/gm) ?? [];
  const children = listed.filter((name) => name !== "help");
  return [
    `$ saper ${[...path, "--help"].join(" ")}\n${stdout}`,
    ...children.flatMap((name) => helpPages([...path, name])),
  ];
}

it("offers the commands and flags that api/help.txt promises, each with examples", async () => {
  await expect(helpPages([]).join("\n")).toMatchFileSnapshot("../../api/help.txt");
});
