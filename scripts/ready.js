// Usage: node scripts/ready.js [cli] [lib] [web]
import { buildIfStale, installIfStale } from "./freshness.js";

const parts = process.argv.slice(2);
installIfStale();
await buildIfStale(parts.length > 0 ? parts : undefined);
