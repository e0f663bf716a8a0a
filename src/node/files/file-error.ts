import { errorsFrom, messageOf, SaperError } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { FILE_ERRORS } from "../../i18n/errors.js";

const CAUSES: Readonly<Record<string, keyof typeof FILE_ERRORS.en.causes>> = {
  ENOENT: "missing",
  ENOTDIR: "notAFolder",
  EEXIST: "notAFolder",
  EISDIR: "isAFolder",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "readOnly",
  ENOSPC: "full",
  EDQUOT: "overQuota",
  EFBIG: "tooLarge",
  PARTIAL: "partlyWritten",
  ENAMETOOLONG: "longName",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A failure of the file system, in words that say what to do. */
export function fileError(verb: "read" | "write", path: string, error: unknown): SaperError {
  if (error instanceof SaperError) return error;
  const known = CAUSES[errorCode(error) ?? ""];
  return errorsFrom(FILE_ERRORS)("file", (say) => {
    const cause = known ? say.causes[known] : printable(messageOf(error));
    return (verb === "read" ? say.cannotRead : say.cannotWrite)(printable(path), cause);
  });
}
