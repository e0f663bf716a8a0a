export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join("、")} 和 ${items.at(-1)}`;
}

/** A template that parts Chinese from digits and Latin letters by a space, whichever its values turn out to be. */
export function spaced(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values)
    .replace(/(\p{sc=Han})([\w(])/gu, "$1 $2")
    .replace(/([\w)])(\p{sc=Han})/gu, "$1 $2");
}
