// Says how to mend a name that the checks asked for, and found only nearly.
import type { NearName, Place } from "@bingo-kit/sandbox";
import { findSyntax, placeOf, quotePlace } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { describeProblems, type Problem } from "./problems.ts";

const NOT_A_MODULE = 2306;

/** Each name's mending, and then the type errors that the names did not cause. */
export function describeNearNames(
  names: readonly NearName[],
  problems: readonly Problem[],
  trees: readonly ts.SourceFile[],
): { texts: string[]; places: Place[] } {
  const others = problems.filter(
    ({ message, code }) =>
      code !== NOT_A_MODULE && !names.some(({ wanted }) => message.includes(`'${wanted}'`)),
  );
  // Each check that met a name has reported it.
  const declared = new Map(
    names.map(({ found }) => [found, declarationsOf(found, trees).slice(0, 1)]),
  );
  const mending = names.map((name) =>
    [howToMend(name), ...(declared.get(name.found) ?? []).map(quotePlace)].join("\n  "),
  );
  return {
    texts: [...new Set(mending), ...describeProblems(others)],
    places: [...declared.values(), others.map(({ place }) => place)].flat(),
  };
}

function howToMend({ kind, wanted, found }: NearName): string {
  const reason = found.toLowerCase() === wanted.toLowerCase() ? ": capitals matter" : "";
  return [
    kind === "unexported" && `Put \`export\` in front of ${found}.`,
    kind === "default" &&
      `Export ${wanted} by its name: write \`export\` in front of it, without \`default\`.`,
    kind === "default" && `Other files then import it with braces: import { ${wanted} }.`,
    found !== wanted && `Rename ${found} to ${wanted}, here and wherever it is used${reason}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function declarationsOf(name: string, trees: readonly ts.SourceFile[]): Place[] {
  const declares = (node: ts.Node): boolean =>
    (ts.isFunctionDeclaration(node) ||
      ts.isClassDeclaration(node) ||
      ts.isClassElement(node) ||
      ts.isVariableDeclaration(node)) &&
    node.name?.getText() === name;
  return findSyntax(trees, declares).map(placeOf);
}
