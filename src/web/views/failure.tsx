import { capital } from "../../i18n/capital.js";
import type { PageApp } from "../app.js";

/** Stands in for a page whose content could not be had. */
export function Failure({ app, error }: { app: PageApp; error: unknown }) {
  return (
    <p class="empty" role="alert">
      {capital(app.causeOf(error))}
    </p>
  );
}
