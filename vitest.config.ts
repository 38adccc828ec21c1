import { defineConfig } from "vitest/config";

// Tests start real processes and workers. The limit is for hangs, and measures nothing.
const TIMEOUT_MS = 400_000;

export default defineConfig({
  test: { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS },
});
