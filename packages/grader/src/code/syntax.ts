import type { Place } from "@bingo-kit/sandbox";
import ts from "typescript";
import { ROOT } from "./compiler.ts";

/** Every node that satisfies `test`, at or below the given ones, in source order. */
export function findSyntax(roots: readonly ts.Node[], test: (node: ts.Node) => boolean): ts.Node[] {
  const found: ts.Node[] = [];
  // A stack of our own, because a long chain of && nests deeper than calls can.
  const waiting = roots.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (test(node)) found.push(node);
    const children: ts.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) waiting.push(child);
  }
  return found;
}

export function placeAt(file: ts.SourceFile, position: number): Place {
  const { line } = file.getLineAndCharacterOfPosition(position);
  const starts = file.getLineStarts();
  const text = file.text.slice(starts[line], starts[line + 1]).trim();
  return { path: file.fileName.slice(ROOT.length), line: line + 1, text };
}

export function quotePlace({ path, line, text }: Place): string {
  return `at ${path}:${line}   ${text}`;
}

/** The node's file, line number and line, for a message. */
export function quoteNode(node: ts.Node): string {
  return quotePlace(placeAt(node.getSourceFile(), node.getStart()));
}
