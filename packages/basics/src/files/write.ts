import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type WriteFileOptions,
} from "node:fs";
import { dirname } from "node:path";
import { errorCode, explainFileError } from "./errors.ts";

/** On Windows, a virus scanner or a sync client holds a new file for a moment. */
const LOCKED = ["EPERM", "EBUSY"];
const PAUSES_MS = [10, 30, 100, 300, 600];

/**
 * The file holds its old content or all of its new content, whatever happens. The usual libraries
 * for this write once and miss a short write, which loses data on a nearly full disk. With `flush`, it
 * also outlasts a loss of power.
 */
export function writeFileAtomically(
  path: string,
  content: string | Uint8Array,
  { flush = false } = {},
): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path))
      replace(realpathSync(path), content, { flush, mode: statSync(path).mode });
    else replace(path, content, { flush });
  } catch (error) {
    throw explainFileError(path, error);
  }
}

function replace(path: string, content: string | Uint8Array, options: WriteFileOptions): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, options);
    renamePatiently(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function renamePatiently(from: string, to: string): void {
  for (const pause of PAUSES_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!LOCKED.includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}
