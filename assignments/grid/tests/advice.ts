// Advice that costs no points: a game's state does not belong in a top-level variable.
import { declaredName, findSyntax, memberRead, ts, type Adviser } from "@bingo-kit/grader/checks";

// prettier-ignore
const CHANGING_METHODS = ["push", "pop", "shift", "unshift", "splice", "fill", "add", "set", "delete", "clear"];

const advise: Adviser = (node) =>
  isTopLevelVariable(node) && isChangedByFunction(node)
    ? "A function changes this top-level variable, so its value outlasts the call. Can you declare it inside a function, and pass it to those that need it?"
    : undefined;
export default advise;

function isTopLevelVariable(node: ts.Node): node is ts.VariableDeclaration {
  if (!ts.isVariableDeclaration(node)) return false;
  const statement = node.parent.parent;
  return ts.isVariableStatement(statement) && ts.isSourceFile(statement.parent);
}

function isChangedByFunction(variable: ts.VariableDeclaration): boolean {
  const name = declaredName(variable);
  const changes = findSyntax([variable.getSourceFile()], (node) => {
    const target = targetOf(node);
    return target !== undefined && name !== undefined && variableIn(target) === name;
  });
  return changes.some((change) => {
    const outermost = functionsAround(change).at(-1);
    // A parameter or a local variable may have the same name.
    const isNamesake = (node: ts.Node): boolean =>
      (ts.isParameter(node) || ts.isVariableDeclaration(node) || ts.isBindingElement(node)) &&
      declaredName(node) === name;
    return outermost !== undefined && findSyntax([outermost], isNamesake).length === 0;
  });
}

/** What an assignment, a ++ or --, or a call such as push changes. */
function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return [PlusPlusToken, MinusMinusToken].includes(node.operator) ? node.operand : undefined;
  if (ts.isCallExpression(node) && CHANGING_METHODS.includes(memberRead(node.expression) ?? ""))
    return node.expression;
  return undefined;
}

/** For `card[row].push`, this is "card". */
function variableIn(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
    return variableIn(node.expression);
  return ts.isIdentifier(node) ? node.text : undefined;
}

/** The innermost comes first. */
function functionsAround(node: ts.Node): ts.Node[] {
  const functions: ts.Node[] = [];
  for (let around = node; !ts.isSourceFile(around); around = around.parent)
    if (ts.isFunctionLike(around)) functions.push(around);
  return functions;
}
