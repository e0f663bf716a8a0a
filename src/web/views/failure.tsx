import type { PageApp } from "../app.js";

/** Stands in for a page whose content could not be had. */
export function Failure({ app, error }: { app: PageApp; error: unknown }) {
  return (
    <p class="empty" role="alert">
      {app.describeFailure(error)}
    </p>
  );
}
