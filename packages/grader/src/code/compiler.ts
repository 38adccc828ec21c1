import { createRequire } from "node:module";
import { posix } from "node:path";
import { resolveImport } from "@bingo-kit/sandbox/resolve";
import ts from "typescript";
import type { Files } from "../assignment/assignment.ts";
import { STUDENT_COMPILER_OPTIONS } from "./student-options.ts";

/** The made-up folder that holds a submission. */
export const ROOT = "/workspace/";

const folderOf = (file: string): string => posix.dirname(file.replaceAll("\\", "/"));
const nodeTypes = folderOf(createRequire(import.meta.url).resolve("@types/node/package.json"));

const options: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, ROOT).options,
  typeRoots: [posix.dirname(nodeTypes)],
};

/**
 * Builds programs from the library's type declarations and a submission's files, and nothing else.
 * The library is parsed once, which is most of what a type check would cost.
 */
export class Compiler {
  private readonly disk = ts.createCompilerHost(options);
  private readonly library = new Map<string, ts.SourceFile | undefined>();
  private readonly resolutions = ts.createModuleResolutionCache(ROOT, (name) => name, options);
  private previous: ts.Program;

  constructor() {
    this.disk.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
    this.previous = ts.createProgram(
      [`${ROOT}empty.ts`],
      options,
      this.hostFor({ "empty.ts": "" }, true),
    );
    // Binding the library here keeps it out of any submission's time.
    this.previous.getTypeChecker();
  }

  createProgram(files: Files, roots: readonly string[]): ts.Program {
    const rootNames = roots.map((path) => ROOT + path);
    return (this.previous = ts.createProgram(
      rootNames,
      options,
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
        if (isSubmitted(name))
          return ts.createSourceFile(name, files[name.slice(ROOT.length)], language, true);
        if (mayReadDisk) this.library.set(name, this.disk.getSourceFile(name, language));
        return this.library.get(name);
      },
      resolveModuleNameLiterals: (literals, from) =>
        literals.map(({ text }) =>
          isSubmitted(from)
            ? resolveSubmitted(from, text)
            : ts.resolveModuleName(text, from, options, this.disk, this.resolutions),
        ),
    };
  }
}
