// V8 takes a third of a second to compile TypeScript, so the compiled code is kept beside it for
// the next start. Importing this file loads the usual module from the usual place, only sooner.
import { readFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { writeFileAtomically } from "@bingo-kit/basics/node";

const load = createRequire(import.meta.url);
const file = load.resolve("typescript");
const { version } = load("typescript/package.json") as { version: string };
const cacheFile = join(
  file,
  `../../../.cache/bingo-kit/typescript-${version}-${cachedDataVersionTag()}`,
);

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cacheFile);
  } catch {
    return undefined;
  }
}

// The file is all ASCII, and Latin-1 is the quickest way to read that.
const source = `(function (module, require, __filename, __dirname) {${readFileSync(file, "latin1")}\n})`;
const script = new Script(source, { filename: file, cachedData: readCache() });
const compiler = Object.assign(new Module(file), { filename: file, loaded: true });
(script.runInThisContext() as (...values: unknown[]) => void)(compiler, load, file, dirname(file));
load.cache[file] = compiler;
let isCached = script.cachedDataRejected === false;

/** Call this once the compiler has been used, so that the cache holds the functions that ran. */
export function cacheCompiledCode(): void {
  if (isCached) return;
  isCached = true;
  try {
    writeFileAtomically(cacheFile, script.createCachedData());
  } catch {
    // Where the kit is installed read-only, it just starts more slowly.
  }
}
