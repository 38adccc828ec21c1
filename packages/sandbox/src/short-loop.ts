import ts from "typescript";
import { declaredName, findSyntax } from "./syntax.ts";

/** The whole head of a loop that counts up by one from a number that is not negative. */
const COUNTING = /^for *\(let (\w+) *= *\d+; *\1 *< *(\w+); *\1\+\+\)/;

/** Whether the code alone shows that this loop ends in under `turns`, as `for (let i = 0; i < 5; i++)` does. */
export function isShortLoop(loop: ts.Node, turns: number): boolean {
  const [, counter, end] = COUNTING.exec(loop.getText()) ?? [];
  return (
    ts.isForStatement(loop) &&
    Number(constantNamed(end, loop.getSourceFile()) ?? end) < turns &&
    findSyntax([loop.statement], (node) => mayChange(counter, node)).length === 0
  );
}

/** The code for a constant's value, if nothing else in the file has its name. */
function constantNamed(name: string, file: ts.SourceFile): string | undefined {
  const declarations = findSyntax([file], (node) => isNamed(name, node))
    .map(({ parent }) => parent)
    .filter((parent) => declaredName(parent) === name);
  const [only] = declarations;
  const isConstant =
    declarations.length === 1 &&
    ts.isVariableDeclaration(only) &&
    ts.getCombinedNodeFlags(only) & ts.NodeFlags.Const;
  return isConstant ? only.initializer?.getText() : undefined;
}

/** A name is taken as only read when it is an index, an argument, or part of a sum or comparison. */
function mayChange(name: string, node: ts.Node): boolean {
  if (!isNamed(name, node)) return false;
  const { parent } = node;
  if (ts.isElementAccessExpression(parent) || ts.isCallExpression(parent)) return false;
  return !(ts.isBinaryExpression(parent) && parent.operatorToken.kind < ts.SyntaxKind.EqualsToken);
}

function isNamed(name: string, node: ts.Node): boolean {
  return ts.isIdentifier(node) && node.text === name;
}
