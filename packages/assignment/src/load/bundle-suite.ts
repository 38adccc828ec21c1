import { existsSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "@bingo-kit/basics";
import { packageFile } from "@bingo-kit/basics/node";
import { build, type Plugin } from "esbuild";
import type { Assignment } from "../assignment.ts";

type SuiteMap = Required<Assignment>["suiteMap"];

interface Bundle {
  code: string;
  /** The full path of every file that went into it. */
  sources: string[];
  /** Where each part of the code came from, without the sources' text. */
  map: SuiteMap;
  usesNode: boolean;
}

/** An assignment may lie anywhere, so the kit's packages come from the kit, not from node_modules. */
const kitPackages: Plugin = {
  name: "kit-packages",
  setup(bundler) {
    // The worker supplies this one, so that it shares its error classes with the checks.
    bundler.onResolve({ filter: /^@bingo-kit\/grader\/checks$/ }, () => ({ external: true }));
    bundler.onResolve({ filter: /^@bingo-kit\// }, ({ path }) => {
      const shipped = packageFile(`${path.replace("@bingo-kit/", "")}/dist/index.js`);
      return existsSync(shipped)
        ? { path: shipped }
        : { errors: [{ text: `checks cannot import ${path}` }] };
    });
  },
};

/** With `publicOnly`, the hidden file is never opened, so nothing of it can reach a student. */
export async function bundleSuite(folder: string, publicOnly: boolean): Promise<Bundle> {
  const tests = join(realpathSync(folder), "tests");
  const contents = [
    'export { default as publicChecks } from "./public.ts";',
    !publicOnly && existsSync(join(tests, "hidden.ts"))
      ? 'export { default as hiddenChecks } from "./hidden.ts";'
      : "export const hiddenChecks = [];",
    existsSync(join(tests, "quiz.ts")) ? 'export { default as smallCalls } from "./quiz.ts";' : "",
    existsSync(join(tests, "advice.ts")) ? 'export { default as adviser } from "./advice.ts";' : "",
  ].join("\n");
  return bundle(contents, tests);
}

async function bundle(contents: string, resolveDir: string): Promise<Bundle> {
  try {
    const { outputFiles, metafile } = await build({
      stdin: { contents, resolveDir },
      bundle: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      // Comments go, and names stay for the message of a check that breaks.
      minifyWhitespace: true,
      minifySyntax: true,
      write: false,
      // Nothing is written. The map names its sources from here.
      outfile: join(resolveDir, "../bundle.js"),
      sourcemap: "external",
      sourcesContent: false,
      metafile: true,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [kitPackages],
    });
    const sources = Object.keys(metafile.inputs).map((path) => resolve(path));
    const [mapFile, codeFile] = outputFiles;
    const map = JSON.parse(mapFile.text) as SuiteMap;
    // A path that leads out of the assignment would differ from one machine to the next.
    const own = map.sources.map((path) => (path?.startsWith("..") ? null : path));
    const usesNode = Object.values(metafile.outputs).some(({ imports }) =>
      imports.some(({ path }) => isBuiltin(path)),
    );
    return {
      code: codeFile.text,
      sources,
      map: { sources: own, mappings: map.mappings },
      usesNode,
    };
  } catch (error) {
    throw new InputError(`${resolveDir}: ${messageOf(error)}`);
  }
}
