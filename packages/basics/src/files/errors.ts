import { InputError, messageOf } from "../text/errors.ts";

const FILE_PROBLEMS: Record<string, string | undefined> = {
  ENOENT: "no such file or folder",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "a part of this path is a file, not a folder",
  EEXIST: "a part of this path is a file, not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied; is it open in another program?",
  EBUSY: "it is open in another program",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the disk has no room for a file of this size",
};

/** Node's code for an error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  const hasCode = typeof error === "object" && error !== null && "code" in error;
  return hasCode ? String(error.code) : undefined;
}

export function explainFileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${path}: ${FILE_PROBLEMS[errorCode(error) ?? ""] ?? messageOf(error)}`);
}
