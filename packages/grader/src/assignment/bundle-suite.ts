import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, messageOf, packageFile } from "@bingo-kit/io";
import { build, type Plugin } from "esbuild";

/** An assignment may lie anywhere, so the kit's packages come from the kit, not from node_modules. */
const kitPackages: Plugin = {
  name: "kit-packages",
  setup(bundler) {
    // The worker supplies this one, so that it shares its error classes with the checks.
    bundler.onResolve({ filter: /^@bingo-kit\/grader\/checks$/ }, () => ({ external: true }));
    bundler.onResolve({ filter: /^@bingo-kit\// }, ({ path }) => {
      const shipped = packageFile(`${path.replace("@bingo-kit/", "")}/dist/index.js`);
      return existsSync(shipped) ? { path: shipped } : undefined;
    });
  },
};

/** With `publicOnly`, the hidden file is never opened, so nothing of it can reach a student. */
export async function bundleSuite(folder: string, publicOnly: boolean): Promise<string> {
  const tests = resolve(folder, "tests");
  const withHidden = !publicOnly && existsSync(join(tests, "hidden.ts"));
  const contents = [
    'export { default as publicChecks } from "./public.ts";',
    withHidden
      ? 'export { default as hiddenChecks } from "./hidden.ts";'
      : "export const hiddenChecks = [];",
  ].join("\n");

  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: tests },
      bundle: true,
      format: "cjs",
      target: "node20",
      minify: true,
      write: false,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [kitPackages],
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new InputError(`${tests}: ${messageOf(error)}`);
  }
}
