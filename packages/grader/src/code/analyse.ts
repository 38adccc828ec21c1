import { TimeIsUp, withinTime } from "@bingo-kit/sandbox";
import ts from "typescript";
import type { Files } from "../assignment/assignment.ts";
import { Compiler, ROOT } from "./compiler.ts";
import { FULL_LIBRARY, QUICK_LIBRARY, type Library } from "./libraries.ts";
import { plainWordsFor } from "./plain-words.ts";
import { placeAt, quotePlace } from "./syntax.ts";

/** Types are a language that can loop too. Real work takes about a hundredth of this. */
const BACKSTOP_MS = 5000;
const MAX_ERRORS_SHOWN = 5;
const RELATIVE_PATH = /["']\.\.?\//;

export interface Code {
  /** The syntax trees of the student's own files. */
  trees: ts.SourceFile[];
  /** Ready to show: each with its file, line and, for common ones, a plain sentence. */
  typeErrors: string[];
  metBackstop: boolean;
}

const compilers = new Map<Library, Compiler>();

export function prepareCompiler(library = QUICK_LIBRARY): Compiler {
  const compiler = compilers.get(library) ?? new Compiler(library);
  compilers.set(library, compiler);
  return compiler;
}

/** An error is only believed once the full library has confirmed it. */
export function analyse(own: Files, given: Files): Code {
  const { isFinal, ...code } = analyseWith(QUICK_LIBRARY, own, given);
  return isFinal ? code : analyseWith(FULL_LIBRARY, own, given);
}

function analyseWith(library: Library, own: Files, given: Files): Code & { isFinal: boolean } {
  const files = { ...mapTexts(own, disarmDirectives), ...given };
  const roots = Object.keys(files).filter((path) => path.endsWith(".ts"));
  const ready = prepareCompiler(library);
  let trees: ts.SourceFile[] = [];
  // A given file can be wrong only in how it uses the student's.
  const mayBeWrong = (tree: ts.SourceFile): boolean =>
    trees.includes(tree) || RELATIVE_PATH.test(tree.text);

  try {
    return withinTime(BACKSTOP_MS, () => {
      const program = ready.createProgram(files, roots);
      const all = roots.flatMap((path) => program.getSourceFile(ROOT + path) ?? []);
      trees = all.filter(({ fileName }) => fileName.slice(ROOT.length) in own);
      // After a syntax error, the compiler's other complaints are mostly echoes of it.
      const syntactic = all.flatMap((tree) => program.getSyntacticDiagnostics(tree).slice(0, 1));
      const isSyntax = syntactic.length > 0;
      const errors = isSyntax
        ? syntactic
        : all.filter(mayBeWrong).flatMap((tree) => program.getSemanticDiagnostics(tree));
      const isFinal = isSyntax || errors.length === 0;
      return { trees, typeErrors: describeAll(errors, isSyntax), metBackstop: false, isFinal };
    });
  } catch (error) {
    const metBackstop = error instanceof TimeIsUp;
    if (!metBackstop && !(error instanceof RangeError)) throw error;
    compilers.delete(library);
    const cause = metBackstop ? "was stopped by the wall-clock backstop" : "ran out of stack";
    return {
      trees,
      typeErrors: [`The type checker ${cause}: the code is too complex.`],
      metBackstop,
      isFinal: true,
    };
  }
}

function mapTexts(files: Files, change: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

/** A comment may neither switch the checker off nor point it at another file. */
function disarmDirectives(text: string): string {
  return text
    .replace(/@ts-(?=nocheck|ignore|expect-error)/gi, "@ts ")
    .replace(/<(?=reference\s)/gi, " ");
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
  // The library's place on this machine has no business in a report.
  const message = ts
    .flattenDiagnosticMessageText(messageText, "\n")
    .split("\n")[0]
    .replace(/(?<=")[^"]*\/node_modules\//g, "")
    .replaceAll(ROOT, "");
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
