// Cuts a program into the pieces that a question can print: functions, members and top-level values.
import { byName, partsOfFiles, withHelpers } from "@bingo-kit/sandbox/helpers";
import { declaredName, pathOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import type { CodeLine } from "./question.ts";

export function nameOf(unit: ts.Node): string {
  if (ts.isConstructorDeclaration(unit)) return "constructor";
  return (
    declaredName(ts.isVariableStatement(unit) ? unit.declarationList.declarations[0] : unit) ?? ""
  );
}

export function unitsOf(trees: readonly ts.SourceFile[]): ts.Node[] {
  return partsOfFiles(trees).filter(
    (node) => nameOf(node) && !ts.isTypeAliasDeclaration(node) && !ts.isInterfaceDeclaration(node),
  );
}

/** A unit and all that it uses, in source order. What the handout asks for is left out, as it says what those do. */
export function unitsFrom(
  root: ts.Node,
  units: readonly ts.Node[],
  askedFor: readonly string[],
): ts.Node[] {
  const helpers = units.filter((unit) => !askedFor.includes(nameOf(unit)));
  const namesOf = (unit: ts.Node): string[] => [nameOf(unit), `#${nameOf(unit)}`];
  const found = withHelpers([root], byName(helpers, namesOf));
  return units.filter((unit) => found.includes(unit));
}

/** A field that starts with nothing, or with a plain 0, tells a reader no more than its name does. */
function isBareField(unit: ts.Node): boolean {
  return ts.isPropertyDeclaration(unit) && (unit.initializer?.getText() ?? "0") === "0";
}

/** `swap` puts other text in place of one token. */
export function linesOf(
  units: readonly ts.Node[],
  swap?: { token: ts.Node; text: string },
): CodeLine[] {
  const textOf = (node: ts.Node): string => {
    const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
    if (children.length > 0 || node.kind === ts.SyntaxKind.SyntaxList)
      return children.map(textOf).join("");
    const space = node.getFullText().slice(0, node.getLeadingTriviaWidth());
    // A comment may give the answer away. Its line ends stay, so that each line keeps its number.
    const bare = space.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ""));
    return (
      bare +
      (node.getStart() === swap?.token.getStart() &&
      node.getSourceFile() === swap.token.getSourceFile()
        ? swap.text
        : node.getText())
    );
  };
  return units
    .filter((unit) => !isBareField(unit))
    .flatMap((unit) => {
      const tree = unit.getSourceFile();
      const first = tree.getLineAndCharacterOfPosition(unit.getFullStart()).line + 1;
      return textOf(unit)
        .split("\n")
        .map((text, at) => ({
          path: pathOf(tree),
          line: first + at,
          text: text.trimEnd().replaceAll("\t", "  "),
        }))
        .filter(({ text }) => text);
    });
}
