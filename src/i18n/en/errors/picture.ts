/** Why a screenshot cannot be read. */
export const picture = {
  notPicture: "this is not a PNG or JPEG picture. Save it as one of those.",
  readerMissing: "the picture reader did not load. Reload the page.",
  damaged: "the picture is damaged or cut short. Save it again, or take a new screenshot.",
  noMemory: "there is not enough memory to read the picture. Crop it to the board.",
  fileTooLarge: (mebibytes: number) => `the picture is over ${mebibytes} MiB. Crop it to the board.`,
  tooManyPixels: (width: number, height: number, millions: number) =>
    `the picture is ${width}x${height}, which is over ${millions} million pixels. Crop it to the board.`,
  noBoard:
    "no board with open numbers was found in the picture. Use a straight, sharp screenshot, or crop it to the board.",
  boardTooLarge: (side: number) =>
    `the board in the picture is larger than ${side}x${side}. Crop it to the part that matters.`,
};
