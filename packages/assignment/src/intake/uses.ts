// How one file of a submission comes to need another. This runs in a browser too.
import { resolveImport } from "@bingo-kit/sandbox/resolve";
import type { Assignment, Files } from "../assignment.ts";

/** Loose on purpose: the compiler is not loaded here, and a file too many does no harm. */
const RELATIVE_IMPORT = /(?:from|import|require)[\s(]{0,9}["'](\.\.?\/[^"'\n]{1,200})["']/g;
const TYPE_DECLARATION = /^(?:declare )?(?:type|interface) (\w+)/gm;

export function importsIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(RELATIVE_IMPORT), (match) => match[1]));
}

export function wordsIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.split(/\W+/)));
}

/** With no import or export, a file's types can be used anywhere. */
export function hasGlobalTypeAmong(words: ReadonlySet<string>, text: string): boolean {
  const isUsed = [...text.matchAll(TYPE_DECLARATION)].some(([, name]) => words.has(name));
  return isUsed && !/^(import|export)\b/m.test(text);
}

/** What `takeIn` would take of a student's own files, when each is in its place. */
export function filesInUse({ studentFiles }: Assignment, own: Files): Files {
  const paths = Object.keys(own);
  const used = new Set(studentFiles);
  const code = (): string[] => [...used].filter((path) => path.endsWith(".ts"));
  // A Set's iterator also visits what is added on the way.
  for (const path of used) {
    for (const specifier of path.endsWith(".ts") ? importsIn(own[path]) : [])
      used.add(resolveImport(path, specifier, paths) ?? path);
  }
  const words = wordsIn(code().map((path) => own[path]));
  for (const path of paths) if (hasGlobalTypeAmong(words, own[path])) used.add(path);
  return Object.fromEntries([...used].map((path) => [path, own[path]]));
}
