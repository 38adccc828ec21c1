import type { HostServices } from "../protocol.ts";

/** A file gives back what it has declared at its top level, and the classes among that. */
type ModuleFactory = (...parameters: unknown[]) => () => [Record<string, unknown>, (() => void)[]];

interface Host extends HostServices {
  /** By path, the files that were compiled before the program started. */
  compiled: Record<string, ModuleFactory | undefined>;
  compile(path: string): ModuleFactory | undefined;
}

/** The engine leaves this on the global object. It is taken off before any program runs. */
export const host = Reflect.get(globalThis, "host") as Host;
Reflect.deleteProperty(globalThis, "host");
