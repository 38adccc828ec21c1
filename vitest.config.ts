import { configDefaults, defineConfig } from "vitest/config";

// Tests start real processes and workers. The limit is for hangs, and measures nothing.
const TIMEOUT_MS = 400_000;
// Only a `test` script leaves these out, so `npx vitest run FILE` runs a file of either kind.
const LEFT_OUT = process.env.npm_lifecycle_event === "test" ? ["**/*.slow.test.ts"] : [];

export default defineConfig({
  test: {
    exclude: [...configDefaults.exclude, ...LEFT_OUT],
    // Files share the modules that they load. A package whose tests mock one passes --isolate.
    isolate: false,
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
