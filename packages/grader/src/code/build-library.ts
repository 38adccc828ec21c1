// Run by the build: writes the type library, so that grading reads one file and no folder.
import { createRequire } from "node:module";
import { posix } from "node:path";
import { STUDENT_COMPILER_OPTIONS, type Files } from "@bingo-kit/assignment";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import ts from "typescript";
import type { Library } from "./library.ts";

const load = createRequire(import.meta.url);

const DOCUMENTATION = /^ *\/\*\*[^]*?\*\/\n?/gm;

/** Every file that the compiler reads for an empty program with the students' options. */
function collectLibrary(): Library {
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

writeFileAtomically("dist/library.json", JSON.stringify(collectLibrary()));
