// Cuts a program into the pieces that a question can print: functions, members and top-level statements.
import { partsOfFiles, withHelpers } from "@bingo-kit/sandbox/helpers";
import { declaredName, findSyntax, pathOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import type { CodeLine, Span } from "./question.ts";

export function unitsOf(trees: readonly ts.SourceFile[]): ts.Node[] {
  const neverRuns = [
    ts.isTypeAliasDeclaration,
    ts.isInterfaceDeclaration,
    ts.isImportDeclaration,
    ts.isExportDeclaration,
    ts.isExportAssignment,
  ];
  return partsOfFiles(trees).filter((node) => !neverRuns.some((test) => test(node)));
}

export function nameOf(unit: ts.Node): string {
  return ts.isConstructorDeclaration(unit) ? "constructor" : (namesOf(unit).at(0) ?? "");
}

/** Such as "Card.markNumber". */
export function fullNameOf(unit: ts.Node): string {
  const owner = ts.isClassDeclaration(unit.parent) ? declaredName(unit.parent) : undefined;
  return owner ? `${owner}.${nameOf(unit)}` : nameOf(unit);
}

/** What other code writes in order to use it. */
function namesOf(unit: ts.Node): string[] {
  if (ts.isConstructorDeclaration(unit)) return [`new ${declaredName(unit.parent) ?? ""}`];
  if (!ts.isVariableStatement(unit)) return [declaredName(unit) ?? []].flat();
  const names = unit.declarationList.declarations.map(({ name }) => name);
  return findSyntax(names, ts.isIdentifier).map((name) => name.getText());
}

function namesUsedIn(unit: ts.Node): string[] {
  return findSyntax([unit], ts.isMemberName).map((name) =>
    ts.isNewExpression(name.parent) && name.parent.expression === name
      ? `new ${name.getText()}`
      : name.getText().replace("#", ""),
  );
}

/** The roots and all that they use, in source order. What the handout asks for is left out, as it says what those do. */
export function unitsFrom(
  roots: readonly ts.Node[],
  units: readonly ts.Node[],
  askedFor: readonly string[],
): ts.Node[] {
  const helpers = units.filter((unit) => !isAskedFor(unit, askedFor));
  const looseStatements = units.filter((unit) => nameOf(unit) === "");
  const found = withHelpers(roots, (unit) => {
    const used = new Set(namesUsedIn(unit));
    // A table may be declared empty, and filled by a loop below it.
    const declared = ts.isVariableStatement(unit) ? namesOf(unit) : [];
    return [
      ...helpers.filter((helper) => namesOf(helper).some((name) => used.has(name))),
      ...looseStatements.filter((one) => namesUsedIn(one).some((name) => declared.includes(name))),
    ];
  });
  return units.filter((unit) => found.includes(unit));
}

/** A class of the student's own may have a method that is named like one of the handout's. */
function isAskedFor(unit: ts.Node, askedFor: readonly string[]): boolean {
  const owner = ts.isClassDeclaration(unit.parent) ? declaredName(unit.parent) : undefined;
  if (owner !== undefined && !askedFor.includes(owner)) return false;
  return namesOf(unit).some((name) => askedFor.includes(name));
}

export function spanOf(node: ts.Node): Span {
  return { path: pathOf(node.getSourceFile()), start: node.getStart(), end: node.end };
}

export function overlap(one: Span, other: Span): boolean {
  return one.path === other.path && one.start < other.end && other.start < one.end;
}

/** The lines of the units, and the first line of each class that one of them is in. */
export function linesOf(units: readonly ts.Node[]): CodeLine[] {
  const trees = new Set(units.map((unit) => unit.getSourceFile()));
  return [...trees].flatMap((tree) => {
    const own = units.filter((unit) => unit.getSourceFile() === tree);
    const lineAt = (offset: number): number => tree.getLineAndCharacterOfPosition(offset).line;
    const isWanted = (line: number): boolean =>
      own.some(
        (unit) =>
          (lineAt(unit.getStart()) <= line && line <= lineAt(unit.end)) ||
          (ts.isClassDeclaration(unit.parent) && line === lineAt(unit.parent.getStart())),
      );
    const text = withoutComments(tree);
    return tree
      .getLineStarts()
      .map((start, at, starts) => ({
        path: pathOf(tree),
        line: at + 1,
        text: text.slice(start, starts[at + 1]).trimEnd(),
      }))
      .filter((one) => one.text && isWanted(one.line - 1));
  });
}

/** A comment may give the answer away. Spaces take its place, so that all else keeps its offset. */
function withoutComments(node: ts.Node): string {
  const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
  if (children.length > 0 || node.kind === ts.SyntaxKind.SyntaxList)
    return children.map(withoutComments).join("");
  return " ".repeat(node.getLeadingTriviaWidth()) + node.getText();
}
