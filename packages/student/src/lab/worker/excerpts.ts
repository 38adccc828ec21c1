// Finds the code with which a student does each job.
import type { Files } from "@bingo-kit/assignment";
import { measureCode } from "@bingo-kit/compare/code-size";
import { excerptOf, nameOf, nodesIn, parse } from "@bingo-kit/compare/syntax";
import { byName, partsOfFiles, withHelpers } from "@bingo-kit/sandbox/helpers";
import { isStatic } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { JOBS, type Job, type Subject } from "../content.ts";
import { adapterOf } from "./subject.ts";

interface Excerpt {
  code: string;
  lines: number;
  branches: number;
}

export function excerptsOf(subject: Subject, files: Files): Record<Job, Excerpt> {
  const { jobs, noHelpers } = adapterOf(subject);
  const trees = Object.entries(files).flatMap(([path, text]) =>
    path.endsWith(".ts") ? parse(path, text) : [],
  );
  const declarations = partsOfFiles(trees).filter(nameOf);
  const does = (job: Job, node: ts.Node): boolean => {
    if (job !== "store" || !ts.isClassDeclaration(node.parent)) return isCalled(node, jobs[job]);
    return isCalled(node.parent, jobs.store) && holdsState(node);
  };
  const all = Object.keys(JOBS) as Job[];
  const helpers = declarations.filter(
    (node) => !all.some((job) => does(job, node)) && !noHelpers.test(nameOf(node)),
  );

  const excerptFor = (job: Job): Excerpt => {
    const roots = declarations.filter((node) => does(job, node));
    const found = withHelpers(roots, byName(helpers, namesThatUse));
    const parts = declarations.filter((node) => found.includes(node));
    const { linesOfCode, branches } = measureCode(parts);
    return { code: excerptOf(parts), lines: linesOfCode, branches };
  };
  return { store: excerptFor("store"), mark: excerptFor("mark"), win: excerptFor("win") };
}

/** A job that makes an object of a class needs that class's constructor and fields. */
function namesThatUse(helper: ts.Node): string[] {
  if (!ts.isClassDeclaration(helper.parent) || !holdsState(helper)) return [nameOf(helper)];
  const className = helper.parent.name?.text ?? "";
  return isStatic(helper as ts.Declaration) ? [className, nameOf(helper)] : [className];
}

function holdsState(member: ts.Node): boolean {
  return ts.isConstructorDeclaration(member) || !nodesIn(member).some(ts.isFunctionLike);
}

function isCalled(node: ts.Node, names: RegExp): boolean {
  const name = ts.isClassDeclaration(node) ? (node.name?.text ?? "") : nameOf(node);
  // The checks forgive wrong capitals too.
  return new RegExp(names, "i").test(name);
}
