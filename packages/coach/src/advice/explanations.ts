// Plain words for the type errors that beginners meet most. Where the cause is unsure, there are none.
import ts from "typescript";
import { declaredName, findSyntax, isStatic } from "@bingo-kit/sandbox/syntax";
import { isCondition, isNamedAfterClass, NAME_THE_CONSTRUCTOR } from "./suspicions.ts";

interface Explanation {
  say: string;
  /** A piece of the line, and what to put in its place. */
  change?: [node: ts.Node, text: string];
}

interface TypeError {
  /** The innermost node at the error's start. */
  node: ts.Node;
  message: string;
  checker: ts.TypeChecker;
}

type Explain = string | ((error: TypeError) => Explanation | string | undefined);

const ADD_BRACKETS =
  "This names the function without calling it. Add ( and ) after it, with its arguments.";
const MUST_RETURN =
  "This function promises a result, so every way through it must end in a return.";
const MAY_BE_MISSING = "This value might be missing here. Test it with an if before you use it.";
const NEEDS_TYPE =
  "Say what type this has, by adding something like `: number` or `: number[]` after its name.";
const IS_TEXT =
  "What is in quotes or read from a file is text. Number(...) turns digits into a number.";
const LOOP_KEYS = "A for...in loop gives the indexes, as text. For the items, use for...of.";
const COMPARISON = /^(===?|!==?|[<>]=?)$/;

/** By TypeScript's error code. */
const EXPLANATIONS: Record<number, Explain | undefined> = {
  2300: ({ node }) =>
    ts.isClassElement(node.parent)
      ? "A class can have only one field or method of each name. Rename the field, or delete the second copy."
      : undefined,
  2304: unknownName,
  2305: "That file does not export this name. Check the spelling, and that `export` is there.",
  2306: "That file exports nothing. Put `export` in front of what other files use.",
  2307: ({ node }) =>
    /^["']\./.test(node.getText())
      ? "There is no such file. Check its name."
      : 'Packages cannot be used here. A file of your own is imported as "./Name".',
  2322: wrongType,
  2339: unknownMember,
  2341: (error) =>
    notAMethod(error) ??
    "What is private can be used only inside its own class. From outside, call a method that is not private.",
  2345: wrongType,
  2349: notAMethod,
  2355: MUST_RETURN,
  2362: arithmeticOnText,
  2363: arithmeticOnText,
  2364: assignsInCondition,
  2365: chainedComparison,
  2366: MUST_RETURN,
  2367: (error) => chainedComparison(error) ?? neverEqual(error),
  2393: "There are two functions of this name. Delete the one that you do not need.",
  2451: "This name is already declared. Leave out `let` to change the variable, or choose another name.",
  2454: "This variable may not have a value yet. Give it one where you declare it.",
  2459: "That file does not export this name. Put `export` in front of it there.",
  2531: MAY_BE_MISSING,
  2532: MAY_BE_MISSING,
  2551: unknownMember,
  2552: unknownName,
  2554: wrongArgumentCount,
  2564: ({ node }) =>
    hasMisnamedConstructor(ts.findAncestor(node, ts.isClassLike))
      ? NAME_THE_CONSTRUCTOR
      : "This field never gets a value. Give it one here, or in the constructor, with `this.` before its name.",
  2588: (error) => assignsInCondition(error) ?? changesConst(error),
  2614: "That file has it as its default export. Take out the word `default` there, and keep this line as it is.",
  2662: unknownName,
  2663: unknownName,
  2774: ADD_BRACKETS,
  2845: "Nothing equals NaN, not even NaN. Test for it with Number.isNaN(...).",
  6234: notAMethod,
  7005: NEEDS_TYPE,
  7006: NEEDS_TYPE,
  7034: NEEDS_TYPE,
  18047: MAY_BE_MISSING,
  18048: MAY_BE_MISSING,
};

export function explain(code: number, error: TypeError): Explanation | undefined {
  const entry = EXPLANATIONS[code];
  const found = typeof entry === "function" ? entry(error) : entry;
  return typeof found === "string" ? { say: found } : found;
}

function unknownName({ node }: TypeError): Explanation | string {
  const name = node.getText();
  const around = ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile();
  const earlier = findSyntax(
    [around],
    (one) => ts.isVariableDeclaration(one) && declaredName(one) === name && one.end < node.pos,
  );
  if (earlier.length > 0) {
    const block = ts.findAncestor(earlier[0], ts.isBlock);
    const where =
      block && ts.isDoStatement(block.parent)
        ? "before `do`"
        : "before the loop or the if that it is in";
    return `A variable ends with the braces that it is declared in. Declare ${name} ${where}, and leave out \`let\` inside.`;
  }

  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  const members = findSyntax(
    owner ? [owner] : [],
    (one) => ts.isClassElement(one) || ts.isParameterPropertyDeclaration(one, one.parent),
  );
  const member = members.find((one) => declaredName(one) === name) as ts.Declaration | undefined;
  if (!member)
    return "Nothing has this name here. Check its spelling and capitals, and that it is declared or imported.";
  const prefix = isStatic(member) ? (owner?.name?.text ?? "this") : "this";
  const user = ts.findAncestor(node, ts.isClassElement);
  if (user && isStatic(user) && !isStatic(member))
    return `${name} belongs to each object, and static code has no object.`;
  return {
    say: `Inside its class, this is written ${prefix}.${name}.`,
    change: [node, `${prefix}.${name}`],
  };
}

function isLoopKey(name: ts.Node, checker: ts.TypeChecker): boolean {
  const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration;
  return (
    declaration !== undefined &&
    ts.isVariableDeclaration(declaration) &&
    ts.isForInStatement(declaration.parent.parent)
  );
}

function unknownMember({ node, message, checker }: TypeError): Explanation | string {
  const access = ts.isPropertyAccessExpression(node.parent) ? node.parent : undefined;
  if (access && isLoopKey(access.expression, checker)) return LOOP_KEYS;
  const advice = access && (misplacedJoin(access) ?? needsObject(access, checker));
  if (advice) return advice;
  const isOwn = access?.expression.kind === ts.SyntaxKind.ThisKeyword;
  if (isOwn && !message.includes("Did you mean"))
    return `This class declares no ${node.getText()}. A field is declared at the top of its class, with its type.`;
  return "It has nothing of that name. Check the spelling and capitals.";
}

/** Python's `" ".join(names)`, and Java's `String.join(" ", names)`. */
function misplacedJoin(access: ts.PropertyAccessExpression): Explanation | undefined {
  const call = access.parent;
  if (access.name.text !== "join" || !ts.isCallExpression(call)) return undefined;
  const isJavas = access.expression.getText() === "String";
  if (!isJavas && !ts.isStringLiteral(access.expression)) return undefined;

  const say = "`join` belongs to the array, and takes the separator.";
  const values = isJavas ? call.arguments : [access.expression, ...call.arguments];
  if (values.length !== 2) return { say };
  const [separator, list] = values;
  return { say, change: [call, `${list.getText()}.join(${separator.getText()})`] };
}

/** A member of each object that is asked of the class, as in `Random.nextInt(15)`. */
function needsObject(
  { expression, name }: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): Explanation | undefined {
  const maker = checker.getTypeAtLocation(expression).getConstructSignatures().at(0);
  if (!maker?.getReturnType().getProperty(name.text)) return undefined;
  const say = `${name.text} belongs to each object, and not to the class. Use it on an object, which is made with \`new\`.`;
  // Where objects have fields, a new object is seldom the one that is meant.
  const holdsNothing = maker
    .getReturnType()
    .getProperties()
    .every(({ flags }) => flags & ts.SymbolFlags.Method);
  return holdsNothing && ts.isIdentifier(expression) && maker.parameters.length === 0
    ? { say, change: [expression, `new ${expression.text}()`] }
    : { say };
}

function hasMisnamedConstructor(declaration: ts.Node | undefined): boolean {
  return (
    !!declaration && ts.isClassLike(declaration) && declaration.members.some(isNamedAfterClass)
  );
}

function wrongArgumentCount({ node, checker }: TypeError): string {
  const making = ts.findAncestor(node, ts.isNewExpression);
  const made = making && checker.getTypeAtLocation(making).getSymbol()?.valueDeclaration;
  return hasMisnamedConstructor(made)
    ? NAME_THE_CONSTRUCTOR
    : "The call has too many or too few arguments. Compare it with the function's parameters.";
}

function notAMethod({ node, checker }: TypeError): string | undefined {
  const isCalled =
    ts.isCallExpression(node.parent.parent) && node.parent.parent.expression === node.parent;
  const declaration = isCalled ? checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
  if (!declaration || declaration.getSourceFile().isDeclarationFile) return undefined;
  const name = node.getText();
  if (ts.isGetAccessor(declaration))
    return `${name} is a getter, not a method. Take away the \`get\` in front of its name.`;
  return ts.isPropertyDeclaration(declaration)
    ? `${name} is a field, not a method. A method needs a name that no field has.`
    : undefined;
}

function wrongType({ node, message, checker }: TypeError): string | undefined {
  if (isLoopKey(node, checker)) return LOOP_KEYS;
  if (
    /'(string|"[^']*")(\[\])*' is not assignable to (parameter of )?type 'number(\[\])*'/.test(
      message,
    )
  )
    return IS_TEXT;
  if (/'(number|\d+)' is not assignable to (parameter of )?type 'string'/.test(message))
    return "Text is needed here. String(...) turns a number into text.";
  if (/ype '\(.*\) => .*' is not assignable to [^(]*$/.test(message)) return ADD_BRACKETS;
  return /type 'never'/.test(message)
    ? "An empty array needs its type where it is declared, such as `: number[]`."
    : undefined;
}

function arithmeticOnText({ node, checker }: TypeError): string | undefined {
  if (isLoopKey(node, checker)) return LOOP_KEYS;
  if (ts.isArrayLiteralExpression(node))
    return "* does not repeat an array. For five zeros, write new Array(5).fill(0).";
  return ts.isBinaryExpression(node.parent) &&
    checker.getTypeAtLocation(node).flags & ts.TypeFlags.StringLike
    ? IS_TEXT
    : undefined;
}

function neverEqual({ node, message, checker }: TypeError): string | undefined {
  const comparison = ts.findAncestor(node, isComparison);
  const sides = comparison ? [comparison.left, comparison.right] : [];
  if (sides.some((side) => isLoopKey(side, checker))) return LOOP_KEYS;
  if (message.includes("=>")) return ADD_BRACKETS;
  if (/\[\]' and 'number'|'number' and '[^']*\[\]'/.test(message))
    return "This compares a whole array with one number.";
  return /'number'/.test(message) && /'string'/.test(message)
    ? `A number never equals text. ${IS_TEXT}`
    : undefined;
}

function isComparison(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && COMPARISON.test(node.operatorToken.getText());
}

function chainedComparison({ node }: TypeError): Explanation | undefined {
  const chain = ts.findAncestor(
    node,
    (one) => isComparison(one) && isComparison(one.left) && !isComparison(one.parent),
  );
  if (!chain) return undefined;
  const links: ts.BinaryExpression[] = [];
  for (let link = chain; isComparison(link); link = link.left) links.unshift(link);
  const values = [links[0].left, ...links.map(({ right }) => right)].map((value) =>
    value.getText(),
  );
  const signs = links.map(({ operatorToken }) => operatorToken.getText());
  const areAllEqual = signs.every((sign) => sign.startsWith("=="));
  const parts = signs.map(
    (sign, at) => `${values[at]} ${sign} ${values[areAllEqual ? signs.length : at + 1]}`,
  );
  return {
    say: "A comparison takes only two values. Put && between the comparisons.",
    change: [chain, parts.join(" && ")],
  };
}

function assignsInCondition({ node }: TypeError): Explanation | undefined {
  const assignment = ts.findAncestor(
    node,
    (one) => ts.isBinaryExpression(one) && one.operatorToken.kind === ts.SyntaxKind.EqualsToken,
  );
  if (!assignment || !isCondition(assignment)) return undefined;
  return {
    say: "=== compares, and = assigns.",
    change: [(assignment as ts.BinaryExpression).operatorToken, "==="],
  };
}

function changesConst({ node, checker }: TypeError): string {
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  return declaration && ts.isForOfStatement(declaration.parent.parent)
    ? "The loop's variable is a copy of the item. To change the array, count through it and assign to array[index]."
    : "A const cannot be changed. Declare it with `let` instead.";
}
