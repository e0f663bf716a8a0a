import type { Place } from "../../../app/board/press-guard.js";
import { MAX_FILE_BYTES } from "../../../base/limits.js";
import type { ButtonEvent } from "../../../game/mouse.js";
import type { CanvasPoint } from "./canvas.js";

export interface MouseInput extends CanvasPoint {
  readonly kind: "mouse";
  readonly event: ButtonEvent | "drag";
}

/** A key is named as in the settings file: `f`, `F`, `space`, `shift+left`, `ctrl+c`. */
export type Input =
  | { readonly kind: "key"; readonly name: string }
  | MouseInput
  | { readonly kind: "wheel"; readonly across: number; readonly down: number }
  | { readonly kind: "paste"; readonly text: string }
  | { readonly kind: "blur" };

/** A hand that double-clicks may slip by a column or a line. */
export function placeOf({ x, y }: CanvasPoint): Place {
  return { x: x / 2, y, reach: 1 };
}

const ESC = "\x1b";
const PASTE_END = `${ESC}[201~`;

// These match what follows an ESC. Input is read a character to a byte, as old mouse reports are not UTF-8.
const SEQUENCE = /^(?:\[M[ -\xff]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -#%-/]*[$@-~]|O[\d;]*[@-~])/;
const UNFINISHED_SEQUENCE = /^(?:\[M[ -\xff]{0,2}|\[\[|\[[0-?]*[ -#%-/]*|O[\d;]*)?$/;
const LONGEST_SEQUENCE = 64;
const CHARACTER = /^(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const UNFINISHED_CHARACTER = /^[\xc2-\xf4][\x80-\xbf]{0,2}$/;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\b": "backspace",
  "\x7f": "backspace",
};
// biome-ignore format: a table
const LETTERED_KEYS: Readonly<Record<string, string>> = {
  A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", Z: "shift+tab", M: "enter",
  P: "f1", Q: "f2", R: "f3", S: "f4",
};
// biome-ignore format: a table
const NUMBERED_KEYS: Readonly<Record<number, string>> = {
  1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
  11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9", 21: "f10",
  23: "f11", 24: "f12",
};
const BUTTONS = ["left", "middle", "right"] as const;
const SHIFT_BIT = 4;
const CTRL_BIT = 16;
const DRAG_BIT = 32;
const WHEEL_BIT = 64;
const EXTRA_BUTTON_BIT = 128;

/** Turns a terminal's bytes into keys and mouse events, however the reads cut them. */
export class InputDecoder {
  private pending = "";
  private isPasting = false;
  private pasted = "";
  private hasJustEscaped = false;
  /** An old-style release does not say which button it was. */
  private lastButton = 0;
  private isLeftAsRight = false;

  /** Whether only time can tell what the last bytes meant. Call `flush` if nothing more comes soon. */
  get isUnsure(): boolean {
    return this.pending === ESC || this.isPasting;
  }

  feed(bytes: Buffer): Input[] {
    const text = bytes.toString("latin1");
    // On a slow line, what was taken for the Escape key may prove to have begun a mouse report.
    this.pending += this.hasJustEscaped && text.startsWith("[") ? ESC + text : text;
    this.hasJustEscaped = false;
    const inputs: Input[] = [];
    for (let used = this.step(inputs); used > 0; used = this.step(inputs))
      this.pending = this.pending.slice(used);
    return inputs;
  }

  flush(): Input[] {
    if (!this.isUnsure) return [];
    const input = this.isPasting ? this.endPaste(this.pending) : key("escape");
    this.hasJustEscaped = input.kind === "key";
    this.pending = "";
    return [input];
  }

  /** Decodes the start of what is pending, and returns its length: 0 if more is needed. */
  private step(inputs: Input[]): number {
    const head = this.pending.slice(0, LONGEST_SEQUENCE);
    if (head === "") return 0;
    if (this.isPasting) return this.readPaste(inputs);
    if (head[0] === ESC) {
      const [sequence] = SEQUENCE.exec(head.slice(1)) ?? [];
      if (sequence) {
        inputs.push(...this.decodeSequence(sequence));
        return 1 + sequence.length;
      }
      if (UNFINISHED_SEQUENCE.test(head.slice(1))) return head.length < LONGEST_SEQUENCE ? 0 : head.length;
      const [broken] = /^\[[ -?]*/.exec(head.slice(1)) ?? [];
      if (broken) return 1 + broken.length;
      // Alt with a key comes as ESC and then that key. No action has such a key.
      const [withAlt] = CHARACTER.exec(head.slice(1)) ?? /^[\t\r -\x7f]/.exec(head.slice(1)) ?? [];
      inputs.push(key(withAlt ? "alt" : "escape"));
      return 1 + (withAlt?.length ?? 0);
    }
    const [character] = CHARACTER.exec(head) ?? [];
    if (character) inputs.push(key(Buffer.from(character, "latin1").toString()));
    else if (UNFINISHED_CHARACTER.test(head)) return 0;
    else inputs.push(...asciiKey(head[0]));
    return character?.length ?? 1;
  }

  /** A paste is one input, so that its characters are never played as moves. */
  private readPaste(inputs: Input[]): number {
    const end = this.pending.indexOf(PASTE_END);
    if (end >= 0) {
      inputs.push(this.endPaste(this.pending.slice(0, end)));
      return end + PASTE_END.length;
    }
    // The last bytes are left pending, since they may begin the mark that ends the paste.
    const used = Math.max(this.pending.length - PASTE_END.length, 0);
    if (this.pasted.length < MAX_FILE_BYTES) this.pasted += this.pending.slice(0, used);
    return used;
  }

  private endPaste(lastBytes: string): Input {
    const text = Buffer.from(this.pasted + lastBytes, "latin1").toString();
    this.isPasting = false;
    this.pasted = "";
    return { kind: "paste", text };
  }

  /** Ctrl turns the left button into the right, until it is released, with or without Ctrl. */
  private mouse(code: number, column: number, line: number, isRelease: boolean): Input[] {
    const isLeft = (code & (3 | WHEEL_BIT | EXTRA_BUTTON_BIT)) === 0;
    if (isLeft && !isRelease && !(code & DRAG_BIT)) this.isLeftAsRight = (code & CTRL_BIT) !== 0;
    return mouse(isLeft && this.isLeftAsRight ? code | 2 : code, column, line, isRelease);
  }

  private decodeSequence(sequence: string): Input[] {
    const final = sequence.slice(-1);
    const [first, second, third] = (sequence.match(/\d+/g) ?? []).map(Number);
    if (sequence.startsWith("[M")) {
      const [code, x, y] = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
      const isRelease = (code & (WHEEL_BIT | DRAG_BIT | 3)) === 3;
      if (!isRelease && code < DRAG_BIT) this.lastButton = code & 3;
      return this.mouse(isRelease ? this.lastButton : code, x, y, isRelease);
    }
    if (/^\[<\d+;\d+;\d+m$/i.test(sequence)) return this.mouse(first, second, third, final === "m");
    if (sequence.startsWith("[[")) return [key(`f${"ABCDE".indexOf(final) + 1}`)];
    if (sequence === "[O") return [{ kind: "blur" }];
    this.isPasting = sequence === "[200~";
    const name = final === "~" ? NUMBERED_KEYS[first] : LETTERED_KEYS[final];
    if (!name || !/^.[\d;]*.$/.test(sequence)) return [];
    const modifiers = (second || 1) - 1;
    return [key(`${modifiers & 4 ? "ctrl+" : ""}${modifiers & 1 ? "shift+" : ""}${name}`)];
  }
}

function key(name: string): Input {
  return { kind: "key", name };
}

function asciiKey(character: string): Input[] {
  const code = character.charCodeAt(0);
  if (character in CONTROL_KEYS) return [key(CONTROL_KEYS[character])];
  if (code >= 1 && code <= 26) return [key(`ctrl+${String.fromCharCode(code + 96)}`)];
  return code > 32 && code < 127 ? [key(character)] : [];
}

function mouse(code: number, column: number, line: number, isRelease: boolean): Input[] {
  if (code & EXTRA_BUTTON_BIT) return [];
  if (code & WHEEL_BIT) {
    const step = code & 1 ? 1 : -1;
    const isSideways = (code & (2 | SHIFT_BIT)) !== 0;
    return isRelease ? [] : [{ kind: "wheel", across: isSideways ? step : 0, down: isSideways ? 0 : step }];
  }
  const button = BUTTONS.at(code & 3);
  if (!button) return [];
  const press = button === "left" && code & SHIFT_BIT ? "shift-left-down" : (`${button}-down` as const);
  const pressOrRelease = isRelease ? (`${button}-up` as const) : press;
  const event = code & DRAG_BIT ? "drag" : pressOrRelease;
  return [{ kind: "mouse", event, x: column - 1, y: line - 1 }];
}
