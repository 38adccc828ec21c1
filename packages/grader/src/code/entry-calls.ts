// A student's file often ends by calling its entry function, which would play a game as it loads.
import type { LeaveOut } from "@bingo-kit/sandbox";
import ts from "typescript";

/** Leaves out what `others` does, and the calls of `entryFunction` in all that remains. */
export function leavingOutEntryCalls(entryFunction?: string, others?: LeaveOut): LeaveOut {
  return (tree, getChecker) => {
    const leftOut = others?.(tree, getChecker) ?? [];
    const kept = tree.statements.filter((statement) => !leftOut.includes(statement));
    return entryFunction ? [...leftOut, ...topLevelCalls(entryFunction, kept)] : leftOut;
  };
}

/** The statements, at any depth, that would call `name` while the file loads. */
function topLevelCalls(name: string, statements: readonly ts.Statement[]): ts.Statement[] {
  const runsLater = (node: ts.Node): boolean => ts.isFunctionLike(node) || ts.isClassLike(node);
  const callsEntry = (node: ts.Node): boolean => {
    if (runsLater(node)) return false;
    if (ts.isCallExpression(node)) {
      const callee = ts.isPropertyAccessExpression(node.expression)
        ? node.expression.name
        : node.expression;
      if (ts.isIdentifier(callee) && callee.text === name) return true;
    }
    return ts.forEachChild(node, callsEntry) ?? false;
  };

  const found: ts.Statement[] = [];
  const search = (node: ts.Node): void => {
    if (!ts.isExpressionStatement(node)) {
      if (!runsLater(node)) ts.forEachChild(node, search);
    } else if (callsEntry(node)) {
      found.push(node);
    }
  };
  statements.forEach(search);
  return found;
}
