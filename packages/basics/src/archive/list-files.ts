import { statSync } from "node:fs";
import { basename } from "node:path";
import { explainFileError } from "../files/errors.ts";
import { InputError, messageOf } from "../text/errors.ts";
import type { Entry, Listing } from "./entry.ts";
import { diskEntry, walkFolder } from "./folder.ts";
import { openZip, walkZip } from "./zip.ts";

/** Clutter does not count towards `maxFiles`, but a zip's index has to be read through it. */
const MAX_CLUTTER_IN_ZIP = 100_000;

/** Lists a folder, a zip or a lone file. What is inside clutter, such as node_modules, is left out. */
export async function listFiles(path: string, maxFiles: number): Promise<Listing> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return onDisk(await collect(path, walkFolder(path), maxFiles));
    if (!stats.isFile()) throw new InputError(`${path}: this is not a folder, a zip or a file`);
    if (/\.zip$/i.test(path)) return await listZip(path, path, maxFiles);
    return onDisk([diskEntry(basename(path), path, stats.size)]);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

export async function listZip(
  name: string,
  source: string | Uint8Array,
  maxFiles: number,
): Promise<Listing> {
  const explain = (error: unknown): InputError =>
    error instanceof InputError
      ? error
      : new InputError(`${name}: this is not a zip that can be read (${messageOf(error)})`);

  const zip = await openZip(source).catch((error: unknown) => Promise.reject(explain(error)));
  try {
    if (zip.entryCount > maxFiles + MAX_CLUTTER_IN_ZIP) throw tooManyFiles(name, maxFiles);
    return { entries: await collect(name, walkZip(zip), maxFiles), close: zip.close.bind(zip) };
  } catch (error) {
    zip.close();
    throw explain(error);
  }
}

async function collect(
  name: string,
  walk: Iterable<Entry> | AsyncIterable<Entry>,
  maxFiles: number,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of walk) {
    if (entries.push(entry) > maxFiles) throw tooManyFiles(name, maxFiles);
  }
  return entries;
}

function onDisk(entries: Entry[]): Listing {
  return { entries, close: () => undefined };
}

function tooManyFiles(name: string, maxFiles: number): InputError {
  return new InputError(`${name}: too many files; the limit is ${maxFiles}`);
}
