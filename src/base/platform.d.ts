// The few globals that Node and every browser share. Only the pure build reads this file.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(text?: string): Uint8Array;
}

declare const performance: { now(): number };
declare const crypto: { getRandomValues<T extends Uint8Array | Uint32Array>(array: T): T };
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

declare function setTimeout(callback: () => void, ms: number): unknown;
