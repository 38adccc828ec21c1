// Rewrites a file so that it reports each step to the recorder. Every line keeps its number.
import ts from "typescript";
import { placeAt } from "@bingo-kit/sandbox/syntax";
import { asWritten } from "./private-names.ts";
import { reportingValue } from "./recorder.ts";
import type { Part, Site } from "./trace.ts";
import { variablesAt } from "./variables.ts";

/** What a watched expression reports under, in place of a part's index. */
export const WATCHED = -1;

export class Instrumenter {
  /** The rewritten code names a site by its index here. */
  readonly sites: Site[] = [];

  /** It names a part by its index here. `stopsAt` is the value at which its operator looks no further. */
  readonly parts: (Part & { stopsAt?: boolean })[] = [];

  constructor(private readonly isWatched?: (node: ts.Node) => boolean) {}

  /** A student's file stops inside its functions. */
  rewriteFile(tree: ts.SourceFile): string {
    const rewrite = (node: ts.Node): string => {
      const text = spliced(node, rewrite);
      const isWatched = ts.isExpression(node) && this.isWatched?.(node);
      return this.withStops(node, isWatched ? reportingValue(WATCHED, text) : text);
    };
    return spliced(tree, rewrite);
  }

  /** A case stops before each of its statements, and at its end. */
  rewriteCase(tree: ts.SourceFile): string {
    const text = spliced(tree, (node) =>
      ts.isStatement(node) && !ts.isImportDeclaration(node)
        ? `${this.stop(node)}; ${node.getText()}`
        : node.getText(),
    );
    return `${text}\n__trace.returns(${this.site(tree, tree.text.trimEnd().length)});`;
  }

  /** `text` is the node's, with stops already inside its children. */
  private withStops(node: ts.Node, text: string): string {
    const { parent } = node;
    if (isBodyToStepThrough(node)) return this.functionBody(node, text);
    if (!ts.findAncestor(parent, isBodyToStepThrough)) return text;
    if (node === conditionOf(parent)) return `(${this.stop(node)}, ${text})`;
    if (isPartOfLongCondition(node)) return reportingValue(this.part(node), text);
    if (!ts.isStatement(node) || !isStatementOf(parent, node)) return text;

    const own = ts.isReturnStatement(node) ? this.returning(node, text) : text;
    // A loop with no condition has no other place to stop at on each turn.
    const isTurn = ts.isIterationStatement(parent, false) && !conditionOf(parent);
    const stops = [
      ...(isTurn ? [this.stop(parent)] : []),
      ...(doesSomething(node) ? [this.stop(node, parent)] : []),
    ];
    const whole = [...stops, own].join("; ");
    return "statements" in parent ? whole : `{ ${whole} }`;
  }

  private functionBody(body: ts.Node, text: string): string {
    const inside = ts.isBlock(body)
      ? `${text.slice(1, -1)}; __trace.returns(${this.site(body, body.end - 1)});`
      : `${this.stop(body)}; return __trace.returns(${this.site(body)}, ${text});`;
    return `{ __trace.enter(); try { ${inside} } finally { __trace.leave(); } }`;
  }

  private returning(node: ts.ReturnStatement, text: string): string {
    const value = text.slice("return".length).replace(/;$/, "");
    return `return __trace.returns(${this.site(node)}, ${node.expression ? `(${value})` : "undefined"});`;
  }

  private part(node: ts.Node): number {
    const chain = partsOf(chainAround(node));
    const stopsAt =
      node === chain.at(-1)
        ? undefined
        : node.parent.getChildAt(1).kind === ts.SyntaxKind.BarBarToken;
    const { line } = placeAt(node.getSourceFile(), node.getStart());
    return this.parts.push({ line, text: asWritten(node.getText()), stopsAt }) - 1;
  }

  private stop(node: ts.Node, scope = node): string {
    return `__trace.at(${this.site(scope, node.getStart())})`;
  }

  /** The recorder's first two arguments: the site's index, and a way to read each variable. */
  private site(scope: ts.Node, position = scope.getStart()): string {
    const { path, line } = placeAt(scope.getSourceFile(), position);
    const variables = variablesAt(scope, position);
    this.sites.push({
      path,
      line,
      functionName: asWritten(functionNameAt(scope)),
      variables: variables.map(({ name, kind }) => ({ name: asWritten(name), kind })),
    });
    return `${this.sites.length - 1}, [${variables.map(({ name }) => `() => ${name}`).join(", ")}]`;
  }
}

function isLogical(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && ["&&", "||"].includes(node.operatorToken.getText());
}

/** The whole of `a && b && c`, from any of its operands. */
export function chainAround(operand: ts.Node): ts.Node {
  const sign = operand.parent.getChildAt(1).kind;
  let chain = operand.parent;
  while (isLogical(chain.parent) && chain.parent.operatorToken.kind === sign) chain = chain.parent;
  return chain;
}

function partsOf(chain: ts.Node): ts.Node[] {
  if (!isLogical(chain)) return [chain];
  const isSame =
    isLogical(chain.left) && chain.left.operatorToken.kind === chain.operatorToken.kind;
  return [...(isSame ? partsOf(chain.left) : [chain.left]), chain.right];
}

export function isPartOfLongCondition(node: ts.Node): boolean {
  const inner = ts.isParenthesizedExpression(node) ? node.expression : node;
  return (
    ts.isExpression(node) &&
    isLogical(node.parent) &&
    !isLogical(inner) &&
    partsOf(chainAround(node)).length >= 3
  );
}

/** The node's text, with each child's replaced. */
export function spliced(node: ts.Node, rewrite: (child: ts.Node) => string): string {
  const source = node.getSourceFile().text;
  let text = "";
  let at = ts.isSourceFile(node) ? 0 : node.getStart();
  ts.forEachChild(node, (child) => {
    text += source.slice(at, child.getStart()) + rewrite(child);
    at = child.end;
  });
  return text + source.slice(at, node.end);
}

/** A callback such as `(n) => n === 0` counts as part of the line that it is on. */
function isBodyToStepThrough(node: ts.Node): boolean {
  const owner = node.parent as ts.Node | undefined;
  if (!owner || !ts.isFunctionLike(owner) || !("body" in owner) || owner.body !== node)
    return false;
  return ts.isBlock(node) || !ts.isCallExpression(owner.parent);
}

function conditionOf(loop: ts.Node): ts.Expression | undefined {
  if (ts.isForStatement(loop)) return loop.condition;
  return ts.isWhileStatement(loop) || ts.isDoStatement(loop) ? loop.expression : undefined;
}

/** Not the block of a `try`, nor what a label is on, as nothing may come before those. */
function isStatementOf(parent: ts.Node, node: ts.Node): boolean {
  if ("statements" in parent || ts.isIfStatement(parent)) return true;
  return ts.isIterationStatement(parent, false) && parent.statement === node;
}

/** A loop with a condition stops at that instead, unless its start has to be worked out. */
function doesSomething(node: ts.Statement): boolean {
  if (ts.isForStatement(node) && /[([.]/.test(node.initializer?.getText() ?? "")) return true;
  const onlyDeclares =
    ts.isFunctionDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isInterfaceDeclaration(node);
  return !onlyDeclares && !ts.isBlock(node) && !conditionOf(node);
}

function functionNameAt(node: ts.Node): string {
  const owner = ts.findAncestor(node, isBodyToStepThrough)?.parent as ts.Declaration | undefined;
  if (!owner) return "the check";
  const className = ts.isClassLike(owner.parent) ? owner.parent.name?.text : undefined;
  if (ts.isConstructorDeclaration(owner)) return `new ${className ?? "class"}`;
  const name = ts.getNameOfDeclaration(owner)?.getText() ?? "a callback";
  return className ? `${className}.${name}` : name;
}
