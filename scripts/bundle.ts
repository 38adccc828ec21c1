// Bundles the current package into dist/, or the folder after --out: the named entry points for Node, those after
// --commonjs for Node too, and those after --page for a browser.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { browserslist } from "../package.json";

const list = { type: "string", multiple: true, default: [] as string[] } as const;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: "dist" },
    commonjs: list,
    page: list,
    "keep-names": { type: "boolean" },
  },
});

/** esbuild copies TypeScript's 2,000 exports for each file that imports it, so all go through one file. */
const typeScriptOnce: Plugin = {
  name: "typescript-once",
  setup(bundler) {
    bundler.onResolve({ filter: /^typescript$/, namespace: "file" }, ({ path }) => ({
      path,
      namespace: "once",
    }));
    bundler.onLoad({ filter: /./, namespace: "once" }, () => ({
      contents: 'import ts from "typescript"; export default ts;',
      resolveDir: ".",
    }));
  },
};

const shared: BuildOptions = {
  outdir: values.out,
  entryNames: "[name]",
  bundle: true,
  minify: true,
  logLevel: "warning",
};
const forNode: BuildOptions = {
  ...shared,
  platform: "node",
  target: "node20",
  // These are large or hold native code, so they are installed rather than inlined.
  external: ["esbuild", "typescript", "@stryker-mutator/instrumenter"],
};

rmSync(values.out, { recursive: true, force: true });
await build({
  ...forNode,
  entryPoints: positionals,
  splitting: true,
  format: "esm",
  // Inlined CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: `import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);`,
  },
});
// To import TypeScript, an ES module has Node scan all 9 MB of it for names. CommonJS does not.
await build({
  ...forNode,
  entryPoints: values.commonjs,
  plugins: [typeScriptOnce],
  outExtension: { ".js": ".cjs" },
  define: { "import.meta.url": "__filename", "import.meta.dirname": "__dirname" },
});
// The side-by-side page shows the designs' class names. Keeping names slows other code down.
await build({
  ...shared,
  entryPoints: values.page,
  plugins: [typeScriptOnce],
  keepNames: values["keep-names"],
  target: browserslist.map((browser) => browser.replace(" ", "")),
  alias: { "node:path": "path-browserify" },
});
// esbuild leaves light-dark() as it is, which the oldest browsers lack.
if (values.page.some((path) => path.endsWith("style.css"))) {
  const filename = `${values.out}/style.css`;
  const targets = browserslistToTargets(browserslist);
  writeFileSync(
    filename,
    transform({ filename, code: readFileSync(filename), targets, minify: true }).code,
  );
}
