/**
 * The largest replay, board or position file that is read. One line of an export, or of `play --json`, has
 * the same limit.
 */
export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** How many folders deep an import looks. Each level slows the opening of everything below it. */
export const MAX_FOLDER_DEPTH = 100;
