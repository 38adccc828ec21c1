// Bundles the current package into its dist/ folder: the named entry points for Node, and those
// after --page for a browser.
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import root from "../package.json" with { type: "json" };

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { page: { type: "string", multiple: true, default: [] } },
});
const shared = {
  outdir: "dist",
  entryNames: "[name]",
  bundle: true,
  minify: true,
  logLevel: "warning",
} as const;

rmSync("dist", { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: positionals,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // These hold native code or data files, so they are installed rather than inlined.
  external: Object.keys(root.dependencies),
  alias: { typescript: "../grader/src/code/cached-typescript.ts" },
  // Inlined CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: `import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);
const __filename = import.meta.filename;`,
  },
});
// The side-by-side page shows the designs' class names, so those have to outlive minifying.
await build({ ...shared, entryPoints: values.page, keepNames: true });
