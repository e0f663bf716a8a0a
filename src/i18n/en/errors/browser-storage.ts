/** What can go wrong between the page and the place where it keeps its games. */
export const browserStorage = {
  serverGone: 'the server does not answer. Start "saper web" again.',
  blocked: "another tab has an older Saper open. Close that tab, and try again.",
  outdatedPage: "a newer Saper has been used in this browser. Reload the page.",
};
