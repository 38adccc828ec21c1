// The changes of one token that a planted bug can be.
import { findSyntax } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";

const SWAPS = new Map(
  Object.entries({
    "<": "<=",
    "<=": "<",
    ">": ">=",
    ">=": ">",
    "===": "!==",
    "!==": "===",
    "==": "!=",
    "!=": "==",
    "&&": "||",
    "||": "&&",
    "+=": "=",
    "+": "-",
    "-": "+",
    "*": "+",
    true: "false",
    false: "true",
    0: "1",
    1: "0",
    4: "3",
    5: "4",
    15: "14",
    25: "24",
    '" "': '""',
    some: "every",
    every: "some",
    forEach: "some",
    push: "unshift",
    filter: "map",
    add: "delete",
    has: "delete",
  }),
);

export interface Swap {
  token: ts.Node;
  text: string;
}

export function swapsIn(unit: ts.Node): Swap[] {
  return findSyntax([unit], (node) => {
    if (ts.findAncestor(node, (outer) => ts.isTypeNode(outer) || ts.isThrowStatement(outer)))
      return false;
    if (!ts.isIdentifier(node)) return ts.isToken(node);
    return ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  }).flatMap((token) => {
    const text = SWAPS.get(token.getText());
    return text === undefined ? [] : { token, text };
  });
}

/** The whole file, with the change in it. */
export function planted({ token, text }: Swap): string {
  const source = token.getSourceFile().text;
  return source.slice(0, token.getStart()) + text + source.slice(token.end);
}
