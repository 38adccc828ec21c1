// Tells the top-level code that only tries a program out from the code that the program needs.
import { compile, type LeaveOut, type SourceFile } from "@bingo-kit/sandbox";
import ts from "typescript";
import { findSyntax } from "./syntax.ts";

/** A statement that names one of these may be setting something up for the whole program. */
const SHARED = ["prototype", "globalThis", "global", "exports"];

/** The names of the files' exported functions and classes, and of their methods, in lower case. */
export function namesExportedBy(files: readonly SourceFile[]): string[] {
  const exported = files.flatMap((file) => compile(file).tree?.statements.filter(isExported) ?? []);
  const declarations = findSyntax(
    exported,
    (node) =>
      ts.isFunctionDeclaration(node) ||
      ts.isClassDeclaration(node) ||
      ts.isMethodDeclaration(node) ||
      (ts.isVariableDeclaration(node) &&
        node.initializer !== undefined &&
        ts.isFunctionLike(node.initializer)),
  );
  return declarations.map((node) => nameOf(ts.getNameOfDeclaration(node as ts.Declaration)));
}

/** A statement is try-out code if it calls something, and what was asked for can do without it. */
export function tryOutFinder(askedFor: ReadonlySet<string>): LeaveOut {
  return (tree, getChecker) => {
    if (!tree.statements.some(callsNow)) return [];
    return new TopLevel(tree, getChecker(), askedFor).tryOuts();
  };
}

class TopLevel {
  private readonly needed = new Set<ts.Statement>();

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly checker: ts.TypeChecker,
    private readonly askedFor: ReadonlySet<string>,
  ) {}

  tryOuts(): ts.Statement[] {
    this.findNeeded();
    const found: ts.Statement[] = [];
    for (const statement of this.tree.statements) {
      if (this.needed.has(statement) || isDefinition(statement)) continue;
      const usesOne = this.statementsUsedIn(statement).some((used) => found.includes(used));
      if (usesOne || callsNow(statement)) found.push(statement);
    }
    return found;
  }

  private findNeeded(): void {
    const { statements } = this.tree;
    for (const statement of statements) {
      if (isExported(statement) || this.declaresAskedFor(statement)) this.need(statement);
    }
    // What sets up a needed variable is needed, and may need further variables.
    for (let before = -1; before < this.needed.size;) {
      before = this.needed.size;
      for (const statement of statements) {
        if (!isDefinition(statement) && this.setsUp(statement)) this.need(statement);
      }
    }
  }

  private need(statement: ts.Statement): void {
    if (this.needed.has(statement)) return;
    this.needed.add(statement);
    for (const used of this.statementsUsedIn(statement)) this.need(used);
  }

  private setsUp(statement: ts.Statement): boolean {
    // A Set's iterator also visits what is added on the way.
    const withHelpers = new Set([statement]);
    for (const one of withHelpers) {
      for (const used of this.statementsUsedIn(one)) {
        if (isFunction(used) && !this.declaresAskedFor(used)) withHelpers.add(used);
      }
    }
    // To call what was asked for, and ignore the result, is to try it out.
    const triesOut = (node: ts.Node): boolean =>
      ts.isExpressionStatement(node) &&
      isCall(node.expression) &&
      this.isAskedFor(node.expression.expression);
    return (
      findSyntax([...withHelpers], triesOut).length === 0 &&
      [...withHelpers].some((one) => this.touchesNeeded(one))
    );
  }

  private touchesNeeded(node: ts.Node): boolean {
    if (ts.isTypeNode(node)) return false;
    if (isCall(node) && (this.isAskedFor(node.expression) || isPrint(node))) {
      // Such a call only reads a variable that it is given by name.
      return (node.arguments ?? []).some(
        (value) => !ts.isIdentifier(value) && this.touchesNeeded(value),
      );
    }
    if (!ts.isIdentifier(node))
      return ts.forEachChild(node, (child) => this.touchesNeeded(child)) ?? false;

    const declaring = this.statementDeclaring(node);
    if (!declaring) return SHARED.includes(node.text);
    if (ts.isImportDeclaration(declaring))
      return /^["']\./.test(declaring.moduleSpecifier.getText());
    return this.needed.has(declaring) && !isFunction(declaring) && !isConstant(declaring);
  }

  private statementsUsedIn(statement: ts.Statement): ts.Statement[] {
    return findSyntax([statement], ts.isIdentifier).flatMap(
      (name) => this.statementDeclaring(name) ?? [],
    );
  }

  private statementDeclaring(name: ts.Node): ts.Statement | undefined {
    const { parent } = name;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name) return undefined;
    let symbol = this.checker.getSymbolAtLocation(name);
    if (ts.isShorthandPropertyAssignment(parent))
      symbol = this.checker.getShorthandAssignmentValueSymbol(parent);
    if (ts.isExportSpecifier(parent))
      symbol = this.checker.getExportSpecifierLocalTargetSymbol(parent);
    const declaration = symbol?.declarations?.at(0);
    if (!declaration || ts.findAncestor(declaration.parent, ts.isFunctionLike)) return undefined;
    return this.tree.statements.find(
      ({ pos, end }) => pos <= declaration.pos && declaration.end <= end,
    );
  }

  private declaresAskedFor(statement: ts.Statement): boolean {
    const declarations = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : [statement];
    return (
      isDefinition(statement) &&
      declarations.some((node) => this.isAskedFor(ts.getNameOfDeclaration(node as ts.Declaration)))
    );
  }

  private isAskedFor(name: ts.Node | undefined): boolean {
    return this.askedFor.has(nameOf(name));
  }
}

/** For `a.b` this is "b". Letter case is left out, as a name in the wrong case is still found. */
function nameOf(node: ts.Node | undefined): string {
  const name = node && ts.isPropertyAccessExpression(node) ? node.name : node;
  return name && ts.isIdentifier(name) ? name.text.toLowerCase() : "";
}

/** Whether the statement makes a call while the file loads. */
function callsNow(statement: ts.Statement): boolean {
  const runsLater = (node: ts.Node): boolean => ts.isFunctionLike(node) || ts.isClassLike(node);
  return (
    !isDefinition(statement) &&
    findSyntax([statement], isCall).some((call) => !ts.findAncestor(call, runsLater))
  );
}

function isCall(node: ts.Node): node is ts.CallExpression | ts.NewExpression {
  return ts.isCallExpression(node) || ts.isNewExpression(node);
}

function isPrint({ expression }: ts.CallExpression | ts.NewExpression): boolean {
  return ts.isPropertyAccessExpression(expression) && nameOf(expression.expression) === "console";
}

function isExported(statement: ts.Statement): boolean {
  if (ts.isExportAssignment(statement) || ts.isExportDeclaration(statement)) return true;
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

function isDefinition(statement: ts.Statement): boolean {
  return (
    isFunction(statement) || ts.isClassDeclaration(statement) || ts.isImportDeclaration(statement)
  );
}

function isFunction(statement: ts.Statement): boolean {
  return ts.isFunctionDeclaration(statement) || isConstOf(statement, ts.isFunctionLike);
}

function isConstant(statement: ts.Statement): boolean {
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
