import {
  describeProblems,
  findSuspicions,
  syntaxProblem,
  typeProblems,
  type Problem,
  type Suspicion,
} from "@bingo-kit/coach";
import { compile, type SourceFile } from "@bingo-kit/sandbox";
import { pathOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { host } from "#host";
import { Compiler } from "./compiler.ts";

const RELATIVE_PATH = /["']\.\.?\//;

export interface Code {
  /** The syntax trees of the student's own files. */
  trees: ts.SourceFile[];
  /** Ready to show: each with its file, line and, for common ones, a plain sentence. */
  typeErrors: string[];
  problems: Problem[];
  /** Looked for only once something has failed. */
  findSuspicions: () => Suspicion[];
  /** Whether the time limit stopped the type checker. */
  metBackstop: boolean;
}

/** Types are a language that can loop too. */
const BREAKDOWNS = {
  time: "was stopped at the time limit: the code is too complex",
  crash: "ran out of memory: the code is too complex",
  stack: "ran out of stack: the code is too complex",
  confusion: "could not make sense of the code",
};

/** What the parser has noted of comments that switch the checker off, or point it at other files. */
const NO_DIRECTIVES = {
  commentDirectives: undefined,
  checkJsDirective: undefined,
  referencedFiles: [],
  typeReferenceDirectives: [],
  libReferenceDirectives: [],
};

/** Made when it is first needed, as it takes most of a second to read its library. */
let compiler: Compiler | undefined;

export function analyse(own: readonly SourceFile[], given: readonly SourceFile[]): Code {
  const trees = treesOf(own).map((tree) => Object.assign(tree, NO_DIRECTIVES));
  if (trees.length < own.filter(isCode).length) return withoutTypes(own, "stack");
  try {
    const found = check(trees, treesOf(given));
    return { trees, ...found, typeErrors: describeProblems(found.problems), metBackstop: false };
  } catch (error) {
    compiler = undefined;
    return withoutTypes(own, error instanceof RangeError ? "stack" : "confusion");
  }
}

/** For code that the type checker could not get through. */
export function withoutTypes(own: readonly SourceFile[], cause: keyof typeof BREAKDOWNS): Code {
  const typeErrors = [`The type checker ${BREAKDOWNS[cause]}.`];
  return {
    trees: treesOf(own),
    typeErrors,
    problems: [],
    findSuspicions: () => [],
    metBackstop: cause === "time",
  };
}

function isCode({ path }: SourceFile): boolean {
  return path.endsWith(".ts");
}

function treesOf(files: readonly SourceFile[]): ts.SourceFile[] {
  return files.filter(isCode).flatMap((file) => compile(file).tree ?? []);
}

function check(
  own: ts.SourceFile[],
  given: ts.SourceFile[],
): Pick<Code, "problems" | "findSuspicions"> {
  const all = [...own, ...given];
  compiler ??= new Compiler(host.readLibrary());
  const program = compiler.createProgram(all);
  // After a syntax error, the compiler's other complaints are mostly echoes of it.
  const syntactic = all.flatMap((tree) => program.getSyntacticDiagnostics(tree).slice(0, 1));
  if (syntactic.length > 0)
    return { problems: syntactic.map(syntaxProblem), findSuspicions: () => [] };

  // A given file can be wrong only in how it uses the student's.
  const suspects = [...own, ...given.filter(({ text }) => RELATIVE_PATH.test(text))];
  const errors = suspects.flatMap((tree) => program.getSemanticDiagnostics(tree));
  const checker = program.getTypeChecker();
  let suspicions: Suspicion[] | undefined;
  return {
    problems: typeProblems(errors, checker),
    findSuspicions: () => (suspicions ??= findSuspicions(own, checker)),
  };
}

/** The part of the code that lies in `folder`, which is empty or ends in a slash. */
export function codeIn(folder: string, code: Code): Code {
  if (!folder) return code;
  const trees = code.trees.filter((tree) => pathOf(tree).startsWith(folder));
  const problems = code.problems.filter(({ place }) => place.path.startsWith(folder));
  return { ...code, trees, problems, typeErrors: describeProblems(problems) };
}
