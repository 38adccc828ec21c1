import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { errorCode, packageFile } from "@bingo-kit/files";
import { TimeIsUp, type Host } from "./host.ts";

export const host: Host = {
  readWasm: () =>
    readFileSync(
      createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
    ),
  readGuestCode: () => readFileSync(packageFile("sandbox/dist/guest.js"), "utf8"),
  stackBytes: 256 * 1024,

  withinTime<Result>(milliseconds: number, action: () => Result): Result {
    try {
      const options = { timeout: Math.ceil(milliseconds), displayErrors: false };
      return runInNewContext("action()", { action }, options) as Result;
    } catch (error) {
      throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new TimeIsUp() : error;
    }
  },
};
