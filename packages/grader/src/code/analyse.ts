import { TimeIsUp, withinTime } from "@bingo-kit/sandbox";
import ts from "typescript";
import type { Files } from "../assignment/assignment.ts";
import { Compiler, ROOT } from "./compiler.ts";
import { plainWordsFor } from "./plain-words.ts";
import { placeAt, quotePlace } from "./syntax.ts";

/** Types are a language that can loop too. Real work takes about a hundredth of this. */
const BACKSTOP_MS = 5000;
const MAX_ERRORS_SHOWN = 5;

export interface Code {
  /** The syntax trees of the student's own files. */
  trees: ts.SourceFile[];
  /** Ready to show: each with its file, line and, for common ones, a plain sentence. */
  typeErrors: string[];
  metBackstop: boolean;
}

let compiler: Compiler | undefined;

export function prepareCompiler(): Compiler {
  return (compiler ??= new Compiler());
}

export function analyse(own: Files, given: Files): Code {
  const files = { ...mapTexts(own, disarmDirectives), ...given };
  const roots = Object.keys(files).filter((path) => path.endsWith(".ts"));
  const ready = prepareCompiler();
  let trees: ts.SourceFile[] = [];

  try {
    return withinTime(BACKSTOP_MS, () => {
      const program = ready.createProgram(files, roots);
      const all = roots.flatMap((path) => program.getSourceFile(ROOT + path) ?? []);
      trees = all.filter(({ fileName }) => fileName.slice(ROOT.length) in own);
      return { trees, typeErrors: errorsIn(program, all), metBackstop: false };
    });
  } catch (error) {
    const metBackstop = error instanceof TimeIsUp;
    if (!metBackstop && !(error instanceof RangeError)) throw error;
    compiler = undefined;
    const cause = metBackstop ? "was stopped by the wall-clock backstop" : "ran out of stack";
    return {
      trees,
      typeErrors: [`The type checker ${cause}: the code is too complex.`],
      metBackstop,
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

function errorsIn(program: ts.Program, trees: ts.SourceFile[]): string[] {
  // After a syntax error, the compiler's other complaints are mostly echoes of it.
  const syntactic = trees.flatMap((tree) => program.getSyntacticDiagnostics(tree).slice(0, 1));
  const errors =
    syntactic.length > 0
      ? syntactic
      : trees.flatMap((tree) => program.getSemanticDiagnostics(tree));
  const shown = errors
    .slice(0, MAX_ERRORS_SHOWN)
    .map((error) => describe(error, syntactic.length > 0));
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
