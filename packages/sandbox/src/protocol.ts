// What crosses between the host (Node) and the guest (QuickJS). All of it travels as JSON.

/** The folder in which the guest believes that its files are. */
export const ROOT = "/workspace";

export type Operation =
  | "load"
  | "call"
  | "callEach"
  | "construct"
  | "get"
  | "set"
  | "store"
  | "read"
  | "settle"
  | "takeOutput";

/** A new seed rides along with the next request, which saves it a crossing of its own. */
export type Request = [
  operation: Operation,
  target: number,
  name: string,
  values: Wire[],
  seed?: Wire[],
];

export type Reply =
  | [status: "ok", value: Wire]
  | [status: "pending"]
  | [status: "missing", name: string]
  | [status: "threw", description: string, stack: string];

/** JSON, with a tag for whatever JSON would lose. */
export type Wire = null | boolean | number | string | Wire[] | Tagged;

export type Tagged =
  | { $: "undefined" | "hole" }
  | { $: "number" | "bigint" | "function" | "date" | "opaque"; text: string }
  | { $: "handle"; id: number; text: string }
  | { $: "object"; text: string; entries: [string, Wire][] }
  | { $: "Map" | "Set"; entries: [Wire, Wire][] }
  /** An array or object that came earlier in the same message, by its order of appearance. */
  | { $: "again"; id: number };

export type StopReason = "steps" | "random" | "output" | "exit";

/** All that the guest can ask of the host. */
export interface HostServices {
  stop(reason: StopReason, stack: string): void;
  loopTurned(path: string, line: number, turns: number): void;
  resolve(from: string, specifier: string): string | undefined;
  readFile(path: string): string | undefined;
  readInput(): string | undefined;
  /** Runs one of Node's pure functions, such as "path.join", on encoded arguments. */
  borrow(name: string, encodedArguments: string): string;
}
