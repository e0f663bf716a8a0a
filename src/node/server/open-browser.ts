// Bundled by itself: `open` needs an import.meta.url, which the command's bundle does not have.
import { once } from "node:events";
import open from "open";

/** False if the system's opener is missing or fails. One that stays to run the browser has succeeded. */
export async function openBrowser(address: string): Promise<boolean> {
  try {
    const opener = await open(address);
    const [status] = await once(opener, "exit");
    return status === 0;
  } catch {
    return false;
  }
}
