// Guesses which top-level code only tries a program out. A wrong guess costs nothing, as the
// program is also graded with less left out, and as it was written.
import type { LeaveOut } from "@bingo-kit/sandbox";
import { withHelpers } from "@bingo-kit/sandbox/helpers";
import { findSyntax, memberRead } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";

/** Chooses from a file's top level. */
export type Finder = (top: TopLevel) => ts.Statement[];

/** Whatever runs and sets nothing up, with the declarations that only it uses. */
export const tryOuts: Finder = (top) => {
  const setsUp = (statement: ts.Statement): boolean =>
    !isPrint(statement) &&
    !top.looseCodeOf([statement]).some((one) => findSyntax([one], top.callsAskedFor).length > 0) &&
    top.withAllUsed([statement]).some((one) => top.program.includes(one) && mayHoldState(one));
  const trying = top.looseCodeOf(top.running.filter((one) => !setsUp(one)));
  const kept = top.withAllUsed(top.statements.filter((one) => !trying.includes(one)));
  return trying.filter((one) => !kept.includes(one));
};

/** Only calls of what was asked for whose result is ignored, as set-up may stand beside them. */
export const loneCalls: Finder = (top) =>
  findSyntax(
    top.looseCodeOf(top.running),
    (node) => ts.isExpressionStatement(node) && top.callsAskedFor(node.expression),
  ) as ts.Statement[];

export function leavingOut(find: Finder, askedFor: readonly string[]): LeaveOut {
  return (tree, getChecker) =>
    tree.statements.some(callsNow) ? find(new TopLevel(tree, getChecker(), askedFor)) : [];
}

class TopLevel {
  readonly statements: readonly ts.Statement[];
  /** The imports, the exports and what was asked for, with all that they use. */
  readonly program: ts.Statement[];
  /** The other statements that make a call as the file loads, or use one that does. */
  readonly running: ts.Statement[];

  constructor(
    tree: ts.SourceFile,
    private readonly checker: ts.TypeChecker,
    private readonly askedFor: readonly string[],
  ) {
    this.statements = tree.statements;
    this.program = this.withAllUsed(
      this.statements.filter(
        (one) => isImportOrExport(one) || this.isAskedFor(definedBy(one)?.getText()),
      ),
    );
    this.running = this.statements.filter(
      (one) => !definedBy(one) && this.looseCodeOf([one]).some(callsNow),
    );
  }

  readonly callsAskedFor = (node: ts.Node): boolean =>
    isCall(node) && this.isAskedFor(memberRead(node.expression) ?? node.expression.getText());

  /** The statements and all that they use, apart from the program itself. */
  looseCodeOf(statements: readonly ts.Statement[]): ts.Statement[] {
    return this.withAllUsed(statements).filter((one) => !this.program.includes(one));
  }

  withAllUsed(statements: readonly ts.Statement[]): ts.Statement[] {
    return withHelpers(statements, (one) => this.usedBy(one));
  }

  private readonly uses = new Map<ts.Statement, ts.Statement[]>();

  private usedBy(statement: ts.Statement): ts.Statement[] {
    const used =
      this.uses.get(statement) ??
      findSyntax([statement], ts.isIdentifier).flatMap((name) => this.declaring(name) ?? []);
    this.uses.set(statement, used);
    return used;
  }

  private declaring(name: ts.Node): ts.Statement | undefined {
    const { parent } = name;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name) return undefined;
    const symbol = this.checker.resolveName(name.getText(), name, ts.SymbolFlags.All, true);
    const declaration = symbol?.declarations?.at(0);
    return this.statements.find((one) => ts.findAncestor(declaration, (node) => node === one));
  }

  /** Letter case is left out, as a name in the wrong case is still found. */
  private isAskedFor(name = ""): boolean {
    return this.askedFor.some((one) => one.toLowerCase() === name.toLowerCase());
  }
}

function isCall(node: ts.Node): node is ts.CallExpression | ts.NewExpression {
  return ts.isCallExpression(node) || ts.isNewExpression(node);
}

function isPrint(statement: ts.Statement): boolean {
  return statement.getText().startsWith("console.");
}

function callsNow(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || isImportOrExport(node)) return false;
  return isCall(node) || (ts.forEachChild(node, callsNow) ?? false);
}

function isImportOrExport(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node) || ts.isExportAssignment(node) || ts.isExportDeclaration(node))
    return true;
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

/** The name of the function or class that a statement defines. */
function definedBy(statement: ts.Statement): ts.Node | undefined {
  if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement))
    return statement.name;
  if (!ts.isVariableStatement(statement)) return undefined;
  const first = statement.declarationList.declarations.at(0);
  return first && ts.isFunctionLike(first.initializer) ? first.name : undefined;
}

/** Anything but a function, or a constant such as `SIZE = 5`. */
function mayHoldState(statement: ts.Statement): boolean {
  if (ts.isVariableStatement(statement) && statement.declarationList.flags & ts.NodeFlags.Const) {
    return statement.declarationList.declarations.some(
      ({ initializer: value }) =>
        value && !ts.isLiteralExpression(value) && !ts.isFunctionLike(value),
    );
  }
  return !ts.isFunctionDeclaration(statement);
}
