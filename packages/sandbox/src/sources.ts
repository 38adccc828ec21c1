import { compile, originalLine, type Compiled, type SourceFile } from "./compile.ts";
import type { Scripts } from "./engine.ts";
import { Fault, type Place } from "./fault.ts";
import { resolveImport } from "./resolve.ts";
import { placeOf } from "./syntax.ts";

const MAX_FRAMES = 20;
const MAX_PLACES = 4;
/** QuickJS writes "at name (path:line:column)", or for a syntax error "at path:line:column". */
const FRAME = /^\s*at (?:[^(]*\()?(.+):(\d+):(\d+)\)?$/;

/** A program's files: their text, their compiled code, and the way back from one to the other. */
export class Sources {
  private readonly compiled: ReadonlyMap<string, Compiled>;
  /** A grade starts its program about a hundred times, and each start imports the same files. */
  private readonly imports = new Map<string, string | undefined>();

  constructor(private readonly files: readonly SourceFile[]) {
    const code = files.filter(({ path }) => path.endsWith(".ts"));
    this.compiled = new Map(code.map((file) => [file.path, compile(file)]));
  }

  get scripts(): Scripts {
    return new Map(Array.from(this.compiled, ([path, { code }]) => [path, code]));
  }

  /** The top-level statements that were left out. */
  get droppedCalls(): Place[] {
    return [...this.compiled.values()].flatMap(({ dropped }) => dropped.map(placeOf));
  }

  find(path: string): SourceFile | undefined {
    return this.files.find((file) => file.path === path);
  }

  resolve(from: string, specifier: string): string {
    const key = `${from}\n${specifier}`;
    const path = this.imports.get(key) ?? resolveImport(from, specifier, [...this.compiled.keys()]);
    this.imports.set(key, path);
    if (path) return path;
    throw new Fault(
      "unloadable",
      `${from} imports "${specifier}", which is not among the program's .ts files`,
    ).with({ phase: "load", absent: { name: specifier, from } });
  }

  codeFor(path: string): string {
    const compiled = this.compiled.get(path);
    if (!compiled)
      throw new Fault("unloadable", `${path} is missing`).with({
        phase: "load",
        absent: { name: path },
      });
    const { code, syntaxError } = compiled;
    if (!syntaxError) return code;
    throw syntaxFault(path, syntaxError.message, this.place(path, syntaxError.line));
  }

  /** A list of one place, or an empty list if there is no such line. */
  place(path: string, line: number | undefined): Place[] {
    const text =
      line &&
      this.find(path)
        ?.text.split("\n")
        .at(line - 1);
    return line && typeof text === "string" ? [{ path, line, text: text.trim() }] : [];
  }

  placesIn(stack: string): Place[] {
    const frames = new Set(stack.split("\n", MAX_FRAMES));
    return [...frames].flatMap((frame) => this.placeOfFrame(frame)).slice(0, MAX_PLACES);
  }

  private placeOfFrame(frame: string): Place[] {
    const [, path = "", line, column] = FRAME.exec(frame.slice(0, 500)) ?? [];
    const compiled = this.compiled.get(path);
    return compiled ? this.place(path, originalLine(compiled, Number(line), Number(column))) : [];
  }
}

export function syntaxFault(path: string, message: string, places: Place[]): Fault {
  const fault = new Fault("unloadable", `${path} has a syntax error: ${message}`, () => places);
  return fault.with({ phase: "load", syntaxErrorIn: path });
}
