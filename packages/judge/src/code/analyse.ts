import { compile, ROOT, type SourceFile } from "@bingo-kit/sandbox";
import ts from "typescript";
import { host } from "#host";
import { Compiler } from "./compiler.ts";
import type { LibraryName } from "./library.ts";
import { plainWordsFor } from "./plain-words.ts";
import { placeAt, quotePlace } from "./syntax.ts";

const MAX_ERRORS_SHOWN = 5;
const RELATIVE_PATH = /["']\.\.?\//;

export interface Code {
  /** The syntax trees of the student's own files. */
  trees: ts.SourceFile[];
  /** Ready to show: each with its file, line and, for common ones, a plain sentence. */
  typeErrors: string[];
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

const compilers = new Map<LibraryName, Compiler>();

export function prepareCompiler(name: LibraryName = "quick"): Compiler {
  const compiler = compilers.get(name) ?? new Compiler(host.readLibrary(name));
  compilers.set(name, compiler);
  return compiler;
}

export function analyse(own: readonly SourceFile[], given: readonly SourceFile[]): Code {
  const trees = treesOf(own).map((tree) => Object.assign(tree, NO_DIRECTIVES));
  if (trees.length < own.filter(isCode).length) return withoutTypes(own, "stack");
  try {
    return { trees, typeErrors: findErrors(trees, treesOf(given)), metBackstop: false };
  } catch (error) {
    compilers.clear();
    return withoutTypes(own, error instanceof RangeError ? "stack" : "confusion");
  }
}

/** For code that the type checker could not get through. */
export function withoutTypes(own: readonly SourceFile[], cause: keyof typeof BREAKDOWNS): Code {
  const typeErrors = [`The type checker ${BREAKDOWNS[cause]}.`];
  return { trees: treesOf(own), typeErrors, metBackstop: cause === "time" };
}

function isCode({ path }: SourceFile): boolean {
  return path.endsWith(".ts");
}

function treesOf(files: readonly SourceFile[]): ts.SourceFile[] {
  return files.filter(isCode).flatMap((file) => compile(file).tree ?? []);
}

function findErrors(own: ts.SourceFile[], given: ts.SourceFile[]): string[] {
  const all = [...own, ...given];
  const quick = prepareCompiler("quick").createProgram(all);
  // After a syntax error, the compiler's other complaints are mostly echoes of it.
  const syntactic = all.flatMap((tree) => quick.getSyntacticDiagnostics(tree).slice(0, 1));
  if (syntactic.length > 0) return describeAll(syntactic, true);

  // A given file can be wrong only in how it uses the student's.
  const suspects = [...own, ...given.filter(({ text }) => RELATIVE_PATH.test(text))];
  const errorsIn = (program: ts.Program): ts.Diagnostic[] =>
    suspects.flatMap((tree) => program.getSemanticDiagnostics(tree));
  // The quick library may just lack something, so only the full one can confirm an error.
  if (errorsIn(quick).length === 0) return [];
  return describeAll(errorsIn(prepareCompiler("full").createProgram(all)), false);
}

function describeAll(errors: readonly ts.Diagnostic[], isSyntax: boolean): string[] {
  const shown = errors.slice(0, MAX_ERRORS_SHOWN).map((error) => describe(error, isSyntax));
  return errors.length > shown.length
    ? [...shown, `and ${errors.length - shown.length} more`]
    : shown;
}

function describe(
  { file, start = 0, code, messageText }: ts.Diagnostic,
  isSyntax: boolean,
): string {
  // The made-up folders mean nothing to a student.
  const message = ts
    .flattenDiagnosticMessageText(messageText, "\n")
    .split("\n")[0]
    .replace(/(?<=")[^"]*\/node_modules\//g, "")
    .replaceAll(`${ROOT}/`, "");
  if (!file) return `${message} (TS${code})`;
  const place = placeAt(file, start);
  const advice = plainWordsFor({
    code,
    message,
    isSyntax,
    fileText: file.text,
    lineText: place.text,
  });
  return [`${message} (TS${code})`, quotePlace(place), advice].filter(Boolean).join("\n  ");
}
