import { mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { explainFileError, writeFileAtomically } from "@bingo-kit/files";
import type { Files } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";

/** Makes the folder, or takes an empty one, and writes the files into it. */
export async function fillNewFolder(
  folder: string,
  makeFiles: () => Files | Promise<Files>,
): Promise<void> {
  try {
    mkdirSync(resolve(folder), { recursive: true });
    if (readdirSync(resolve(folder)).length > 0)
      throw new InputError(`${folder} is not empty, so nothing was written. Give a new folder.`);
  } catch (error) {
    throw explainFileError(folder, error);
  }
  for (const [path, text] of Object.entries(await makeFiles()))
    writeFileAtomically(join(folder, path), text);
}
