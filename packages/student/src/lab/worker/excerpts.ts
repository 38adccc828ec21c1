// Finds the code with which a student does each job.
import type { Files } from "@bingo-kit/assignment";
import { measureCode } from "@bingo-kit/compare/code-size";
import { excerptOf, nameOf, nodesIn, parse } from "@bingo-kit/compare/syntax";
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
  const declarations = trees
    .flatMap(({ statements }) =>
      statements.flatMap((node): ts.Node[] =>
        ts.isClassDeclaration(node) ? [...node.members] : [node],
      ),
    )
    .filter(nameOf);
  const does = (job: Job, node: ts.Node): boolean => {
    if (job !== "store" || !ts.isClassDeclaration(node.parent)) return isCalled(node, jobs[job]);
    return isCalled(node.parent, jobs.store) && holdsState(node);
  };
  const all = Object.keys(JOBS) as Job[];
  const helpers = declarations.filter(
    (node) => !all.some((job) => does(job, node)) && !noHelpers.test(nameOf(node)),
  );

  const excerptFor = (job: Job): Excerpt => {
    // A Set's iterator also visits what is added on the way.
    const found = new Set(declarations.filter((node) => does(job, node)));
    for (const node of found) {
      const used = new Set(
        nodesIn(node)
          .filter(ts.isMemberName)
          .map(({ text }) => text),
      );
      // A job that makes an object of a class needs that class's constructor and fields.
      const isUsed = (helper: ts.Node): boolean =>
        ts.isClassDeclaration(helper.parent) && holdsState(helper)
          ? used.has(helper.parent.name?.text ?? "") ||
            (isStatic(helper as ts.Declaration) && used.has(nameOf(helper)))
          : used.has(nameOf(helper));
      for (const helper of helpers.filter(isUsed)) found.add(helper);
    }
    const parts = declarations.filter((node) => found.has(node));
    const { linesOfCode, branches } = measureCode(parts);
    return { code: excerptOf(parts), lines: linesOfCode, branches };
  };
  return { store: excerptFor("store"), mark: excerptFor("mark"), win: excerptFor("win") };
}

function holdsState(member: ts.Node): boolean {
  return ts.isConstructorDeclaration(member) || !nodesIn(member).some(ts.isFunctionLike);
}

function isCalled(node: ts.Node, names: RegExp): boolean {
  const name = ts.isClassDeclaration(node) ? (node.name?.text ?? "") : nameOf(node);
  // The checks forgive wrong capitals too.
  return new RegExp(names, "i").test(name);
}
