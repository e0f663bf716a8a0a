/** With `?embed`, the page is a frame in someone else's page. It then shows only the board, and stores nothing. */
export const IS_EMBEDDED = new URLSearchParams(location.search).has("embed");
