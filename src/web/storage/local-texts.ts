import { IS_EMBEDDED } from "../embed/is-embedded.js";

const WORD_VERSION = 1;

/**
 * Named texts in the browser's synchronous storage, the only kind that a closing page can write.
 * Where storage is forbidden there are no texts, and `put` throws. A frame has none either, and keeps none.
 */
export class LocalTexts {
  private readonly prefix: string;
  private readonly area: "localStorage" | "sessionStorage";

  /** `sessionStorage` belongs to one tab, and lasts through its reloads. */
  constructor(name: string, area: "localStorage" | "sessionStorage" = "localStorage") {
    this.prefix = `saper/${name}/`;
    this.area = area;
  }

  get(name: string): string | undefined {
    return this.ifAllowed((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  names(): string[] {
    const keys = this.ifAllowed(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  put(name: string, text: string): void {
    if (!IS_EMBEDDED) window[this.area].setItem(this.prefix + name, text);
  }

  /** For a note that can be done without. */
  putIfPossible(name: string, text: string): void {
    this.ifAllowed(() => this.put(name, text));
  }

  /** Reads what `putWord` wrote, or the bare word that releases 1 and 2 wrote. */
  getWord(name: string): string | undefined {
    const text = this.get(name);
    if (!text?.startsWith("{")) return text;
    try {
      const { version, value } = JSON.parse(text);
      return version === WORD_VERSION ? String(value) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Notes a single word, such as a date or an ID, with its format version. It can be done without. */
  putWord(name: string, value: string): void {
    this.putIfPossible(name, JSON.stringify({ version: WORD_VERSION, value }));
  }

  remove(name: string): void {
    this.ifAllowed((storage) => storage.removeItem(this.prefix + name));
  }

  private ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return IS_EMBEDDED ? undefined : use(window[this.area]);
    } catch {
      return undefined;
    }
  }
}
