// Run by the build: writes the two type libraries, so that grading reads one file and no folder.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { writeFileAtomically } from "@bingo-kit/files";
import ts from "typescript";
import type { Files } from "../assignment.ts";
import { STUDENT_COMPILER_OPTIONS } from "../student-options.ts";
import { Compiler } from "./compiler.ts";
import type { Library } from "./library.ts";
import { QUICK_NODE_TYPES } from "./quick-node-types.ts";

const load = createRequire(import.meta.url);

const DOCUMENTATION = /^ *\/\*\*[^]*?\*\/\n?/gm;
const QUICK_LANGUAGE_TYPES = [
  ...["es5", "es2015.core", "es2015.collection", "es2015.iterable", "es2015.promise"],
  ...["es2015.symbol", "es2015.symbol.wellknown", "es2016.array.include", "es2017.object"],
  ...["es2017.string", "es2017.sharedmemory", "es2019.array", "es2019.string", "es2021.string"],
  ...["es2022.array", "es2023.array"],
];
const BASIC_TYPES = ["Array", "String", "Number", "Boolean", "Object"];
const COMMENT = /\/\*[^]*?\*\/|^\/\/\/.*/gm;
/** These are half of the language's declarations, and nothing else refers to them. */
const BINARY_DATA =
  /^(interface|declare var) (Atomics|DataView|Uint8Clamped|(Int|Float)\d|Uint[13])(.*;$|[^]*?^})/gm;

function readLanguageTypes(name: string): string {
  const text = readFileSync(load.resolve(`typescript/lib/lib.${name}.d.ts`), "utf8");
  return text.replace(COMMENT, "").replace(BINARY_DATA, "");
}

/**
 * The part of the full library that beginners use. Code that passes here gets no second look. It
 * is one file, so that its interfaces are merged once, and not for each submission.
 */
function quickLibrary(full: Library): Library {
  const words = new Set(
    Object.values(full.files)
      .join()
      .match(/[\w$]+/g),
  );
  const declarations = QUICK_LANGUAGE_TYPES.map(readLanguageTypes).join("") + QUICK_NODE_TYPES;
  return {
    options: { ...STUDENT_COMPILER_OPTIONS, types: [], lib: undefined, noLib: true },
    files: { "/quick.d.ts": declarations },
    roots: ["/quick.d.ts"],
    fullWords: ` ${[...words].join(" ")} `,
    basicWords: ` ${basicNamesIn(full).join(" ")} `,
  };
}

function basicNamesIn(library: Library): string[] {
  const tree = ts.createSourceFile("/empty.ts", "", ts.ScriptTarget.Latest);
  const checker = new Compiler(library).createProgram([tree]).getTypeChecker();
  const globals = checker.getSymbolsInScope(tree, ts.SymbolFlags.All);
  const members = globals
    .filter(({ name }) => BASIC_TYPES.includes(name))
    .flatMap((symbol) => checker.getDeclaredTypeOfSymbol(symbol).getProperties());
  return [...globals, ...members].map(({ name }) => name);
}

/** Every file that the compiler reads for an empty program with the students' options. */
function fullLibrary(): Library {
  const types = posix.join(load.resolve("@types/node/package.json").replaceAll("\\", "/"), "../..");
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...STUDENT_COMPILER_OPTIONS, typeRoots: [types] },
    types,
  );
  const files: Files = {};
  const disk = ts.createCompilerHost(options);
  disk.readFile = (path) => {
    const text = ts.sys.readFile(path);
    const [inside] = /\/node_modules\/(?!.*\/node_modules\/).*/.exec(path) ?? [];
    if (inside && text) files[inside] = text.replace(DOCUMENTATION, "");
    return text;
  };
  ts.createProgram([`${types}/node/index.d.ts`], options, disk);
  return {
    options: { ...STUDENT_COMPILER_OPTIONS, typeRoots: ["/node_modules/@types"] },
    files,
    roots: ["/node_modules/@types/node/index.d.ts"],
  };
}

const full = fullLibrary();
writeFileAtomically("dist/quick.json", JSON.stringify(quickLibrary(full)));
writeFileAtomically("dist/full.json", JSON.stringify(full));
