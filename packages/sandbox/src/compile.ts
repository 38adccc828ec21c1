import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { declarationsOf } from "./declarations.ts";
import { ROOT } from "./protocol.ts";
import { replaceable } from "./replaceable.ts";
import { instrument } from "./transforms.ts";

export interface SourceFile {
  /** Relative to the program's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  readonly leaveOut?: LeaveOut;
}

/** Chooses statements that are not to run. The checker can only resolve names. */
export type LeaveOut = (tree: ts.SourceFile, getChecker: () => ts.TypeChecker) => ts.Statement[];

export interface Compiled {
  /** Without what was left out. Undefined if the code is nested too deeply to parse. */
  tree?: ts.SourceFile;
  /** JavaScript for a function that runs the file. Empty after a syntax error. */
  code: string;
  /** Made when it is first asked for, as most programs never need a line found. */
  sourceMap?: () => TraceMap;
  /** The statements that were left out, in their order. */
  dropped: ts.Statement[];
  syntaxError?: { line: number; message: string };
}

/** The inner function lets a file declare a `__dirname` of its own. */
const OPENING =
  "(function (exports, require, module, __filename, __dirname, __meta, __loopTurned, __noItem, __unawaited, __noteVariable, __setLength) { return function () {\n";
const CLOSING = "\n}; })";

const PARSING = {
  languageVersion: ts.ScriptTarget.ES2023,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
};

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.CommonJS,
  removeComments: true,
  // Each file is translated on its own, and its types are not looked at.
  isolatedModules: true,
  noCheck: true,
  noLib: true,
  noResolve: true,
  types: [],
};

const cache = new WeakMap<SourceFile, Compiled>();

/** Parses a file once. Whoever checks its types takes the tree from here. */
export function compile(file: SourceFile): Compiled {
  const compiled = cache.get(file) ?? compileAnew(file);
  cache.set(file, compiled);
  return compiled;
}

/** The source line behind a position in the compiled code. */
export function originalLine(compiled: Compiled, line: number, column: number): number | undefined {
  const map = compiled.sourceMap?.();
  if (!map || line < 2) return undefined;
  const position = { line: line - 1, column: Math.max(column - 1, 0) };
  return (
    originalPositionFor(map, position).line ??
    originalPositionFor(map, { ...position, bias: -1 }).line ??
    undefined
  );
}

function compileAnew(file: SourceFile): Compiled {
  const { path, text } = file;
  let tree: ts.SourceFile | undefined;
  const refused = (line: number, message: string): Compiled => ({
    tree,
    code: "",
    dropped: [],
    syntaxError: { line, message },
  });

  try {
    tree = ts.createSourceFile(`${ROOT}/${path}`, text, PARSING, true);
    const program = programOf(tree);
    const error = program.getSyntacticDiagnostics(tree).at(0);
    if (!error) {
      const chosen = file.leaveOut?.(tree, () => program.getTypeChecker()) ?? [];
      const dropped = [...new Set(chosen)].sort((a, b) => a.pos - b.pos);
      if (dropped.length === 0) return { tree, dropped, ...translate(program, tree) };
      return { ...compileAnew({ path, text: without(dropped, text) }), dropped };
    }
    const { line } = tree.getLineAndCharacterOfPosition(error.start);
    return refused(line + 1, ts.flattenDiagnosticMessageText(error.messageText, " "));
  } catch (error) {
    // The emitter also gives up on some nonsense that the parser lets through.
    return refused(
      1,
      error instanceof RangeError
        ? "The code is nested too deeply."
        : "Some of the code is not TypeScript.",
    );
  }
}

function programOf(tree: ts.SourceFile, options = OPTIONS): ts.Program {
  return ts.createProgram([tree.fileName], options, {
    getSourceFile: (name) => (name === tree.fileName ? tree : undefined),
    fileExists: (name) => name === tree.fileName,
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => "",
    getCurrentDirectory: () => ROOT,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  });
}

/** Each becomes a semicolon and spaces, so that all else keeps its line and column. */
function without(statements: readonly ts.Statement[], text: string): string {
  return statements.reduce((rest, statement) => {
    const blank = statement
      .getText()
      .slice(1)
      .replace(/[^\r\n]/g, " ");
    return `${rest.slice(0, statement.getStart())};${blank}${rest.slice(statement.end)}`;
  }, text);
}

function translate(program: ts.Program, tree: ts.SourceFile): Pick<Compiled, "code" | "sourceMap"> {
  const declarations = declarationsOf(tree.isDeclarationFile ? [] : tree.statements);
  let map: TraceMap | undefined;
  return {
    code: `${OPENING}${emit(program, ".js")}\nreturn ${declarations};${CLOSING}`,
    sourceMap: () =>
      (map ??= new TraceMap(emit(programOf(tree, { ...OPTIONS, sourceMap: true }), ".map"))),
  };
}

function emit(program: ts.Program, ending: string): string {
  let wanted = "";
  const keep = (name: string, text: string): void => {
    if (name.endsWith(ending)) wanted = text;
  };
  program.emit(undefined, keep, undefined, false, { before: [instrument, replaceable] });
  return wanted;
}
