import type { SaperError } from "../../base/error.js";
import { pictureError, pictureFormat } from "../../picture/file.js";

/** Every browser decodes these, so a file of theirs that it refuses is damaged. */
const ALWAYS_DECODED = ["PNG", "JPEG", "WebP", "GIF", "BMP"];

/** Why the browser could not decode a file. */
export async function undecodable(file: Blob): Promise<SaperError> {
  const format = pictureFormat(new Uint8Array(await file.arrayBuffer()));
  if (format && ALWAYS_DECODED.includes(format)) return pictureError("bad-input", (say) => say.damaged);
  return pictureError("unsupported", (say) => say.notForBrowser(format));
}
