import { inspect } from "node:util";
import { Fault } from "./fault.ts";
import type { Call } from "./plans.ts";
import type { Operation } from "./protocol.ts";

/** What a request is about: a name, or a list of calls. */
export type Subject = string | readonly Call[];

type Send = (operation: Operation, subject: Subject, values: readonly unknown[]) => unknown;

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
    private readonly send: Send,
  ) {}

  /** If the result is a promise, this waits for it. */
  call(name: string, ...values: unknown[]): unknown {
    return this.send("call", name, values);
  }

  /** Makes many calls in one crossing, which is several times faster than one by one. */
  callEach(calls: readonly Call[]): unknown[] {
    // Each array costs the guest more to parse than a call costs to make, so there is only one.
    const allValues: unknown[] = [];
    for (const [, values] of calls) for (const value of values) allValues.push(value);
    try {
      const results = this.send("callEach", calls, allValues) as unknown[];
      return calls.map((_, index) => results[index]);
    } catch (error) {
      const isUncallable = error instanceof Fault && error.message.endsWith("not a function");
      const absent = isUncallable && calls.find(([name]) => !(this.get(name) instanceof Handle));
      throw absent ? this.lacks(absent[0]) : error;
    }
  }

  construct(className: string, ...values: unknown[]): Handle {
    return this.send("construct", className, values) as Handle;
  }

  get(name: string): unknown {
    return this.send("get", name, []);
  }

  /** Like `get`, for a class that a file has to export. */
  getClass(name: string): Handle {
    const value = this.get(name);
    if (value instanceof Handle) return value;
    throw this.lacks(name);
  }

  /** The fault for a member that is not there. */
  lacks(name: string): Fault {
    return this.label.endsWith(".ts")
      ? new Fault("unloadable", `${this.label} does not export ${name}`)
      : new Fault("missing", `${this.label} has no method ${name}`);
  }

  set(name: string, value: unknown): void {
    this.send("set", name, [value]);
  }

  /** A copy of the value as it is now. */
  read(): unknown {
    return this.send("read", "", []);
  }

  [inspect.custom](): string {
    return `[${this.label}]`;
  }
}
