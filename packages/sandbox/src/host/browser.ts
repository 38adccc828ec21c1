import wasm from "@jitl/quickjs-wasmfile-release-sync/wasm" with { type: "bytes" };
import guestCode from "#guest-code" with { type: "text" };
import type { Host } from "./host.ts";

export const host: Host = {
  readWasm: () => wasm,
  readGuestCode: () => guestCode,
  // A worker in Chromium has room for only about 800 nested calls of the guest's.
  stackBytes: 128 * 1024,
  withinTime() {
    throw new Error("A browser cannot interrupt code. End the worker instead.");
  },
};
