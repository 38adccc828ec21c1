import { posix } from "node:path";
import type { FileEntry } from "@bingo-kit/basics";
import { resolveImport } from "@bingo-kit/sandbox/resolve";
import { candidatesFor } from "./choose.ts";
import type { Reader } from "./reader.ts";
import { hasGlobalTypeAmong, importsAmong, wordsIn } from "./uses.ts";

const MAX_TYPES_BYTES = 10_000;

/** Adds to `taken` the helper files that its files import, from the submission alone. */
export async function followImports(
  taken: Map<string, FileEntry>,
  starterPaths: readonly string[],
  files: readonly FileEntry[],
  reader: Reader,
): Promise<void> {
  const byPath = new Map(files.map((entry) => [entry.path, entry]));
  const texts = new Map<string, string>();
  const take = async (path: string, entry: FileEntry): Promise<void> => {
    taken.set(path, entry);
    if (path.endsWith(".ts")) texts.set(path, (await reader.read(entry)).text);
  };
  for (const [path, entry] of taken) await take(path, entry);

  const guessed = new Set<string>();
  for (const { path, specifier } of importsAmong(texts)) {
    const importer = taken.get(path);
    if (!importer || resolveImport(path, specifier, [...starterPaths, ...taken.keys()])) continue;

    const wanted = `${posix.join(posix.dirname(path), specifier).replace(/\.[jt]s$/, "")}.ts`;
    const exact = byPath.get(resolveImport(importer.path, specifier, [...byPath.keys()]) ?? "");
    // An upload may have flattened the folders or renamed the file.
    const helper =
      exact ??
      candidatesFor(wanted, files, starterPaths).find((candidate) => candidate !== importer);
    // Guesses can go round in a circle, one folder deeper each time.
    const guess = JSON.stringify([importer.path, specifier]);
    if (!helper || wanted.startsWith("../") || guessed.has(guess)) continue;
    if (!exact) guessed.add(guess);

    const isFolder = plainEnding(helper.path) === "index.ts" && plainEnding(wanted) !== "index.ts";
    await take(isFolder ? posix.join(wanted.slice(0, -".ts".length), "index.ts") : wanted, helper);
  }
}

/** Adds the files beside the work whose types it uses. With no export, they need no import. */
export async function addGlobalTypes(
  taken: Map<string, FileEntry>,
  files: readonly FileEntry[],
  reader: Reader,
): Promise<void> {
  const code = [...taken].filter(([path]) => path.endsWith(".ts"));
  const [[firstPath, first]] = code;
  const contents = await Promise.all(code.map(([, entry]) => reader.read(entry)));
  const words = wordsIn(contents.map(({ text }) => text));

  for (const entry of files) {
    const { dir, base, ext } = posix.parse(entry.path);
    const path = posix.join(posix.dirname(firstPath), base);
    const isBeside = dir === posix.parse(first.path).dir && ext === ".ts" && !taken.has(path);
    if (!isBeside || entry.size > MAX_TYPES_BYTES) continue;
    const { text } = await reader.read(entry);
    if (hasGlobalTypeAmong(words, text)) taken.set(path, entry);
  }
}

function plainEnding(path: string): string {
  return posix.basename(path).toLowerCase();
}
