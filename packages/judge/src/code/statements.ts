// What kind of thing a piece of top-level code is.
import ts from "typescript";
import { findSyntax } from "@bingo-kit/sandbox/syntax";

const CALCULATION = /^([-+*/%<>]|[<>]=|[=!]==?)$/;

/** Whether the value of this name, or a part of it, goes straight into a sum, an index or a print. */
export function isOnlyRead(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent)) return isOnlyRead(parent);
  if (ts.isElementAccessExpression(parent)) return parent.expression !== node || isOnlyRead(parent);
  if (ts.isBinaryExpression(parent)) return CALCULATION.test(parent.operatorToken.getText());
  return ts.isTemplateSpan(parent) || (isCall(parent) && isPrint(parent));
}

/** Whether the statement makes a call while the file loads. */
export function callsNow(statement: ts.Statement): boolean {
  const runsLater = (node: ts.Node): boolean => ts.isFunctionLike(node) || ts.isClassLike(node);
  return (
    !isDefinition(statement) &&
    findSyntax([statement], isCall).some((call) => !ts.findAncestor(call, runsLater))
  );
}

export function isCall(node: ts.Node): node is ts.CallExpression | ts.NewExpression {
  return ts.isCallExpression(node) || ts.isNewExpression(node);
}

export function isPrint({ expression }: ts.CallExpression | ts.NewExpression): boolean {
  return ts.isPropertyAccessExpression(expression) && expression.expression.getText() === "console";
}

export function isExported(statement: ts.Statement): boolean {
  if (ts.isExportAssignment(statement) || ts.isExportDeclaration(statement)) return true;
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

export function isDefinition(statement: ts.Statement): boolean {
  return (
    isFunction(statement) || ts.isClassDeclaration(statement) || ts.isImportDeclaration(statement)
  );
}

export function isFunction(statement: ts.Statement): boolean {
  return ts.isFunctionDeclaration(statement) || isConstOf(statement, ts.isFunctionLike);
}

export function isConstant(statement: ts.Statement): boolean {
  return isConstOf(statement, ts.isLiteralExpression);
}

function isConstOf(statement: ts.Statement, test: (value: ts.Node) => boolean): boolean {
  if (!ts.isVariableStatement(statement)) return false;
  const { flags, declarations } = statement.declarationList;
  return (
    (flags & ts.NodeFlags.Const) !== 0 &&
    declarations.every(({ initializer }) => initializer && test(initializer))
  );
}
