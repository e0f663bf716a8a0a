import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  return names.map((name) => `${folder}/${name}`);
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.{js,ts}"],
    // Tests that start processes or a browser share the cores with each other.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: "test/support/rebuild.js",
    setupFiles: "test/support/seed-tests.js",
    // These tests run what was built, so no import tells the watcher which source they depend on.
    watchTriggerPatterns: [
      { pattern: /src\/cli\//, testsToRun: () => testsIn("test/cli") },
      { pattern: /src\/terminal\//, testsToRun: () => testsIn("test/terminal") },
      { pattern: /src\/web\//, testsToRun: () => testsIn("test/web") },
    ],
    isolate: false,
    maxWorkers: "100%",
  },
});
