import { defineConfig } from "vitest/config";

// Tests start real processes and workers. The limit is for hangs, and measures nothing.
const TIMEOUT_MS = 400_000;

export default defineConfig({
  // Files share the modules that they load. A package whose tests mock one passes --isolate.
  test: { isolate: false, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS },
});
