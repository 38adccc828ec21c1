// Run by the build: writes the type library, so that grading reads one file and no folder.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { writeFileAtomically } from "@bingo-kit/files";
import ts from "typescript";
import type { Files } from "../assignment.ts";
import { STUDENT_COMPILER_OPTIONS } from "../student-options.ts";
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

// A workspace gets every file in dist/, so none may be left from an earlier build.
rmSync("dist", { recursive: true, force: true });
writeFileAtomically("dist/library.json", JSON.stringify(collectLibrary()));
