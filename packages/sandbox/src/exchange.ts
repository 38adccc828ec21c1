import type { Fault } from "./fault.ts";
import type { Handle } from "./handle.ts";
import type { Printed } from "./output/printed.ts";
import type { Command } from "./protocol.ts";

/** One request to a program, as it was made and as it ended. Each leads back to the program's start. */
export interface Exchange {
  previous?: Exchange;
  command: Command<unknown>;
  target?: Handle;
  /** If Math.random was seeded just before it. */
  seed?: [seed: number, firstValues: unknown];
  /** The files that had been provided, and the lines that were typed during it. */
  files: Record<string, string>;
  typed: string[];
  printed?: Printed;
  /** Whether the call gave a promise, of which `result` is the value. */
  wasAwaited?: true;
  result?: unknown;
  fault?: Fault;
}
