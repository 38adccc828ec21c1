// Finds a function's helpers: what it uses, what those use, and so on.
import ts from "typescript";
import { findSyntax } from "./syntax.ts";

/** The roots, and all that `usedBy` leads to from them. */
export function withHelpers<Part>(
  roots: readonly Part[],
  usedBy: (part: Part) => readonly Part[],
): Part[] {
  // A Set's iterator also visits what is added on the way.
  const found = new Set(roots);
  for (const part of found) for (const used of usedBy(part)) found.add(used);
  return [...found];
}

/** A `usedBy` that needs no type checker: a helper is used where one of its names is written. */
export function byName(
  helpers: readonly ts.Node[],
  namesOf: (helper: ts.Node) => string[],
): (part: ts.Node) => ts.Node[] {
  return (part) => {
    const written = new Set(findSyntax([part], ts.isMemberName).map((name) => name.getText()));
    return helpers.filter((helper) => namesOf(helper).some((name) => written.has(name)));
  };
}

/** The top-level statements, with each class's members in place of the class. */
export function partsOfFiles(trees: readonly ts.SourceFile[]): ts.Node[] {
  return trees
    .flatMap(({ statements }) => [...statements])
    .flatMap((node): ts.Node[] => (ts.isClassDeclaration(node) ? [...node.members] : [node]));
}
