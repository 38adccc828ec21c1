import { Bytes, TextDecoder, TextEncoder } from "./node/bytes.ts";
import { markLacking } from "./node/lacking.ts";
import { process } from "./node/modules.ts";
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

const timers = new Set<unknown>();
let timersSet = 0;

/** A pause is skipped: the callback runs once the current code has finished. */
function setTimeout(callback: () => void): number {
  const id = ++timersSet;
  timers.add(id);
  later(() => timers.delete(id) && callback());
  return id;
}

function clearTimeout(id: unknown): void {
  timers.delete(id);
}

export function supplyGlobals(): void {
  Object.assign(globalThis, {
    console: createConsole(),
    process,
    structuredClone,
    setTimeout,
    setImmediate: setTimeout,
    clearTimeout,
    clearImmediate: clearTimeout,
    queueMicrotask: setTimeout,
    TextDecoder,
    TextEncoder,
    Buffer: Bytes,
    URL: FileUrl,
    global: globalThis,
  });
  markLacking();
}
