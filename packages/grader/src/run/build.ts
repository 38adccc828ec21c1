// Makes a submission ready for its checks: compiled, without what is left out, and type-checked.
import {
  codeFilesOf,
  filesWhere,
  givenFilesOf,
  isOriginal,
  MAIN_FILE,
  sourceFiles,
  type Assignment,
  type Files,
} from "@bingo-kit/assignment";
import { compile, Program, type SourceFile } from "@bingo-kit/sandbox";
import { declaredName, findSyntax } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { analyse, withoutTypes, type Code } from "../code/analyse.ts";
import { leavingOutEntryCalls } from "../code/entry-calls.ts";
import { leavingOut, tryOuts, type Finder } from "../code/try-out.ts";
import type { Stages } from "./stages.ts";
import { loadSuite, type Suite } from "./suite.ts";

/** What stays the same from one submission to the next. */
export type Prepared = Setting & Suite;

interface Setting {
  assignment: Assignment;
  givenFiles: SourceFile[];
  /** The names that the starter exports. With none in the student's files, the work is a script. */
  askedFor: string[];
}

interface Compiled {
  program: Program;
  /** The student's own files. */
  own: SourceFile[];
}

export type Built = Compiled & { code: Code };

export function prepare(assignment: Assignment): Prepared {
  return {
    ...settingOf(assignment),
    ...loadSuite(assignment),
  };
}

function settingOf(assignment: Assignment): Setting {
  const givenFiles = sourceFiles(givenFilesOf(assignment));
  const stubs = codeFilesOf(assignment).map((path) => ({ path, text: assignment.starter[path] }));
  const own = namesExportedBy(stubs);
  const askedFor = own.length > 0 ? [...own, ...namesExportedBy(givenFiles)] : [];
  return { assignment, givenFiles, askedFor };
}

/** Exported functions and classes, with their members. */
function namesExportedBy(files: readonly SourceFile[]): string[] {
  const exported = files
    .filter(({ path }) => path.endsWith(".ts"))
    .flatMap((file) => compile(file).tree?.statements ?? [])
    .filter((statement) => statement.getText().startsWith("export"));
  const declarations = findSyntax(
    exported,
    (node) => ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isClassElement(node),
  );
  return declarations.flatMap((node) => declaredName(node) ?? []);
}

/** With no `finder`, nothing is left out. */
function compileWork(setting: Setting, files: Files, finder?: Finder): Compiled {
  const { assignment, givenFiles, askedFor } = setting;
  const work = filesWhere(files, (path) => !isOriginal(assignment, path));
  const own = sourceFiles(work).map((file) => {
    if (!finder) return file;
    const isScript = file.path === MAIN_FILE || askedFor.length === 0;
    const tryOut = isScript ? undefined : leavingOut(finder, askedFor);
    return { ...file, leaveOut: leavingOutEntryCalls(assignment.entryFunction, tryOut) };
  });
  return { program: new Program([...givenFiles, ...own], assignment.limits), own };
}

export async function build(
  setting: Setting,
  files: Files,
  stages: Stages,
  finder?: Finder,
): Promise<Built> {
  if (stages.begin("compile")) throw new Error("the compiler could not finish with these files");
  const { program, own } = compileWork(setting, files, finder);
  await program.prepare();
  const interruption = stages.begin("types");
  const code = interruption
    ? withoutTypes(own, interruption.cause)
    : analyse(own, setting.givenFiles);
  return { program, own, code };
}

/** The program that the checks would be given first. */
export function programOf(assignment: Assignment, files: Files): Promise<Program> {
  return Promise.resolve(compileWork(settingOf(assignment), files, tryOuts).program);
}
