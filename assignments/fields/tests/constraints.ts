// Task 6: the constraints, which are read from the code.
import {
  declaredName,
  fail,
  findSyntax,
  forbidSyntax,
  memberRead,
  quoteNode,
  ts,
  underAnyName,
  type Context,
} from "@bingo-kit/grader/checks";
import { FIELDS } from "./names.ts";

const COLLECTIONS = ["Array", "ReadonlyArray", "Set", "Map"];

/** "BingoCard keeps its 25 fields." */
export function expectFields({ code }: Context): void {
  const isField = (node: ts.Node): boolean =>
    ts.isPropertyDeclaration(node) || ts.isParameterPropertyDeclaration(node, node.parent);
  const classes = findSyntax(code.trees, ts.isClassLike);
  const declared = findSyntax(classes, isField).map((node) =>
    declaredName(node)?.replace(/^_/, ""),
  );
  const missing = FIELDS.filter((field) => !declared.includes(field)).join(", ");
  const card = classes.filter((node) => declaredName(node) === "BingoCard");
  if (missing) fail([`BingoCard does not declare ${missing}`, ...card.map(quoteNode)].join("\n"));
}

/** "main has a do-while loop." */
export function expectDoWhile({ code }: Context): void {
  const declares = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) || ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node);
  const mains = findSyntax(code.trees, (node) => declares(node) && declaredName(node) === "main");
  if (findSyntax(mains, ts.isDoStatement).length > 0) return;
  fail(["main has no do-while loop", ...mains.map(quoteNode)].join("\n"));
}

/** "There is no Math.random. Use Random." */
export function expectNoMathRandom({ code }: Context): void {
  const nameOf = (node: ts.Node): unknown => (ts.isIdentifier(node) ? node.text : memberRead(node));
  const isMath = underAnyName(code.trees, (node) => nameOf(node) === "Math");
  forbidSyntax(code.trees, "uses-math-random", (node) => {
    const isRead =
      memberRead(node) === "random" && isMath((node as ts.AccessExpression).expression);
    const isUnpacked =
      ts.isBindingElement(node) &&
      (node.propertyName ?? node.name).getText() === "random" &&
      isMath(node.parent.parent.initializer);
    return isRead || isUnpacked ? "Math.random" : undefined;
  });
}

/** "There is none of these: an array, an array type, Array, Set, Map, .split, a rest parameter, or this[...]." */
export function expectNoArrays({ code }: Context): void {
  const isThis = underAnyName(code.trees, ({ kind }) => kind === ts.SyntaxKind.ThisKeyword);
  forbidSyntax(code.trees, "uses-array", (node) => {
    if (ts.isArrayLiteralExpression(node)) return "an array";
    if (ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node)) return "an array type";
    if (ts.isParameter(node) && node.dotDotDotToken) return "a rest parameter";
    if (memberRead(node) === "split") return ".split";
    if (ts.isElementAccessExpression(node) && isThis(node.expression)) return "this[...]";
    return ts.isIdentifier(node) && COLLECTIONS.includes(node.text) ? node.text : undefined;
  });
}
