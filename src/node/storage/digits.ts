export const NOT_A_DIGIT = 255;

/**
 * For each character code below 256, its value as a digit or small letter: 0 to 35. In ids and checksums
 * the two kinds alternate at random, so a branch between them would be mispredicted half the time.
 */
export const DIGIT_VALUES = new Uint8Array(256).fill(NOT_A_DIGIT);
for (let value = 0; value < 36; value++) DIGIT_VALUES[value.toString(36).charCodeAt(0)] = value;
