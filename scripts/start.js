// npm start: gets the command ready, then runs it in this process, so that signals reach it.
import { createRequire } from "node:module";
import { buildIfStale, installIfStale } from "./freshness.js";

installIfStale();
await buildIfStale(process.argv.includes("web") ? ["cli", "web"] : ["cli"]);
// npm moves to the package's root; paths on the command line are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
createRequire(import.meta.url)("../dist/saper.cjs");
