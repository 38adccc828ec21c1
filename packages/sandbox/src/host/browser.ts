import wasm from "@jitl/quickjs-wasmfile-release-sync/wasm" with { type: "bytes" };
import guestCode from "#guest-code" with { type: "text" };
import { BROWSER_STACK_BYTES } from "../limits.ts";
import type { Host } from "./host.ts";

export const host: Host = {
  readWasm: () => wasm,
  readGuestCode: () => guestCode,
  stackBytes: BROWSER_STACK_BYTES,
};
