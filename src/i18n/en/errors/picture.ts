/** Why a screenshot cannot be read. */
export const picture = {
  otherFormat: (format: string | undefined) =>
    `${format ? `this picture is in the ${format} format, which Saper cannot read` : "this is not a picture"}. Save it as PNG, JPEG, WebP, GIF, AVIF or TIFF.`,
  notForBrowser: (format: string | undefined) =>
    `this browser cannot open this ${format ? `${format} picture` : "file as a picture"}. Save it as PNG or JPEG.`,
  readerMissing: "the picture reader did not load. Reload the page.",
  decoderMissing:
    "sharp, which decodes pictures, could not be loaded. Raise any limit on memory, such as ulimit -v, or install Saper again with its optional dependencies.",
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
