import { messageOf, SaperError } from "../../base/error.js";
import { printable } from "../../base/text.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the name",
  ENOTDIR: "a part of the path is not a folder. Check the name",
  EEXIST: "a part of the path is not a folder. Check the name",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission denied. Check who may use it",
  EPERM: "permission denied. Check who may use it",
  EROFS: "the disk is read-only. Choose another place",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "the file has reached the largest size allowed. Choose another place",
  PARTIAL: "the disk took only a part of it. Free some space",
  ENAMETOOLONG: "the name is too long. Check the name",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A failure of the file system, in words that say what to do. */
export function fileError(verb: "read" | "write", path: string, error: unknown): SaperError {
  if (error instanceof SaperError) return error;
  const cause = CAUSES[errorCode(error) ?? ""] ?? printable(messageOf(error));
  return new SaperError("file", `cannot ${verb} ${printable(path)}: ${cause}.`);
}
