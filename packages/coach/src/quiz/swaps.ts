// The changes of one token that a question can suppose, or plant as a bug.
import { findSyntax, placeOf } from "@bingo-kit/sandbox/syntax";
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
  /** The name nearby that `text` is a copy of. */
  neighbour?: ts.Node;
}

export function swapsIn(unit: ts.Node): Swap[] {
  return [...fixedSwapsIn(unit), ...mixUpsIn(unit, isIndex), ...mixUpsIn(unit, isOwnMember)];
}

function fixedSwapsIn(unit: ts.Node): Swap[] {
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

/** A name gives way to its neighbour on the line, as when card[row][column] becomes card[row][row]. */
function mixUpsIn(unit: ts.Node, isOfKind: (name: ts.Node) => boolean): Swap[] {
  const names = findSyntax([unit], (node) => ts.isMemberName(node) && isOfKind(node));
  return names.flatMap((token, at) => {
    const neighbour = [at - 1, at + 1]
      .flatMap((other) => names[other] ?? [])
      .find(
        (other) =>
          other.getText() !== token.getText() && placeOf(other).line === placeOf(token).line,
      );
    return neighbour ? { token, text: neighbour.getText(), neighbour } : [];
  });
}

function isIndex(name: ts.Node): boolean {
  return ts.isElementAccessExpression(name.parent) && name.parent.argumentExpression === name;
}

function isOwnMember({ parent }: ts.Node): boolean {
  return ts.isPropertyAccessExpression(parent) && parent.expression.getText() === "this";
}

/** The whole file, with the change in it. */
export function planted({ token, text }: Swap): string {
  const source = token.getSourceFile().text;
  return source.slice(0, token.getStart()) + text + source.slice(token.end);
}
