// Searches a program's syntax trees, and says where their nodes are.
import ts from "typescript";
import { demand } from "./demand.ts";
import type { Place } from "./fault.ts";
import { ROOT } from "./protocol.ts";

/** Several checks search one tree, and walking it is most of a search. */
const walked = new WeakMap<ts.Node, ts.Node[]>();

/** Every node that satisfies `test`, at or below the given ones, in source order. */
export function findSyntax(roots: readonly ts.Node[], test: (node: ts.Node) => boolean): ts.Node[] {
  demand("findSyntax", { roots: [roots, "an array"], test: [test, "a function"] });
  return roots.flatMap((root) => {
    const nodes = walked.get(root) ?? walk(root);
    walked.set(root, nodes);
    return nodes.filter((node) => test(node));
  });
}

function walk(root: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  // A stack of our own, because a long chain of && nests deeper than calls can.
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    const children: ts.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) waiting.push(child);
  }
  return found;
}

export function pathOf({ fileName }: ts.SourceFile): string {
  return fileName.slice(`${ROOT}/`.length);
}

export function placeAt(file: ts.SourceFile, position: number): Place {
  const { line } = file.getLineAndCharacterOfPosition(position);
  const starts = file.getLineStarts();
  const text = file.text.slice(starts[line], starts[line + 1]).trim();
  return { path: pathOf(file), line: line + 1, text };
}

export function placeOf(node: ts.Node): Place {
  return placeAt(node.getSourceFile(), node.getStart());
}

export function quotePlace({ path, line, text }: Place): string {
  return `at ${path}:${line}   ${text}`;
}

/** The node's file, line number and line, for a message. */
export function quoteNode(node: ts.Node): string {
  return quotePlace(placeOf(node));
}

/** The name that a node declares, without a #. */
export function declaredName(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name))
    ? name.text.replace("#", "")
    : undefined;
}

/** For `a.b` or `a["b"]`, this is "b". */
export function memberRead(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)
    ? node.argumentExpression.text
    : undefined;
}

export function isStatic(member: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}
