import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { dropTopLevelCalls, instrument } from "./transforms.ts";

export interface SourceFile {
  /** Relative to the program's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** Top-level calls of this function are left out, so that loading the file does not run it. */
  readonly entryFunction?: string;
}

export interface Compiled {
  code: string;
  droppedLines: number[];
  syntaxError?: { line: number; message: string };
  map?: TraceMap;
}

/** The inner function lets a file declare a `__dirname` of its own. */
const OPENING =
  "(function (exports, require, module, __filename, __dirname, __meta, __loopTurned) { return function () {\n";
const CLOSING = "\n}; })";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.CommonJS,
  removeComments: true,
};

const cache = new WeakMap<SourceFile, Compiled>();

export function compile(file: SourceFile): Compiled {
  const compiled = cache.get(file) ?? compileAnew(file);
  cache.set(file, compiled);
  return compiled;
}

/** The source line behind a position in the compiled code. Few files need a map, so it is made here. */
export function originalLine(file: SourceFile, line: number, column: number): number | undefined {
  if (line < 2) return undefined;
  const position = { line: line - 1, column: Math.max(column - 1, 0) };
  const map = (compile(file).map ??= new TraceMap(
    transpile(file, { ...OPTIONS, sourceMap: true }, []).sourceMapText ?? "",
  ));
  return (
    originalPositionFor(map, position).line ??
    originalPositionFor(map, { ...position, bias: -1 }).line ??
    undefined
  );
}

function compileAnew(file: SourceFile): Compiled {
  const droppedLines: number[] = [];
  try {
    const { outputText, diagnostics = [] } = transpile(file, OPTIONS, droppedLines);
    const [syntaxError] = diagnostics.map(({ file: tree, start = 0, messageText }) => ({
      line: (tree?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
      message: ts.flattenDiagnosticMessageText(messageText, " "),
    }));
    return { code: OPENING + outputText + CLOSING, droppedLines, syntaxError };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return {
      code: "",
      droppedLines,
      syntaxError: { line: 1, message: "The code is nested too deeply." },
    };
  }
}

function transpile(
  { path, text, entryFunction }: SourceFile,
  compilerOptions: ts.CompilerOptions,
  droppedLines: number[],
): ts.TranspileOutput {
  const drop = entryFunction
    ? [dropTopLevelCalls(entryFunction, (line) => droppedLines.push(line))]
    : [];
  return ts.transpileModule(text, {
    fileName: path,
    compilerOptions,
    reportDiagnostics: true,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    transformers: { before: [...drop, instrument] },
  });
}
