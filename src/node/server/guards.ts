import type { IncomingMessage } from "node:http";

/** Room for a game of several hundred thousand moves on the largest board. */
const MAX_BODY_BYTES = 4 * 2 ** 20;

/** A request that is turned away, and the HTTP status that says why. */
export class Rejection extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const SAFETY_HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; " +
    "frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/**
 * Any site that the player visits can send requests to this port. Those name that site as their Origin
 * or, if it has pointed its own name at 127.0.0.1, as their Host.
 */
export function checkSender({ headers, socket }: IncomingMessage): void {
  const { host = "", origin } = headers;
  const local = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(host);
  if (!local || Number(local[1] ?? 80) !== socket.localPort) {
    throw new Rejection(403, `this server answers only at http://127.0.0.1:${socket.localPort}/.`);
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Rejection(403, "this server answers only its own page.");
  }
}

/** Past the limit the rest is read and dropped, so that the sender gets to hear the answer. */
export async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request) {
    length += chunk.length;
    if (length <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (length > MAX_BODY_BYTES) {
    throw new Rejection(
      413,
      'over 4 MiB, the most that the server takes at once. Use "saper history import".',
    );
  }
  return Buffer.concat(chunks).toString();
}
