// Usage: node scripts/site.js https://example.org/saper/
// Writes dist/site: the browser game for that address, with the example of embedding beside it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale, installIfStale, root } from "./freshness.js";

const [address = ""] = process.argv.slice(2);
if (!/^https?:/.test(address) || !URL.canParse(address)) {
  console.error("Give the site's address, as in: node scripts/site.js https://example.org/saper/");
  process.exit(2);
}

installIfStale();
await buildIfStale(["web"]);
const site = join(root, "dist/site");
rmSync(site, { recursive: true, force: true });
cpSync(join(root, "dist/web"), site, { recursive: true });

// A chat shows a page's picture only if the page gives the picture's whole address.
const picture = new URL("preview.png", address.replace(/\/*$/, "/"));
const page = readFileSync(join(site, "index.html"), "utf8");
writeFileSync(join(site, "index.html"), page.replace('"./preview.png"', `"${picture}"`));

const example = readFileSync(join(root, "examples/embed.html"), "utf8");
writeFileSync(join(site, "embed.html"), example.replaceAll("../dist/web/", "./"));
console.log(`Copy ${site} to ${address}`);
