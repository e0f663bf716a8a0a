// The manual is also read inside the installed package, which has no src/, api/ or test/.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";

/** npm packs these whatever package.json's `files` says. */
const ALWAYS_PACKED = ["README.md", "LICENSE", "package.json"];

/** The packed files that are in the repository. `dist` is built, and no page links into it. */
function packedFiles() {
  const { files } = JSON.parse(readFileSync("package.json", "utf8"));
  const entries = files.filter((entry) => !/^!?dist\b/.test(entry));
  return [...ALWAYS_PACKED, ...entries].flatMap(filesAt);
}

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(`${path}/${name}`));
}

function proseOf(page) {
  return readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
}

/** The targets of a page's links and pictures, apart from those on other sites. */
function linksOf(page) {
  const withoutCode = proseOf(page).replace(/`[^`]*`/g, "");
  const targets = [...withoutCode.matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
  return targets.filter((target) => !/^https?:/.test(target));
}

/** The anchors that GitHub and npm give a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function destinationOf(page, link) {
  const [path, anchor] = link.split("#");
  return { file: path ? posix.join(posix.dirname(page), path) : page, anchor };
}

describe("the packed manual", () => {
  const packed = packedFiles();
  const pages = packed.filter((file) => file.endsWith(".md"));

  it.each(pages)("%s links only to packed files and to headings that exist", (page) => {
    const broken = linksOf(page).filter((link) => {
      const { file, anchor } = destinationOf(page, link);
      return !packed.includes(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it("has no page that cannot be reached from the README", () => {
    // A set's loop also visits what is added to it on the way.
    const reached = new Set(["README.md"]);
    for (const page of reached) {
      for (const link of linksOf(page)) {
        const { file } = destinationOf(page, link);
        if (pages.includes(file)) reached.add(file);
      }
    }
    expect(pages.filter((page) => !reached.has(page))).toEqual([]);
  });
});
