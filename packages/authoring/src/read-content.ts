import { join } from "node:path";
import { listFiles } from "@bingo-kit/archive";
import { readText } from "@bingo-kit/files";
import { MAX_FILE_BYTES, MAX_FILES } from "@bingo-kit/intake";
import type { Files } from "@bingo-kit/judge";
import { InputError, messageOf } from "@bingo-kit/text";
import * as z from "zod";

export function readContent(path: string, maxBytes = MAX_FILE_BYTES): string {
  const text = readText(path, maxBytes);
  if (text.includes("\0")) throw new InputError(`${path}: an assignment can hold only text files`);
  return text.replace(/\r\n?/g, "\n");
}

export async function readFolder(folder: string): Promise<Files> {
  const { entries } = await listFiles(folder, MAX_FILES);
  const files = entries.filter(({ kind }) => kind === "file");
  return Object.fromEntries(files.map(({ path }) => [path, readContent(join(folder, path))]));
}

/** Reads a data file that an author wrote. An error names the file, the field and the rule. */
export function readData<Data>(
  path: string,
  parse: (text: string) => unknown,
  schema: z.ZodType<Data>,
  maxBytes?: number,
): Data {
  const text = readContent(path, maxBytes);
  try {
    return schema.parse(parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new InputError(`${path}: ${cause}`);
  }
}
