import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "@bingo-kit/basics";
import { listFiles, readText, refuseMergeConflict } from "@bingo-kit/basics/node";
import * as z from "zod";
import type { Files } from "../assignment.ts";
import { MAX_FILE_BYTES, MAX_FILES } from "../intake/limits.ts";
import { describeIssue } from "./describe-issue.ts";

export function readContent(path: string, maxBytes = MAX_FILE_BYTES): string {
  const text = readText(path, maxBytes);
  if (text.includes("\0")) throw new InputError(`${path}: an assignment can hold only text files`);
  return text.replace(/\r\n?/g, "\n");
}

export async function readFolder(folder: string, except: string[] = []): Promise<Files> {
  const { entries } = await listFiles(folder, MAX_FILES);
  const files = entries.filter(({ kind, path }) => kind === "file" && !except.includes(path));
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
  refuseMergeConflict(path, text);
  try {
    return schema.parse(parse(text), { reportInput: true });
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? error.issues.map(describeIssue).join(" ") : messageOf(error);
    throw new InputError(`${path}: ${cause}`);
  }
}

/** A list that an author wrote. With no file, it is empty. */
export async function readYaml<Item>(path: string, schema: z.ZodType<Item[]>): Promise<Item[]> {
  // Imported here, as `grade` shares this bundle and has no use for it.
  const { default: yaml } = await import("yaml");
  return existsSync(path) ? readData(path, (text) => yaml.parse(text) ?? [], schema) : [];
}
