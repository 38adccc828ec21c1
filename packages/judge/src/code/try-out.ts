// Tells the top-level code that only tries a program out from the code that the program needs.
import { compile, type LeaveOut, type SourceFile } from "@bingo-kit/sandbox";
import ts from "typescript";
import {
  callsNow,
  isCall,
  isConstant,
  isDefinition,
  isExported,
  isFunction,
  isOnlyRead,
  isPrint,
} from "./statements.ts";
import { findSyntax } from "@bingo-kit/sandbox/syntax";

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

/**
 * A statement is try-out code if it calls something, and what was asked for can do without it.
 * With `isBold`, so is any that uses what was asked for, even if it may also set something up.
 */
export function tryOutFinder(askedFor: ReadonlySet<string>, isBold = false): LeaveOut {
  return (tree, getChecker) => {
    if (!tree.statements.some(callsNow)) return [];
    return new TopLevel(tree, getChecker(), askedFor).tryOuts(isBold);
  };
}

class TopLevel {
  private readonly needed = new Set<ts.Statement>();

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly checker: ts.TypeChecker,
    private readonly askedFor: ReadonlySet<string>,
  ) {}

  tryOuts(isBold: boolean): ts.Statement[] {
    const { statements } = this.tree;
    for (const statement of statements) {
      if (isExported(statement) || this.declaresAskedFor(statement)) this.need(statement);
    }
    const program = new Set(this.needed);
    this.needSetUp();

    const found: ts.Statement[] = [];
    for (const statement of statements) {
      if (isDefinition(statement) || isExported(statement)) continue;
      const usesOne = this.statementsUsedIn(statement).some((used) => found.includes(used));
      const isTryOut = this.needed.has(statement)
        ? isBold && (usesOne || this.callsAskedFor(statement))
        : usesOne || callsNow(statement);
      if (isTryOut) found.push(statement);
    }
    // Code that sets something up may go on to try the program out.
    const setUp = [...this.needed].filter((one) => !program.has(one) && !found.includes(one));
    return [...found, ...(findSyntax(setUp, (node) => this.triesOut(node)) as ts.Statement[])];
  }

  /** What sets up a needed variable is needed, and may need further variables. */
  private needSetUp(): void {
    for (let before = -1; before < this.needed.size;) {
      before = this.needed.size;
      for (const statement of this.tree.statements) {
        if (isDefinition(statement)) continue;
        if (this.withHelpers(statement).some((one) => this.mayChangeNeeded(one)))
          this.need(statement);
      }
    }
  }

  private need(statement: ts.Statement): void {
    if (this.needed.has(statement)) return;
    this.needed.add(statement);
    for (const used of this.statementsUsedIn(statement)) this.need(used);
  }

  private withHelpers(statement: ts.Statement): ts.Statement[] {
    // A Set's iterator also visits what is added on the way.
    const found = new Set([statement]);
    for (const one of found) {
      for (const used of this.statementsUsedIn(one)) {
        if (isFunction(used) && !this.declaresAskedFor(used)) found.add(used);
      }
    }
    return [...found];
  }

  private callsAskedFor(statement: ts.Statement): boolean {
    const calls = findSyntax(this.withHelpers(statement), isCall) as ts.CallExpression[];
    return callsNow(statement) && calls.some(({ expression }) => this.isAskedFor(expression));
  }

  /** To call what was asked for, and ignore the result, is to try it out. */
  private triesOut(node: ts.Node): boolean {
    if (!ts.isExpressionStatement(node) || !isCall(node.expression)) return false;
    return this.isAskedFor(node.expression.expression);
  }

  private mayChangeNeeded(node: ts.Node): boolean {
    if (ts.isTypeNode(node) || this.triesOut(node)) return false;
    if (isCall(node) && (this.isAskedFor(node.expression) || isPrint(node))) {
      // Such a call only reads a variable that it is given by name.
      return (node.arguments ?? []).some(
        (value) => !ts.isIdentifier(value) && this.mayChangeNeeded(value),
      );
    }
    if (!ts.isIdentifier(node))
      return ts.forEachChild(node, (child) => this.mayChangeNeeded(child)) ?? false;
    if (isOnlyRead(node)) return false;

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
