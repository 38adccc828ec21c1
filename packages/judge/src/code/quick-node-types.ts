// The part of Node's type declarations that beginners use.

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
