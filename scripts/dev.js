// npm run dev: serves the page from its source, and reloads it when the source changes.
// Its games are kept in the browser, as on a static host, so it never touches the data folder.
import { join } from "node:path";
import { installIfStale, root } from "./freshness.js";

installIfStale();
const { createServer } = await import("vite");

/** Vite adds styles inline and starts a worker from a blob, both of which the page's policy forbids. */
const withoutContentPolicy = {
  name: "without-content-policy",
  transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, ""),
};

const server = await createServer({
  configFile: false,
  root: join(root, "src/web"),
  plugins: [withoutContentPolicy],
  worker: { format: "es" },
  // Found only when a worker first needed them, the packages would reload the page in the middle of a game.
  optimizeDeps: { entries: ["index.html", "**/worker.ts"] },
});
await server.listen();
server.printUrls();
