import { mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { explainFileError, writeFileAtomically } from "@bingo-kit/basics/node";

type Contents = Record<string, string | Uint8Array>;

/** Makes the folder, or takes an empty one, and writes the files into it. */
export async function fillNewFolder(
  folder: string,
  makeFiles: () => Contents | Promise<Contents>,
): Promise<void> {
  try {
    mkdirSync(resolve(folder), { recursive: true });
    if (readdirSync(resolve(folder)).length > 0)
      throw new InputError(`${folder} is not empty, so nothing was written. Give a new folder.`);
  } catch (error) {
    throw explainFileError(folder, error);
  }
  for (const [path, content] of Object.entries(await makeFiles()))
    writeFileAtomically(join(folder, path), content);
}
