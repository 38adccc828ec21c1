import { closeSync, openSync, readSync } from "node:fs";
import { explainFileError, InputError } from "./errors.ts";
import { decodeText } from "./text.ts";

const CHUNK_BYTES = 64 * 1024;

export function formatSize(bytes: number): string {
  return bytes >= 1e6 ? `${bytes / 1e6} MB` : `${bytes / 1e3} kB`;
}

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

export function readText(path: string, maxBytes: number): string {
  return decodeText(readBytes(path, maxBytes));
}
