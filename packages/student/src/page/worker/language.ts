// What the editor knows of the code: its problems, what may come next, and its types.
import { sourceFiles, type Files } from "@bingo-kit/assignment";
import { analyse, fullLibrary, LANGUAGE_FOLDER } from "@bingo-kit/grader/editing";
import { ROOT } from "@bingo-kit/sandbox";
import ts from "typescript";

interface LineProblem {
  line: number;
  message: string;
  /** The right line, if it can be written out. */
  write?: string;
}

let current: Files = {};
let service: ts.LanguageService | undefined;

/** From the checker itself, so that the editor and the report never disagree. */
export function problemsIn(own: Files, given: Files, path: string): LineProblem[] {
  return analyse(sourceFiles(own), sourceFiles(given))
    .problems.filter(({ place }) => place.path === path)
    .map(({ place, message, advice }) => ({
      line: place.line,
      message: advice ? `${message}\n${advice.say}` : message,
      write: advice?.write,
    }));
}

export function completionsAt(
  files: Files,
  path: string,
  position: number,
): Pick<ts.CompletionEntry, "name" | "kind" | "sortText">[] {
  const found = serviceFor(files).getCompletionsAtPosition(`${ROOT}/${path}`, position, {});
  return (found?.entries ?? [])
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText }) => ({ name, kind, sortText }));
}

export function typeAt(
  files: Files,
  path: string,
  position: number,
): (ts.TextSpan & { type: string; comment: string }) | undefined {
  const info = serviceFor(files).getQuickInfoAtPosition(`${ROOT}/${path}`, position);
  return (
    info && {
      ...info.textSpan,
      type: ts.displayPartsToString(info.displayParts),
      comment: ts.displayPartsToString(info.documentation),
    }
  );
}

function serviceFor(files: Files): ts.LanguageService {
  const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
  current = Object.fromEntries(code.map(([path, text]) => [`${ROOT}/${path}`, text]));
  return (service ??= createService());
}

function createService(): ts.LanguageService {
  const library = fullLibrary();
  const { options } = ts.convertCompilerOptionsFromJson(library.options, ROOT);
  const read = (name: string): string | undefined =>
    name in current ? current[name] : library.files[name];
  return ts.createLanguageService({
    getCompilationSettings: () => options,
    getCurrentDirectory: () => ROOT,
    getDefaultLibFileName: () => `${LANGUAGE_FOLDER}/lib.d.ts`,
    getScriptFileNames: () => [...library.roots, ...Object.keys(current)],
    // A version only has to change when the text does.
    getScriptVersion: (name) => current[name] ?? "",
    getScriptSnapshot(name) {
      const text = read(name);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    readFile: read,
    fileExists: (name) => read(name) !== undefined,
  });
}
