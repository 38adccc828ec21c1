import { fail, findSyntax, quoteNode, ts, type Context } from "@bingo-kit/grader/checks";
import { FIELDS } from "./card.ts";

const COLLECTIONS = ["Array", "ReadonlyArray", "Set", "Map"];

function nameOf(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name))
    ? name.text.replace("#", "")
    : undefined;
}

/** For `a.b` or `a["b"]`, this is "b". */
function memberRead(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)
    ? node.argumentExpression.text
    : undefined;
}

export function expectFields({ code }: Context): void {
  const classes = findSyntax(code.trees, ts.isClassLike);
  const declared = findSyntax(
    classes,
    (node) =>
      ts.isPropertyDeclaration(node) || ts.isParameterPropertyDeclaration(node, node.parent),
  );
  const missing = FIELDS.filter(
    (field) => !declared.some((node) => nameOf(node)?.replace(/^_/, "") === field),
  );
  if (missing.length === 0) return;
  const card = classes.find((node) => nameOf(node) === "BingoCard");
  fail(
    [`BingoCard does not declare ${missing.join(", ")}`, ...(card ? [quoteNode(card)] : [])].join(
      "\n",
    ),
  );
}

export function expectDoWhile({ code }: Context): void {
  const declares = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) || ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node);
  const mains = findSyntax(code.trees, (node) => declares(node) && nameOf(node) === "main");
  if (findSyntax(mains, ts.isDoStatement).length > 0) return;
  fail(["main has no do-while loop", ...mains.map(quoteNode)].join("\n"));
}

function forbid(
  { code }: Context,
  mistake: string,
  describe: (node: ts.Node) => string | undefined,
): void {
  const found = findSyntax(code.trees, (node) => describe(node) !== undefined);
  if (found.length === 0) return;
  const lines = found.slice(0, 5).map((node) => `${describe(node) ?? ""} ${quoteNode(node)}`);
  fail([...new Set(lines)].join("\n"), { mistake });
}

/** A test for the thing that `isIt` finds, also in brackets, under a cast, or under another name. */
function underAnyName(
  { code }: Context,
  isIt: (node: ts.Node) => boolean,
): (node?: ts.Node) => boolean {
  const aliases = new Set<string>();
  const test = (node?: ts.Node): boolean => {
    if (!node) return false;
    const isWrapper =
      ts.isParenthesizedExpression(node) ||
      ts.isAssertionExpression(node) ||
      ts.isNonNullExpression(node);
    return isWrapper
      ? test(node.expression)
      : isIt(node) || aliases.has(memberRead(node) ?? (ts.isIdentifier(node) ? node.text : ""));
  };
  for (const node of findSyntax(
    code.trees,
    (one) =>
      ts.isVariableDeclaration(one) || ts.isPropertyDeclaration(one) || ts.isBinaryExpression(one),
  )) {
    const isAssignment =
      ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    const [name, value] = isAssignment
      ? [memberRead(node.left) ?? node.left.getText(), node.right]
      : [nameOf(node), (node as ts.VariableDeclaration).initializer];
    if (name && test(value)) aliases.add(name);
  }
  return test;
}

export function expectNoMathRandom(context: Context): void {
  const isMath = underAnyName(
    context,
    (node) => (ts.isIdentifier(node) ? node.text : memberRead(node)) === "Math",
  );
  forbid(context, "uses-math-random", (node) => {
    const isRead =
      memberRead(node) === "random" && isMath((node as ts.AccessExpression).expression);
    const isUnpacked =
      ts.isBindingElement(node) &&
      (node.propertyName ?? node.name).getText() === "random" &&
      isMath(node.parent.parent.initializer);
    return isRead || isUnpacked ? "Math.random" : undefined;
  });
}

export function expectNoArrays(context: Context): void {
  const isThis = underAnyName(context, ({ kind }) => kind === ts.SyntaxKind.ThisKeyword);
  forbid(context, "uses-array", (node) => {
    if (ts.isArrayLiteralExpression(node)) return "an array";
    if (ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node)) return "an array type";
    if (ts.isParameter(node) && node.dotDotDotToken) return "a rest parameter";
    if (memberRead(node) === "split") return ".split";
    if (ts.isElementAccessExpression(node) && isThis(node.expression)) return "this[...]";
    return ts.isIdentifier(node) && COLLECTIONS.includes(node.text) ? node.text : undefined;
  });
}
