import { demand } from "./demand.ts";
import { Fault } from "./fault.ts";
import type { Command, Namesake } from "./protocol.ts";

export type Call = readonly [name: string, values: readonly unknown[]];

export type StandIn = (...values: never[]) => unknown;

/**
 * A module, class, instance or stored array that stays inside the sandbox.
 *
 * Plain data crosses as a copy, with NaN and undefined kept. An instance or a function comes back
 * as a Handle, and the same one always as the same Handle. Any method may throw a Fault.
 */
export class Handle {
  constructor(
    readonly id: number,
    /** A file's path, or a class's name. */
    readonly label: string,
    private readonly send: (command: Command<unknown>) => unknown,
    readonly kind: "module" | "value" = "value",
  ) {}

  /** If the result is a promise, this waits for it. */
  call(name: string, ...values: unknown[]): unknown {
    return this.send({ operation: "call", name, values });
  }

  /** Like `call`, but the result stays in the sandbox, so that it can be read again later. */
  keep(name: string, ...values: unknown[]): Handle {
    return this.send({ operation: "call", name, values, keepsResult: true }) as Handle;
  }

  /** Makes many calls in one crossing, which is several times faster than one by one. */
  callEach(calls: readonly Call[]): unknown[] {
    demand("callEach", { calls: [calls, "an array"] });
    const results = this.send({
      operation: "callEach",
      names: calls.map(([name]) => name),
      values: calls.map(([, values]) => values),
    }) as unknown[];
    // The guest leaves out what is undefined, which for a list of setters is all of it.
    return calls.map((_, index) => results[index]);
  }

  construct(className: string, ...values: unknown[]): Handle {
    return this.send({ operation: "construct", name: className, values }) as Handle;
  }

  get(name: string): unknown {
    return this.send({ operation: "get", name, values: [] });
  }

  /** Like `get`, for a class that a file has to export. */
  getClass(name: string): Handle {
    const value = this.get(name);
    if (value instanceof Handle) return value;
    throw this.lacks(name);
  }

  /** The fault for a member that is not there. */
  lacks(name: string, namesake?: Namesake): Fault {
    const absent = { name, from: this.label };
    return this.kind === "module"
      ? new Fault("unloadable", `${this.label} does not export ${name}`).with({ absent })
      : new Fault("missing", `${this.label} has no method ${name}`).with({
          absent,
          namesake,
        });
  }

  set(name: string, value: unknown): void {
    this.send({ operation: "set", name, values: [value] });
  }

  /**
   * Puts a function of the host's in a wrong one's place. It is given copies of the arguments. This
   * is a kindness, so it is passed over when the program is run as written.
   */
  replace(name: string, standIn: StandIn): void {
    demand("replace", { standIn: [standIn, "a function"] });
    this.send({ operation: "replace", name, values: [standIn], isKindness: true });
  }

  /**
   * Like `replace`, but never passed over. With `getsHandles`, it is given a handle to each
   * argument, through which it can change the caller's array or object.
   */
  stage(name: string, standIn: StandIn, { getsHandles = false } = {}): void {
    demand("stage", { standIn: [standIn, "a function"] });
    this.send({ operation: "replace", name, values: [standIn], getsHandles });
  }

  /** A copy of the value as it is now. */
  read(): unknown {
    return this.send({ operation: "read", values: [] });
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `[${this.label}]`;
  }
}
