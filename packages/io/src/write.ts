import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeAtomic from "write-file-atomic";
import { explainFileError } from "./errors.ts";

/** The file holds its old content or its new content, whenever the process is stopped. */
export function writeFileAtomically(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomic.sync(path, Buffer.from(content), { fsync: false });
  } catch (error) {
    throw explainFileError(path, error);
  }
}
