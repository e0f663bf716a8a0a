// Usage: node scripts/ready.js [--installed] [cli] [lib] [web]
// npm passes --installed from "prepare", where it has just installed the dependencies itself.
import { buildIfStale, installIfStale } from "./freshness.js";

const words = process.argv.slice(2);
const parts = words.filter((word) => word !== "--installed");
if (!words.includes("--installed")) installIfStale();
await buildIfStale(parts.length > 0 ? parts : undefined);
