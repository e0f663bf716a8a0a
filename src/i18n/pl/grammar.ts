let rules: Intl.PluralRules | undefined;

/** The form that goes with a number: 1 mina, 2 miny, 5 min. */
export function form(count: number, one: string, few: string, many: string): string {
  rules ??= new Intl.PluralRules("pl");
  const category = rules.select(count);
  if (category === "one") return one;
  return category === "few" ? few : many;
}

export function counted(count: number, one: string, few: string, many: string): string {
  return `${count} ${form(count, one, few, many)}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} i ${items.at(-1)}`;
}
