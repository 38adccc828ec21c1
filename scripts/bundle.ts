// Bundles the given entry points of the current package into its dist/ folder.
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import root from "../package.json" with { type: "json" };

const { positionals: entryPoints } = parseArgs({ allowPositionals: true });

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints,
  outdir: "dist",
  entryNames: "[name]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // These hold native code or data files, so they are installed rather than inlined.
  external: Object.keys(root.dependencies),
  // Inlined CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: `import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);
const __filename = import.meta.filename;`,
  },
  logLevel: "warning",
});
