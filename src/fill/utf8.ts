import { sniffEncoding } from "../base/text.js";

type Recode = (chunk: Uint8Array, isLast: boolean) => Uint8Array;

/** A function that turns each chunk of a text file into UTF-8, wherever the file was cut. */
export function utf8Recoder(): Recode {
  let head: Uint8Array = new Uint8Array(0);
  let recode: Recode | undefined;
  return (chunk, isLast) => {
    if (recode) return recode(chunk, isLast);
    head = head.length > 0 ? Uint8Array.from([...head, ...chunk]) : chunk;
    if (head.length < 2 && !isLast) {
      head = Uint8Array.from(head);
      return new Uint8Array(0);
    }
    recode = recoderFor(head);
    return recode(head, isLast);
  };
}

function recoderFor(head: Uint8Array): Recode {
  const encoding = sniffEncoding(head);
  if (encoding === "utf-8") return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  return (chunk, isLast) => encoder.encode(decoder.decode(chunk, { stream: !isLast }));
}
