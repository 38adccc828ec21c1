// How one file of a submission comes to need another. This runs in a browser too.
import { resolveImport } from "@bingo-kit/sandbox/resolve";
import type { Assignment, Files } from "../assignment.ts";

/** Loose on purpose: the compiler is not loaded here, and a file too many does no harm. */
const RELATIVE_IMPORT = /(?:from|import|require)[\s(]{0,9}["'](\.\.?\/[^"'\n]{1,200})["']/g;
const TYPE_DECLARATION = /^(?:declare )?(?:type|interface) (\w+)/gm;

/** Each import of each TypeScript file. A file that is added to `texts` meanwhile is followed too. */
export function* importsAmong(
  texts: ReadonlyMap<string, string>,
): Generator<{ path: string; specifier: string }> {
  for (const [path, text] of texts) {
    if (!path.endsWith(".ts")) continue;
    const specifiers = new Set(Array.from(text.matchAll(RELATIVE_IMPORT), (match) => match[1]));
    for (const specifier of specifiers) yield { path, specifier };
  }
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
  const used = new Map(studentFiles.map((path) => [path, own[path]]));
  for (const { path, specifier } of importsAmong(used)) {
    const helper = resolveImport(path, specifier, paths);
    if (helper) used.set(helper, own[helper]);
  }
  const words = wordsIn(Array.from(used, ([path, text]) => (path.endsWith(".ts") ? text : "")));
  for (const path of paths) if (hasGlobalTypeAmong(words, own[path])) used.set(path, own[path]);
  return Object.fromEntries(used);
}
