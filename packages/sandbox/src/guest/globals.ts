import { Bytes, TextDecoder, TextEncoder } from "./node/bytes.ts";
import { markLacking } from "./node/lacking.ts";
import { process } from "./node/modules.ts";
import { structuredClone } from "./node/structured-clone.ts";
import { timers } from "./node/timers.ts";
import { FileUrl } from "./node/url.ts";
import { createConsole } from "./output.ts";
import { later } from "./uncaught.ts";

export function supplyGlobals(): void {
  Object.assign(globalThis, {
    console: createConsole(),
    process,
    structuredClone,
    ...timers,
    queueMicrotask: later,
    TextDecoder,
    TextEncoder,
    Buffer: Bytes,
    URL: FileUrl,
    global: globalThis,
  });
  markLacking();
}
