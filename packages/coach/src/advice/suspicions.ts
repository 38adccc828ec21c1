// Code that has no error, but hardly ever does what a beginner means by it.
import type { Place } from "@bingo-kit/sandbox";
import ts from "typescript";
import { declaredName, findSyntax, placeAt } from "@bingo-kit/sandbox/syntax";

export interface Suspicion {
  place: Place;
  /** The name of the function or method that it is in. */
  within?: string;
  say: string;
}

type Test = (node: ts.Node, isArray: (value: ts.Node) => boolean) => boolean;

const hasSign = (node: ts.Node, ...signs: string[]): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && signs.includes(node.operatorToken.getText());

export const NAME_THE_CONSTRUCTOR =
  "A constructor must be called `constructor`. A method with its class's name is not run by `new`.";

/** As a constructor is in Java. */
export function isNamedAfterClass(node: ts.Node): boolean {
  return (
    ts.isMethodDeclaration(node) &&
    ts.isClassLike(node.parent) &&
    declaredName(node) === declaredName(node.parent) &&
    !node.parent.members.some(ts.isConstructorDeclaration)
  );
}

const SUSPECTS: [say: string, test: Test][] = [
  [NAME_THE_CONSTRUCTOR, isNamedAfterClass],
  [
    "This gives the name its own value, and changes nothing. A field needs `this.` in front.",
    (node) =>
      hasSign(node, "=") && ts.isIdentifier(node.left) && node.left.text === node.right.getText(),
  ],
  ["=== compares, and = assigns.", (node) => hasSign(node, "=") && isCondition(node)],
  [
    "A comparison changes nothing. To change the value, use a single =.",
    (node) => hasSign(node, "==", "===") && ts.isExpressionStatement(node.parent),
  ],
  [
    "`in` tests an array's indexes. `includes` tests its values.",
    (node, isArray) => hasSign(node, "in") && isArray(node.right),
  ],
  [
    "Two arrays are === only if they are the very same array. Compare their items.",
    (node) => hasSign(node, "==", "===", "!=", "!==") && ts.isArrayLiteralExpression(node.right),
  ],
  [
    "An array has no negative indexes. Its last item is at(-1).",
    (node, isArray) =>
      ts.isElementAccessExpression(node) &&
      /^-\d/.test(node.argumentExpression.getText()) &&
      isArray(node.expression),
  ],
  [
    "`fill` puts the very same array in every place. Each row needs an array of its own.",
    (node, isArray) =>
      ts.isCallExpression(node) &&
      node.expression.getText().endsWith(".fill") &&
      node.arguments.slice(0, 1).some(isArray),
  ],
  [
    "A ; straight after the ) ends the statement, so the block below does not belong to it.",
    (node) =>
      ts.isEmptyStatement(node) &&
      /^\s*\{/.test(node.getSourceFile().text.slice(node.end, node.end + 20)) &&
      !ts.isBlock(node.parent) &&
      !ts.isSourceFile(node.parent),
  ],
];

export function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  const isTested =
    ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  return isTested && parent.expression === node;
}

export function findSuspicions(
  trees: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
): Suspicion[] {
  const isArray = (value: ts.Node): boolean =>
    checker.isArrayType(checker.getTypeAtLocation(value));
  return SUSPECTS.flatMap(([say, test]) =>
    findSyntax(trees, (node) => test(node, isArray)).map((node) => {
      const around = ts.findAncestor(node, ts.isFunctionLike);
      const within =
        around &&
        (ts.isConstructorDeclaration(around) ? declaredName(around.parent) : declaredName(around));
      return { place: placeAt(node.getSourceFile(), node.getStart()), within, say };
    }),
  );
}
