import ts from "typescript";
import { nodesIn } from "./syntax.ts";

const { SyntaxKind } = ts;

/** Each of these lets the program go one of two ways. */
const BRANCHES = [
  SyntaxKind.IfStatement,
  SyntaxKind.ConditionalExpression,
  SyntaxKind.CaseClause,
  SyntaxKind.AmpersandAmpersandToken,
  SyntaxKind.BarBarToken,
  SyntaxKind.QuestionQuestionToken,
];

export interface CodeSize {
  linesOfCode: number;
  branches: number;
  /** In lines of code. */
  longestFunction: number;
}

export function measureCode(parts: readonly ts.Node[]): CodeSize {
  const nodes = parts.flatMap(nodesIn);
  const isBranch = (node: ts.Node): boolean =>
    BRANCHES.includes(node.kind) || ts.isIterationStatement(node, false);
  return {
    linesOfCode: parts.reduce((sum, part) => sum + linesOfCode(part), 0),
    branches: nodes.filter(isBranch).length,
    longestFunction: Math.max(...nodes.filter(ts.isFunctionLike).map(linesOfCode)),
  };
}

/** The lines that hold a token. */
function linesOfCode(node: ts.Node): number {
  const file = node.getSourceFile();
  const tokens = nodesIn(node).filter((part) => ts.isToken(part) && part.getWidth() > 0);
  return new Set(tokens.map((token) => file.getLineAndCharacterOfPosition(token.getStart()).line))
    .size;
}
