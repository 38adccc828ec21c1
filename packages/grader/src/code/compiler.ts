import { resolveImport } from "@bingo-kit/sandbox/resolve";
import ts from "typescript";
import type { Files } from "../assignment/assignment.ts";
import type { Library } from "./libraries.ts";

/** The made-up folder that holds a submission. */
export const ROOT = "/workspace/";

const DECLARATIONS = "/library.d.ts";

/**
 * Builds programs from the library's type declarations and a submission's files, and nothing else.
 * The library is parsed once, which is most of what a type check would cost.
 */
export class Compiler {
  private readonly options: ts.CompilerOptions;
  private readonly disk: ts.CompilerHost;
  private readonly library = new Map<string, ts.SourceFile | undefined>();
  private readonly resolutions: ts.ModuleResolutionCache;
  private previous: ts.Program;

  constructor({ options, declarations }: Library) {
    this.options = ts.convertCompilerOptionsFromJson(options, ROOT).options;
    this.disk = ts.createCompilerHost(this.options);
    this.disk.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
    this.resolutions = ts.createModuleResolutionCache(ROOT, (name) => name, this.options);
    this.library.set(
      DECLARATIONS,
      ts.createSourceFile(DECLARATIONS, declarations, ts.ScriptTarget.Latest),
    );
    this.previous = ts.createProgram([DECLARATIONS], this.options, this.hostFor({}, true));
    // Binding the library here keeps it out of any submission's time.
    this.previous.getTypeChecker();
  }

  createProgram(files: Files, roots: readonly string[]): ts.Program {
    const rootNames = [DECLARATIONS, ...roots.map((path) => ROOT + path)];
    return (this.previous = ts.createProgram(
      rootNames,
      this.options,
      this.hostFor(files, false),
      this.previous,
    ));
  }

  private hostFor(files: Files, mayReadDisk: boolean): ts.CompilerHost {
    const paths = Object.keys(files);
    const isSubmitted = (name: string): boolean =>
      name.startsWith(ROOT) && paths.includes(name.slice(ROOT.length));
    const resolveSubmitted = (
      from: string,
      specifier: string,
    ): ts.ResolvedModuleWithFailedLookupLocations => {
      const path = resolveImport(from.slice(ROOT.length), specifier, paths);
      return {
        resolvedModule: path
          ? { resolvedFileName: ROOT + path, extension: ts.Extension.Ts }
          : undefined,
      };
    };

    return {
      ...this.disk,
      getCurrentDirectory: () => ROOT,
      getModuleResolutionCache: () => this.resolutions,
      getSourceFile: (name, language) => {
        if (isSubmitted(name)) {
          // The given files are the same each time, and so are most of a student's between saves.
          const [text, known] = [files[name.slice(ROOT.length)], this.previous.getSourceFile(name)];
          return known?.text === text ? known : ts.createSourceFile(name, text, language, true);
        }
        if (mayReadDisk && !this.library.has(name))
          this.library.set(name, this.disk.getSourceFile(name, language));
        return this.library.get(name);
      },
      resolveModuleNameLiterals: (literals, from) =>
        literals.map(({ text }) =>
          isSubmitted(from)
            ? resolveSubmitted(from, text)
            : ts.resolveModuleName(text, from, this.options, this.disk, this.resolutions),
        ),
    };
  }
}
