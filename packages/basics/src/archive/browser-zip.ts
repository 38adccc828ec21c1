import { unzipSync } from "fflate";
import { InputError, messageOf } from "../text/errors.ts";
import { entryInZip, type Entry, type Listing } from "./entry.ts";

/** Lists a zip as list-files.ts does, with a library that a browser can run. */
export function listZip(name: string, zip: Uint8Array): Promise<Listing> {
  const entries = new Map<string, Entry>();
  const unpack = (wanted: string): Uint8Array =>
    unzipSync(zip, { filter: (file) => file.name === wanted })[wanted];
  try {
    unzipSync(zip, {
      filter(file) {
        const entry = entryInZip(file.name, file.originalSize, () =>
          Promise.resolve(file.name).then(unpack),
        );
        if (entry) entries.set(entry.path, entry);
        return false;
      },
    });
  } catch (error) {
    return Promise.reject(
      new InputError(`${name}: this is not a zip that can be read (${messageOf(error)})`),
    );
  }
  return Promise.resolve({ entries: [...entries.values()], close: () => undefined });
}
