import { Bytes, TextDecoder, TextEncoder } from "./node/bytes.ts";
import { markLacking } from "./node/lacking.ts";
import { process } from "./node/modules.ts";
import { timers } from "./node/timers.ts";
import { FileUrl } from "./node/url.ts";
import { createConsole } from "./output.ts";
import { later } from "./uncaught.ts";

function structuredClone(value: unknown): unknown {
  const copies = new Map<object, object>();
  function clone(item: unknown): unknown {
    if (typeof item === "function") throw new Error("A function could not be cloned.");
    if (typeof item !== "object" || item === null) return item;
    if (copies.has(item)) return copies.get(item);
    if (item instanceof Date) return new Date(item);
    if (item instanceof Set) return new Set(clone([...item]) as unknown[]);
    if (item instanceof Map) return new Map(clone([...item]) as [unknown, unknown][]);
    const copy = Array.isArray(item) ? [] : {};
    copies.set(item, copy);
    for (const [key, child] of Object.entries(item)) Reflect.set(copy, key, clone(child));
    return copy;
  }
  return clone(value);
}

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
