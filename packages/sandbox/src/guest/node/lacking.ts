// What Node has and the sandbox does not. The host hears of each use, even if the error is caught.
import { withCause } from "../errors.ts";
import { host } from "../host.ts";

const GLOBALS = [
  "Intl",
  "crypto",
  "fetch",
  "navigator",
  "WebAssembly",
  "Atomics",
  "atob",
  "btoa",
  "AbortController",
  "Blob",
  "Event",
  "EventTarget",
  "URLSearchParams",
];

export function refuse(name: string): never {
  throw withCause(new Error(host.lacks(name)), { kind: "lacking", name });
}

/** A module that holds `members`. Any other member fails when it is used. */
export function partial<Members extends object>(name: string, members: Members): Members {
  const module: Members = new Proxy(members, {
    get(_, key): unknown {
      if (key in members || typeof key === "symbol" || key === "then")
        return Reflect.get(members, key);
      if (key === "__esModule") return true;
      return key === "default" ? module : refuse(`${name}.${key}`);
    },
  });
  return module;
}

export function absentModule(name: string): object {
  const module: object = new Proxy(() => refuse(name), {
    get: (_, key) => key === "__esModule" || (key === "default" ? module : refuse(name)),
  });
  return module;
}

export function markLackingMembers(owner: object, ownerName: string, names: string[]): void {
  for (const name of names)
    Reflect.defineProperty(owner, name, { get: () => refuse(`${ownerName}.${name}`) });
}

export function markLacking(): void {
  for (const name of GLOBALS) {
    Reflect.defineProperty(globalThis, name, { configurable: true, get: () => refuse(name) });
  }
  // Every common locale writes a small whole number in the same way.
  const isSmall = (value: unknown, [, options]: unknown[]): boolean =>
    !options && /^\d{1,3}$/.test(String(value));
  approximate(Number.prototype, "toLocaleString", isSmall);
  approximate(String.prototype, "localeCompare");
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"])
    approximate(Date.prototype, name);
}

/** QuickJS has these methods, but no locales. They go on working, as the result may not matter. */
function approximate(
  owner: object,
  name: string,
  isExact?: (value: unknown, values: unknown[]) => boolean,
): void {
  const builtIn = Reflect.get(owner, name) as () => unknown;
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]): unknown {
    if (!isExact?.(this, values)) host.lacks(name);
    return Reflect.apply(builtIn, this, values) as unknown;
  });
}
