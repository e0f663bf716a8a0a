/** With `SAPER_DEBUG=1`, a failure prints its stack, with the source's files and lines. */
export function isDebugging(): boolean {
  const { SAPER_DEBUG = "" } = process.env;
  return SAPER_DEBUG !== "" && SAPER_DEBUG !== "0";
}

/** The flags that Node needs in a thread, so that its stacks name the source too. */
export function threadFlags(): string[] | undefined {
  return isDebugging() ? ["--enable-source-maps"] : undefined;
}
