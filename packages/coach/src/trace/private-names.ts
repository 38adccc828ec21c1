// No code outside a class can read its #fields. For a run that only shows them, they get ordinary names.
import { compile, type SourceFile } from "@bingo-kit/sandbox";
import { findSyntax } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";

/** A letter, and one that nobody types. Each name keeps its length, and so each error its column. */
const IN_PLACE_OF_HASH = "ǂ";

export function withoutPrivateNames(file: SourceFile): SourceFile {
  const tree = file.path.endsWith(".ts") ? compile(file).tree : undefined;
  const names = tree ? findSyntax([tree], ts.isPrivateIdentifier) : [];
  // `#name in value` has no ordinary form.
  if (!tree || names.length === 0 || names.some(({ parent }) => ts.isBinaryExpression(parent)))
    return file;
  const starts = new Set(names.map((name) => name.getStart()));
  return {
    path: file.path,
    text: tree.text.replace(/#/g, (hash, at: number) => (starts.has(at) ? IN_PLACE_OF_HASH : hash)),
  };
}

export function asWritten(text: string): string {
  return text.replaceAll(IN_PLACE_OF_HASH, "#");
}
