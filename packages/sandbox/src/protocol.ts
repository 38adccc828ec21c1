// What crosses between the host and the guest (QuickJS). All of it travels as JSON.

/** The folder in which the guest finds its files. */
export const ROOT = "/workspace";

/** The file that `npm start` runs. */
export const MAIN_FILE = "src/main.ts";

export type Command<Value> = { values: readonly Value[] } &
  /** The main file is waited for to its end, whatever it exports. */
  (
    | { operation: "load"; name: string; isMain?: boolean }
    | { operation: "call"; name: string; keepsResult?: true }
    | { operation: "construct" | "get" | "set"; name: string }
    /** A kindness is passed over when the program is run as written. */
    | { operation: "replace"; name: string; isKindness?: true; getsHandles?: boolean }
    /** Each value is the list of one call's arguments. */
    | { operation: "callEach"; names: string[] }
    | { operation: "store" | "read" | "settle" | "turn" }
  );

/** A grade takes hundreds of requests, so each leaves out what does not apply to it. */
export type Request = Command<Wire> & {
  /** The id of a handle. */
  target?: number;
  startsCall?: true;
  /** A new seed and the first values. Riding along saves it a crossing of its own. */
  seed?: Wire[];
  /** Values without tags need no decoding, which is slow in the guest. */
  hasTags?: true;
  /** Otherwise prints wait, and cross together. */
  printsAtOnce?: true;
};

/** What has the name of a method that is missing. */
export type Namesake = "field" | "getter" | "static" | "instance";

export type Reply =
  | [status: "ok", value: Wire]
  | [status: "pending"]
  | [status: "missing", name: string, namesake: Namesake | ""]
  | [status: "exhausted", what: "memory" | "stack", stack: string]
  | [status: "frozen", name: string]
  | [status: "threw", thrown: Thrown];

/** The prints that were still held ride along, which saves them a crossing of their own. */
export type Answer = [reply: Reply, prints: string[]];

export interface Thrown {
  /** Such as "Error: too much". */
  text: string;
  stack: string;
  /** Only an Error has one. */
  name?: string;
  cause?: Cause;
}

/** Why the sandbox threw an error into the program. */
export type Cause =
  | { kind: "lacking"; name: string }
  | { kind: "no-item"; list: string; index: number; length: number };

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

/** `write` and `line` come with finished text, and the others with encoded values. */
export type ConsoleMethod =
  | "error"
  | "write"
  | "line"
  | "log"
  | "dir"
  | "table"
  | "count"
  | "countReset"
  | "group"
  | "groupEnd";

/** Something that is there, but not quite under the name that was asked for. */
export interface NearName {
  /** `case` stands for any slip of spelling. */
  kind: "case" | "default" | "unexported";
  wanted: string;
  found: string;
  asker: "host" | "program";
  /** Whether it belongs to a class or an object, rather than to a file. */
  isMember: boolean;
}

/** A way in which a run differed from one on Node. */
export type Remark =
  NearName | { kind: "lacking"; name: string } | { kind: "stand-in"; name: string };

/** All that the guest can ask of the host. Only text crosses. */
export interface HostServices {
  stop(reason: StopReason, stack: string): void;
  /** Gives some text if the program is to stop. */
  loopTurned(path: string, line: string, turns: string): string | undefined;
  /** Gives the number by which this program's limits are multiplied. */
  limitsRaisedBy(): string;
  /** From now on, a call is followed by turns of the event loop. */
  needTurns(): void;
  resolve(from: string, specifier: string): string | undefined;
  readFile(path: string): string | undefined;
  readInput(): string | undefined;
  /** Takes a JSON list in which each print is two items: a `ConsoleMethod` and its text. */
  print(printsJson: string): void;
  /** Runs one of Node's pure functions, such as "path.join". */
  callNode(name: string, encodedValues: string): string;
  callStandIn(id: string, encodedValues: string): string | undefined;
  /** Of a JSON list of names, those that may be taken for `wanted`. */
  namesNear(wanted: string, namesJson: string): string;
  tookNearName(json: string): void;
  /** Gives the message for something that only Node has. */
  lacks(name: string): string;
  /** Gives some text if the program must do without a module that the sandbox has. */
  isWithheld(name: string): string | undefined;
  uncaught(thrownJson: string): void;
}

export const SERVICES = [
  "stop",
  "loopTurned",
  "limitsRaisedBy",
  "needTurns",
  "resolve",
  "readFile",
  "readInput",
  "print",
  "callNode",
  "callStandIn",
  "namesNear",
  "tookNearName",
  "lacks",
  "isWithheld",
  "uncaught",
] as const;
