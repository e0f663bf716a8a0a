// What all of Saper's links share: where they point, their limits, and what a chat does to them.

/** Where `saper web` serves the page. Saper reads only what follows the `#`, so a link works in any copy. */
export const LOCAL_SITE = "http://127.0.0.1:7273/";
export const MAX_LINK_LENGTH = 2 ** 16;
/** A Discord message holds this many characters. */
export const CHAT_LENGTH = 2000;
export const MAX_NAME_CHARACTERS = 24;

export function isNameTooLong(name: string): boolean {
  return [...name].length > MAX_NAME_CHARACTERS;
}

/** A web address as the start of a link, or undefined if the text is no such address. */
export function siteAddress(text: string): string | undefined {
  const [, address] =
    /^(https?:\/\/[^\s\p{C}/?#"<>]+[^\s\p{C}?#"<>]*)(?:[?#]\S*)?$/iu.exec(text.trim()) ?? [];
  if (address === undefined) return undefined;
  return /\/$|\.html?$/i.test(address) ? address : `${address}/`;
}

/** Whether the text is meant as a game link, or holds one, be it valid or not. */
export function hasGameLink(text: string): boolean {
  return /(?:^|#)game=/.test(withoutChatMarks(text));
}

/** Undoes percent-encoding, even twice over, and joins lines that were broken or quoted. */
export function withoutChatMarks(text: string): string {
  return text
    .replace(/%(?:25)?([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/[\s>\u00ad\u200b]+/g, "");
}
