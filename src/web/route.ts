// Pages are named after the `#`, so that any static host serves them all from one file.

const PAGES = ["history", "stats", "settings", "help"] as const;
const REVIEW = "review=";

export type Route =
  | { readonly page: (typeof PAGES)[number] }
  /** `code` is a shared board's. */
  | { readonly page: "play"; readonly code?: string }
  | { readonly page: "review"; readonly id: string };

export function parseRoute(hash: string): Route {
  const name = hash.slice(1);
  const page = PAGES.find((known) => known === name);
  if (page) return { page };
  if (name.startsWith(REVIEW)) return { page: "review", id: name.slice(REVIEW.length) };
  return { page: "play", code: /^\d/.test(name) ? name : undefined };
}

export function makeRoute(route: Route): string {
  if (route.page === "review") return `#${REVIEW}${route.id}`;
  return `#${route.page === "play" ? (route.code ?? "") : route.page}`;
}

/** A link that opens the board here. `saper play --board` takes it too. */
export function shareLink(code: string): string {
  return location.origin + location.pathname + makeRoute({ page: "play", code });
}
