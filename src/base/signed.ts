// Formats that hold only numbers from 0 up write 0, -1, 1, -2, 2… as 0, 1, 2, 3, 4…, so that a short step in
// either direction is a small number. Stored pointers and game links both rely on this, so it never changes.

export function fromSigned(step: number): number {
  return step < 0 ? -2 * step - 1 : 2 * step;
}

export function toSigned(number: number): number {
  return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
}
