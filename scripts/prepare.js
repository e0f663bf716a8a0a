// What npm runs after an install in the project, and before it packs, links or installs the project itself.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale, installIfStale, root } from "./freshness.js";
import { unlinkTemporaryClone } from "./global-link.js";

// Only a bare clone needs the tools. Otherwise npm may be changing a dependency, and is left to it.
if (!existsSync(join(root, "node_modules/esbuild"))) installIfStale();
await buildIfStale();
unlinkTemporaryClone();
