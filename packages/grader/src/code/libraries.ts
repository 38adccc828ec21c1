import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { STUDENT_COMPILER_OPTIONS } from "./student-options.ts";

/** The type declarations that a submission is checked against. */
export interface Library {
  options: object;
  declarations: string;
}

const load = createRequire(import.meta.url);
const nodeTypes = load.resolve("@types/node/package.json");

/** What a student's editor uses. Reading it takes most of a second. */
export const FULL_LIBRARY: Library = {
  options: {
    ...STUDENT_COMPILER_OPTIONS,
    typeRoots: [posix.join(nodeTypes.replaceAll("\\", "/"), "../..")],
  },
  declarations: "",
};

/** A test has the compiler confirm that each of these promises no more than Node's own. */
export const QUICK_NODE_TYPES = `
  type $Print = (...values: unknown[]) => void;
  interface $Bytes extends Uint8Array { toString(encoding?: "utf8" | "utf-8"): string }
  declare var console: { log: $Print; info: $Print; warn: $Print; error: $Print; table(rows: unknown): void };
  declare var process: { argv: string[]; cwd(): string; stdout: { write(text: string): boolean }; exit(code?: number): never };
  declare var Buffer: { alloc(size: number): $Bytes; from(bytes: number[]): $Bytes };
  declare var __dirname: string;
  declare var structuredClone: <T>(value: T) => T;
  declare var setTimeout: (action: (nothing: void) => void, milliseconds: number) => unknown;
  declare namespace NodeJS { interface ErrnoException extends Error { code?: string } }
  declare module "fs" {
    function readFileSync(path: string, encoding: "utf8" | "utf-8" | { encoding: "utf8" | "utf-8" }): string;
    function readFileSync(path: string): $Bytes;
    function readSync(descriptor: number, buffer: $Bytes): number;
    function existsSync(path: string): boolean;
  }
  declare module "node:fs" { export * from "fs" }
  declare module "path" { function join(...parts: string[]): string; function resolve(...parts: string[]): string }
  declare module "node:path" { export * from "path" }
  declare module "node:tty" { function isatty(descriptor: number): boolean }`;

const QUICK_LANGUAGE_TYPES = [
  ...["es5", "es2015.core", "es2015.collection", "es2015.iterable", "es2015.promise"],
  ...["es2015.symbol", "es2015.symbol.wellknown", "es2016.array.include", "es2017.object"],
  ...["es2017.string", "es2017.sharedmemory", "es2019.array", "es2019.string", "es2021.string"],
  ...["es2022.array", "es2023.array"],
];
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
export const QUICK_LIBRARY: Library = {
  options: { ...STUDENT_COMPILER_OPTIONS, types: [], lib: undefined, noLib: true },
  declarations: QUICK_LANGUAGE_TYPES.map(readLanguageTypes).join("") + QUICK_NODE_TYPES,
};
