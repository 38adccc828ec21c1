import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../text/errors.ts";
import { formatSize } from "../text/words.ts";
import { decodeText, UNREADABLE } from "./encoding.ts";
import { explainFileError } from "./errors.ts";

const CHUNK_BYTES = 64 * 1024;

/** Counts as it reads, because a pipe or a device does not know its size. */
export function readBytes(path: string, maxBytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new InputError(`${path}: the file is too large; the limit is ${formatSize(maxBytes)}`);
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** For a file all of whose text may be used or shown. */
export function readText(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  const text = decodeText(bytes);
  if (!text.includes(UNREADABLE) || isUtf8(bytes)) return text;
  const line = text.split(/\r\n?|\n/).findIndex((one) => one.includes(UNREADABLE)) + 1;
  throw new InputError(
    `${path}, line ${line}: a character cannot be read. Save the file as UTF-8.`,
  );
}

/** Git leaves both sides of a conflict in the file, which no parser explains well. */
export function refuseMergeConflict(path: string, text: string): void {
  const line = text.split("\n").findIndex((one) => one.startsWith("<<<<<<< ")) + 1;
  if (line === 0) return;
  throw new InputError(
    `${path}, line ${line}: this file has a merge conflict. Keep what is right, and delete the lines with <<<<<<<, ======= and >>>>>>>.`,
  );
}
