import { readFileSync } from "node:fs";
import { errorCode, explainFileError } from "@bingo-kit/basics/node";

/** A file that the kit wrote. Undefined if it is missing, or if a drive has synced only a part of it. */
export function readKitsJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return undefined;
    throw explainFileError(path, error);
  }
}
