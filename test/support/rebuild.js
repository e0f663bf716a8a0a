import { buildIfStale } from "../../scripts/freshness.js";

/** Many tests run the built command or page, so the watcher builds again before it runs them again. */
export default function setup(project) {
  project.onTestsRerun(() => buildIfStale(["cli", "web"]));
}
