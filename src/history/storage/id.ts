/** No i, l or o, which look like digits, and no e, with which a spreadsheet takes an id for a number. */
const ALPHABET = "0123456789abcdfghjkmnpqrstuvwxyz";

/** Fifty bits: among 100,000 games, the chance that any two share an id is 1 in 200,000. */
const ID_LENGTH = 10;

export function newGameId(): string {
  return idFromBytes(crypto.getRandomValues(new Uint8Array(ID_LENGTH)));
}

export function idFromBytes(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, ID_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
