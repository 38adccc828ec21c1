import ts from "typescript";
import { placeOf } from "./syntax.ts";

const { factory } = ts;

/** A loop tells the host each time that it has turned this often, so a hang can be given a line. */
const TURNS_PER_REPORT = 128;

/** Makes loops count their turns, explains a missing item, watches unawaited calls, and stands in for what QuickJS lacks or gets wrong. */
export const instrument: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  // Watching a call takes steps, so code with nothing async in it is spared.
  const isAsync = /\basync\b/.test(file.text);

  function visit(node: ts.Node): ts.Node {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return factory.createIdentifier("__meta");
    }
    if (isLoneCall(node) && (isAsync || file.statements.includes(node)))
      return watchingResult(node, visit);
    if (readsOfItem(node)) return explainingNoItem(node, file);
    if (setsLength(node)) {
      const values = [node.left.expression, node.right].map(visit) as ts.Expression[];
      const call = factory.createCallExpression(
        factory.createIdentifier("__setLength"),
        [],
        values,
      );
      return ts.setTextRange(call, node);
    }
    if (!ts.isIterationStatement(node, true)) {
      return ts.visitEachChild(node, visit, context);
    }

    const turns = factory.createUniqueName("turns");
    const counter = factory.createVariableDeclaration(
      turns,
      undefined,
      undefined,
      factory.createNumericLiteral(0),
    );
    const declaration = factory.createVariableDeclarationList([counter], ts.NodeFlags.Let);
    return factory.createBlock([
      factory.createVariableStatement(undefined, declaration),
      counted(node, turns),
    ]);
  }

  /** Labels stay directly on their loop, or `continue label` would break. */
  function counted(loop: ts.Node, turns: ts.Identifier): ts.Statement {
    const visitChild = (child: ts.Node): ts.Node => {
      if (ts.isLabeledStatement(loop))
        return child === loop.statement ? counted(child, turns) : child;
      if (child !== (loop as ts.IterationStatement).statement) return visit(child);
      return factory.createBlock([
        reportTurns(turns, placeOf(loop).line),
        visit(child) as ts.Statement,
      ]);
    };
    return ts.visitEachChild(loop, visitChild, context) as ts.Statement;
  }

  return ts.visitEachChild(file, visit, context);
};

/** Whether this is `list.length = length`. */
function setsLength(
  node: ts.Node,
): node is ts.BinaryExpression & { left: ts.PropertyAccessExpression } {
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
    ts.isPropertyAccessExpression(node.left) &&
    node.left.name.text === "length" &&
    node.left.expression.kind !== ts.SyntaxKind.SuperKeyword
  );
}

function withoutVoid(node: ts.Expression): ts.Expression {
  return ts.isVoidExpression(node) ? node.expression : node;
}

function isLoneCall(node: ts.Node): node is ts.ExpressionStatement {
  const call = ts.isExpressionStatement(node) && withoutVoid(node.expression);
  return call && ts.isCallExpression(call) && call.expression.kind !== ts.SyntaxKind.SuperKeyword;
}

/** `__unawaited(call());` */
function watchingResult(node: ts.ExpressionStatement, visit: (node: ts.Node) => ts.Node): ts.Node {
  const call = visit(withoutVoid(node.expression)) as ts.Expression;
  return factory.updateExpressionStatement(
    node,
    factory.createCallExpression(factory.createIdentifier("__unawaited"), [], [call]),
  );
}

/** `if (++turns % TURNS_PER_REPORT === 0) __loopTurned(line, turns);` */
function reportTurns(turns: ts.Identifier, line: number): ts.Statement {
  const remainder = factory.createModulo(
    factory.createPrefixIncrement(turns),
    factory.createNumericLiteral(TURNS_PER_REPORT),
  );
  const values = [factory.createNumericLiteral(line), turns];
  const report = factory.createCallExpression(factory.createIdentifier("__loopTurned"), [], values);
  const isDue = factory.createStrictEquality(remainder, factory.createNumericLiteral(0));
  return factory.createIfStatement(isDue, factory.createExpressionStatement(report));
}

type Access = ts.AccessExpression & { expression: ts.ElementAccessExpression };

/** Whether this is `list[index][key]` or `list[index].key`, with parts that can safely be run twice. */
function readsOfItem(node: ts.Node): node is Access {
  const isAccess = ts.isElementAccessExpression(node) || ts.isPropertyAccessExpression(node);
  return isAccess && ts.isElementAccessExpression(node.expression) && isPlain(node);
}

function isPlain(node: ts.Node): boolean {
  if (ts.isOptionalChain(node)) return false;
  if (ts.isPropertyAccessExpression(node)) return isPlain(node.expression);
  if (ts.isElementAccessExpression(node))
    return isPlain(node.expression) && isPlain(node.argumentExpression);
  if (ts.isBinaryExpression(node))
    return (
      /^[-+*%]$/.test(node.operatorToken.getText()) && isPlain(node.left) && isPlain(node.right)
    );
  return (
    ts.isIdentifier(node) || ts.isNumericLiteral(node) || node.kind === ts.SyntaxKind.ThisKeyword
  );
}

/** `(list[index] ?? __noItem("list", list, index, key))[key]` */
function explainingNoItem(node: Access, file: ts.SourceFile): ts.Node {
  const { expression: list, argumentExpression: index } = node.expression;
  const key = ts.isElementAccessExpression(node)
    ? node.argumentExpression
    : factory.createStringLiteral(node.name.text);
  const values = [factory.createStringLiteral(list.getText(file)), list, index, key];
  const explain = ts.setTextRange(
    factory.createCallExpression(factory.createIdentifier("__noItem"), [], values),
    node,
  );
  const item = factory.createBinaryExpression(
    node.expression,
    ts.SyntaxKind.QuestionQuestionToken,
    explain,
  );
  return ts.isElementAccessExpression(node)
    ? factory.updateElementAccessExpression(node, item, key)
    : factory.updatePropertyAccessExpression(node, item, node.name);
}
