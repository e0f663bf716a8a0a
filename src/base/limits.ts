/** The most that a replay, board or position file may be, and so one line of an export or a conversation. */
export const MAX_FILE_BYTES = 32 * 2 ** 20;
