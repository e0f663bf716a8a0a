// Telling a picture file from other input, and the limits on one. Decoding is left to sharp or to the browser.
import { errorsFrom } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import type { Size } from "../board/size.js";
import { PICTURE_ERRORS } from "../i18n/errors.js";

export const pictureError = errorsFrom(PICTURE_ERRORS);

const MAX_PIXELS = 40_000_000;

/** Enough of a file's start to get past the XML declaration and comments of an SVG. */
const SIGNATURE_BYTES = 512;

/** How each kind of picture starts, with one character standing for each byte. The first match counts. */
const SIGNATURES = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  AVIF: /^.{4}ftyp(?:.{4}){0,6}avi[fs]/s,
  TIFF: /^(?:II[*+]\0|MM\0[*+])/,
  // The command cannot decode the rest. They are listed so that its refusal can name them.
  BMP: /^BM.{13}\0\0\0/s,
  HEIC: /^.{4}ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)/s,
  "JPEG XL": /^(?:\xff\n|\0\0\0\fJXL )/,
  "JPEG 2000": /^(?:\xffO\xffQ|\0\0\0\fjP {2})/,
  "JPEG XR": /^II\xbc/,
  ICO: /^\0\0\cA\0[^\0]\0/,
  ICNS: /^icns\0/,
  PSD: /^8BPS\0/,
  XCF: /^gimp xcf /,
  QOI: /^qoif\0/,
  DDS: /^DDS \|\0/,
  EXR: /^v\/1\cA/,
  PCX: /^\n[\cB-\cE]\cA/,
  TGA: /^.(?:\0[\cB\cC\cJ\cK]\0{5}|\cA[\cA\cI]\0\0.{3})\0{4}(?!\0\0).{4}[\cH\cP\cX ]/s,
  Netpbm: /^P(?:[1-6]\s+(?:#.*\s+)*\d\d+ \d\d+\s|7\nWIDTH)/,
  XPM: /^\/\* XPM \*\//,
  PDF: /^%PDF-/,
  SVG: /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg[\s>]/s,
};

export type PictureFormat = keyof typeof SIGNATURES;

/** The kind of picture that a file starts as, if any. */
export function pictureFormat(bytes: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const formats = Object.keys(SIGNATURES) as PictureFormat[];
  return formats.find((format) => SIGNATURES[format].test(start));
}

export function isPicture(bytes: Uint8Array): boolean {
  return pictureFormat(bytes) !== undefined;
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw pictureError("over-limit", (say) => say.fileTooLarge(MAX_FILE_BYTES / 2 ** 20));
}

export function checkPixelCount({ width, height }: Size): void {
  if (width * height > MAX_PIXELS)
    throw pictureError("over-limit", (say) => say.tooManyPixels(width, height, MAX_PIXELS / 1e6));
}
