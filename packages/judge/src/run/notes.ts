// Says what the judge did to get at the work, so that nothing is repaired in silence.
import type { NearName, Place, Remark } from "@bingo-kit/sandbox";
import ts from "typescript";
import { isUntouched, type Assignment } from "../assignment.ts";
import type { Code } from "../code/analyse.ts";
import { findSyntax, quoteNode } from "@bingo-kit/sandbox/syntax";
import type { Finding } from "../protocol.ts";
import { TYPE_CHECK_ID } from "../report.ts";
import type { Submission } from "../submission.ts";

const MAX_SUSPICIONS = 3;

export function notesOn(
  assignment: Assignment,
  { files, notes }: Submission,
  dropped: readonly Place[],
  findings: readonly Finding[],
  code: Code,
): string[] {
  // What a program asks for in a hidden check could spell out that check's input.
  const remarks = findings.flatMap(({ remarks: own, hidden }) =>
    own.filter(({ kind }) => !hidden || kind !== "lacking"),
  );
  const untouched = assignment.manual.filter(
    ({ file }) => file in files && isUntouched(assignment, file, files[file]),
  );
  return [
    ...notes.map(({ text }) => text),
    ...notesOnDropped(dropped, assignment),
    ...new Set(remarks.flatMap((remark) => (remark.kind === "stand-in" ? [] : noteOn(remark)))),
    ...noteOnStandIns(remarks),
    ...notesOnSuspicions(findings, code),
    ...untouched.map(({ file }) => `${file} is unchanged from the starter`),
  ];
}

function notesOnDropped(dropped: readonly Place[], { entryFunction }: Assignment): string[] {
  const entries = dropped.filter(({ text }) => text.split(/\W+/).includes(entryFunction ?? " "));
  const tryOuts = dropped.filter((place) => !entries.includes(place));
  return [
    ...entries.map(
      ({ path, line }) =>
        `left out the call of ${entryFunction ?? ""}() at ${path}:${line}, so that the file can be loaded`,
    ),
    ...[...new Set(tryOuts.map(({ path }) => path))].map((path) => {
      const lines = tryOuts.filter((place) => place.path === path).map(({ line }) => line);
      return `left out the try-out code at ${path}:${[...new Set(lines)].join(", ")}, which costs nothing`;
    }),
  ];
}

/** Those that no failed check has shown, as they may be in a helper of its function. */
function notesOnSuspicions(findings: readonly Finding[], code: Code): string[] {
  const failed = findings.filter(
    ({ id, verdict }) => verdict.status === "failed" && id !== TYPE_CHECK_ID,
  );
  if (failed.length === 0) return [];
  const unshown = code
    .findSuspicions()
    .filter(({ say }) => !failed.some(({ verdict }) => verdict.hint?.includes(say)));
  return unshown
    .slice(0, MAX_SUSPICIONS)
    .map(({ place, say }) => `look at ${place.path}:${place.line}. ${say}`);
}

function noteOnStandIns(remarks: readonly Remark[]): string[] {
  const names = [
    ...new Set(remarks.flatMap((remark) => (remark.kind === "stand-in" ? remark.name : []))),
  ];
  if (names.length === 0) return [];
  return [
    `some checks used stand-ins for ${names.join(", ")}, so that one mistake would not cost another task's points`,
  ];
}

function noteOn(remark: Exclude<Remark, { kind: "stand-in" }>): string {
  switch (remark.kind) {
    case "lacking":
      return `the checks lack ${remark.name}, so a result may differ from npm start`;
    case "case":
      return `took ${remark.found} for ${remark.wanted}`;
    case "default":
      return `took the default export for ${remark.wanted}`;
    case "unexported":
      return `used ${remark.found}, although it is not exported`;
  }
}

/** How to mend a name that the checks asked for, with the line that declares it. */
export function howToMend(
  { kind, wanted, found }: NearName,
  trees: readonly ts.SourceFile[],
): string {
  const steps = [
    kind === "unexported" && `Put \`export\` in front of ${found}.`,
    kind === "default" &&
      `Export ${wanted} by its name: write \`export\` in front of it, without \`default\`.`,
    kind === "default" && `Other files then import it with braces: import { ${wanted} }.`,
    found !== wanted &&
      found.toLowerCase() === wanted.toLowerCase() &&
      `Rename ${found} to ${wanted}, here and wherever it is used: capitals matter.`,
  ];
  const declarations = findSyntax(
    trees,
    (node) => ts.isIdentifier(node) && node.text === found && isDeclaredAs(node.parent, node),
  );
  return [steps.filter(Boolean).join(" "), ...declarations.slice(0, 1).map(quoteNode)].join("\n  ");
}

function isDeclaredAs(node: ts.Node, name: ts.Node): boolean {
  const declares =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isClassElement(node) ||
    ts.isVariableDeclaration(node);
  return declares && node.name === name;
}
