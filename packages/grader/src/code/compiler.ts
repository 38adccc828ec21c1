import { ROOT } from "@bingo-kit/sandbox";
import { resolveImport } from "@bingo-kit/sandbox/resolve";
import ts from "typescript";
import { LANGUAGE_FOLDER, type Library } from "./library.ts";
import { pathOf } from "@bingo-kit/sandbox/syntax";

/**
 * Builds programs from a library's type declarations and a submission's trees, and nothing else.
 * The library is parsed once, which is most of what a type check would cost.
 */
export class Compiler {
  private readonly options: ts.CompilerOptions;
  private readonly libraryTrees = new Map<string, ts.SourceFile>();
  private readonly resolutions: ts.ModuleResolutionCache;

  constructor(private readonly library: Library) {
    this.options = ts.convertCompilerOptionsFromJson(library.options, ROOT).options;
    this.resolutions = ts.createModuleResolutionCache(ROOT, (name) => name, this.options);
  }

  createProgram(trees: readonly ts.SourceFile[]): ts.Program {
    const roots = [...this.library.roots, ...trees.map(({ fileName }) => fileName)];
    return ts.createProgram(roots, this.options, this.hostFor(trees));
  }

  private hostFor(trees: readonly ts.SourceFile[]): ts.CompilerHost {
    const { files } = this.library;
    const submitted = new Map(trees.map((tree) => [tree.fileName, tree]));
    const resolveSubmitted = (
      from: ts.SourceFile,
      specifier: string,
    ): ts.ResolvedModuleWithFailedLookupLocations => {
      const path = resolveImport(pathOf(from), specifier, trees.map(pathOf));
      return {
        resolvedModule: path
          ? { resolvedFileName: `${ROOT}/${path}`, extension: ts.Extension.Ts }
          : undefined,
      };
    };

    const host: ts.CompilerHost = {
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      fileExists: (name) => name in files,
      readFile: (name) => files[name],
      writeFile: () => undefined,
      getCurrentDirectory: () => ROOT,
      getDefaultLibFileName: () => `${LANGUAGE_FOLDER}/lib.d.ts`,
      getCanonicalFileName: (name) => name,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
      getModuleResolutionCache: () => this.resolutions,
      getSourceFile: (name, language) => submitted.get(name) ?? this.libraryTree(name, language),
      resolveModuleNameLiterals: (literals, from, _redirect, _options, tree) =>
        literals.map(({ text }) =>
          submitted.has(from)
            ? resolveSubmitted(tree, text)
            : ts.resolveModuleName(text, from, this.options, host, this.resolutions),
        ),
    };
    return host;
  }

  private libraryTree(
    name: string,
    language: ts.ScriptTarget | ts.CreateSourceFileOptions,
  ): ts.SourceFile | undefined {
    const { files } = this.library;
    if (name in files && !this.libraryTrees.has(name)) {
      this.libraryTrees.set(name, ts.createSourceFile(name, files[name], language));
    }
    return this.libraryTrees.get(name);
  }
}
