// For checks on what code may not use.
import { demand } from "@bingo-kit/sandbox";
import ts from "typescript";
import { fail } from "../run/failure.ts";
import {
  declaredName,
  findSyntax,
  memberRead,
  placeOf,
  quoteNode,
} from "@bingo-kit/sandbox/syntax";

const MAX_SHOWN = 5;

/** Fails if `describe` has a word for any node, and shows their lines. */
export function forbidSyntax(
  trees: readonly ts.Node[],
  mistake: string | undefined,
  describe: (node: ts.Node) => string | undefined,
): void {
  demand("forbidSyntax", {
    trees: [trees, "an array"],
    mistake: [mistake, "text", "nothing"],
    describe: [describe, "a function"],
  });
  const found = findSyntax(trees, (node) => describe(node) !== undefined).slice(0, MAX_SHOWN);
  const lines = new Set(found.map((node) => `${describe(node) ?? ""} ${quoteNode(node)}`));
  if (lines.size > 0) fail([...lines].join("\n"), { mistake, places: found.map(placeOf) });
}

/** A test for what `isIt` finds: also in brackets, under a cast, or through a variable that holds it. */
export function underAnyName(
  trees: readonly ts.Node[],
  isIt: (node: ts.Node) => boolean,
): (node?: ts.Node) => boolean {
  demand("underAnyName", { trees: [trees, "an array"], isIt: [isIt, "a function"] });
  const aliases = new Set<string | undefined>();
  const nameOf = (node: ts.Node): string =>
    memberRead(node) ?? (ts.isIdentifier(node) ? node.text : "");
  function test(node?: ts.Node): boolean {
    if (!node) return false;
    const isWrapper =
      ts.isParenthesizedExpression(node) ||
      ts.isAssertionExpression(node) ||
      ts.isNonNullExpression(node);
    return isWrapper ? test(node.expression) : isIt(node) || aliases.has(nameOf(node));
  }

  for (const node of findSyntax(trees, () => true)) {
    const isAssignment =
      ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    if (isAssignment && test(node.right)) aliases.add(nameOf(node.left) || undefined);
    const isDeclaration = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
    if (isDeclaration && test(node.initializer)) aliases.add(declaredName(node));
  }
  return test;
}
