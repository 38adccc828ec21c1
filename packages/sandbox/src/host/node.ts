import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "@bingo-kit/basics/node";
import type { Host } from "./host.ts";

export const host: Host = {
  readWasm: () =>
    readFileSync(
      createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
    ),
  readGuestCode: () => readFileSync(packageFile("sandbox/dist/guest.js"), "utf8"),
  stackBytes: 256 * 1024,
};
