/** What kind of thing went wrong. Match on this, never on the message. Only the command meets the last two. */
export type ErrorCode =
  "bad-input" | "unsupported" | "over-limit" | "impossible-board" | "impossible-position" | "file" | "usage";

/** A failure that the caller can mend. Its message names the place, the cause and the remedy. */
export class SaperError extends Error {
  /** Always `SaperError`. */
  override readonly name = "SaperError";
  /** What kind of thing went wrong. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Runs `read`, and puts the name of its source before any complaint that it has. */
export function naming<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof SaperError) error.message = `${source}: ${error.message}`;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
