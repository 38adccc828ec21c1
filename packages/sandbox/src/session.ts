import { messageOf } from "@bingo-kit/text";
import type { Engine, EngineError } from "./engine.ts";
import { Fault } from "./fault.ts";
import { Handle, type Subject } from "./handle.ts";
import { LIMITS } from "./limits.ts";
import { renderOutput } from "./node-formatting.ts";
import { Plans } from "./plans.ts";
import type { Operation, Reply, Request, Wire } from "./protocol.ts";
import type { Supervisor } from "./supervisor.ts";
import { fromWire, toWire } from "./wire.ts";

/** A check's hold on a program that has just started: nothing is loaded, printed or drawn yet. */
export class Session {
  private handles = new Map<number, Handle>();
  private readonly modules = new Map<string, Handle>();
  private plans = new Plans();
  private unsentSeed: Wire[] | undefined;
  /** Above 0 while a call waits for input, and the check makes calls of its own. */
  private depth = 0;
  /** After a limit, the guest's state cannot be trusted until a restart. */
  private fatalFault: Fault | undefined;
  /** Set when an error tore through the engine itself, which no restart can repair. */
  hasBrokenEngine = false;

  constructor(
    private readonly engine: Engine,
    private readonly supervisor: Supervisor,
    private readonly firstSeed: number,
  ) {
    this.restart();
  }

  /** Starts the program afresh. Earlier handles stop working. */
  restart(): void {
    if (this.hasBrokenEngine && this.fatalFault) throw this.fatalFault;
    this.handles = new Map();
    this.fatalFault = this.supervisor.verdict = undefined;
    this.supervisor.extraFiles.clear();
    this.supervisor.nextInputLine = () => undefined;
    this.modules.clear();
    this.plans = new Plans();
    this.engine.reset(this.supervisor, this.supervisor.sources);
    this.seed(this.firstSeed);
  }

  /** A handle to the exports of a file. */
  load(path: string): Handle {
    const module = this.modules.get(path) ?? (this.request("load", undefined, path, []) as Handle);
    this.modules.set(path, module);
    return module;
  }

  /** Keeps an array or object in the sandbox, so that changes made to it there can be read. */
  store(value: object): Handle {
    return this.request("store", undefined, "", [value]) as Handle;
  }

  /** `Math.random` gives `firstValues`, which may be stored, and then values that depend only on `seed`. */
  seed(seed: number, firstValues: readonly number[] | Handle = []): void {
    this.unsentSeed = [seed, toWire(firstValues)];
    // A call that is waiting for input goes on with no further request.
    if (this.depth > 0) this.store([]);
  }

  /** Adds or replaces a file that the program can read. */
  provideFile(path: string, text: string): void {
    this.supervisor.extraFiles.set(path, text);
  }

  /** `nextLine` runs whenever the program waits for a line. Its undefined ends the input. */
  provideInput(nextLine: () => string | undefined): void {
    this.supervisor.nextInputLine = nextLine;
  }

  /** What the latest call has printed since this was last asked. */
  takeOutput(): string {
    const pieces = this.exchange(["takeOutput", 0, "", []], undefined, false);
    try {
      return renderOutput(pieces as Parameters<typeof renderOutput>[0]);
    } catch (error) {
      throw this.supervisor.explainThrow(`${messageOf(error)}, while printing`, "");
    }
  }

  private request(
    operation: Operation,
    target: Handle | undefined,
    subject: Subject,
    values: readonly unknown[],
  ): unknown {
    // This comes first: it can throw, and then no plan may count as sent.
    const wires = values.map(toWire);
    const name = typeof subject === "string" ? subject : this.plans.textFor(subject);
    const activity = this.depth === 0 ? describeActivity(operation, target, name) : undefined;
    if (activity) this.supervisor.startCall(activity);
    const request: Request = [operation, target?.id ?? 0, name, wires];
    if (this.unsentSeed) request.push(this.unsentSeed);
    this.unsentSeed = undefined;
    const wire = this.exchange(request, target, activity !== undefined);
    return fromWire(wire, (id, label) => this.handleFor(id, operation === "load" ? name : label));
  }

  private handleFor(id: number, label: string): Handle {
    const { handles } = this;
    const handle: Handle =
      handles.get(id) ??
      new Handle(id, label, (operation, subject, values) => {
        if (handles !== this.handles) throw new Error(`${label} is from before a restart.`);
        return this.request(operation, handle, subject, values);
      });
    handles.set(id, handle);
    return handle;
  }

  private exchange(request: Request, target: Handle | undefined, startsCall: boolean): Wire {
    if (this.fatalFault) throw this.fatalFault;
    const reply = this.awaitReply(request, startsCall);
    const { supervisor } = this;
    const { verdict } = supervisor;

    if (verdict && "error" in verdict) this.fail(verdict.error);
    if (verdict) {
      const stack = verdict.stack || (Array.isArray(reply) ? reply[2] : reply.stack);
      this.fail(supervisor.explainEnding(verdict.ending, stack ?? ""));
    }
    if (!Array.isArray(reply)) this.fail(supervisor.explainEnding("memory", reply.stack ?? ""));
    switch (reply[0]) {
      case "ok":
        return reply[1];
      case "pending":
        return this.fail(supervisor.explainEnding("unsettled", ""));
      case "threw":
        return this.fail(supervisor.explainThrow(reply[1], reply[2]));
      case "missing":
        return this.fail(target?.lacks(reply[1]));
    }
  }

  private awaitReply(request: Request, startsCall: boolean): Reply | EngineError {
    this.depth++;
    try {
      const reply = this.send(request, startsCall);
      if (startsCall) this.runPromiseJobs();
      const isPending = Array.isArray(reply) && reply[0] === "pending" && !this.supervisor.verdict;
      return isPending ? this.send(["settle", 0, "", []], false) : reply;
    } catch (error) {
      // QuickJS's own recursion, as in JSON.parse, can use up Node's stack before its own.
      this.hasBrokenEngine = true;
      this.supervisor.stop(error instanceof RangeError ? "stack" : "memory", "");
      return {};
    } finally {
      this.depth--;
    }
  }

  private send(request: Request, startsCall: boolean): Reply | EngineError {
    const text = JSON.stringify(request);
    const reply = this.engine.send(text, startsCall, text.includes("{"));
    return typeof reply === "string" ? (JSON.parse(reply) as Reply) : reply;
  }

  private runPromiseJobs(): void {
    for (let jobs = 1; !this.supervisor.verdict && this.engine.runJob(); jobs++) {
      if (jobs >= LIMITS.promiseJobsPerCall) this.supervisor.stop("steps", "");
    }
  }

  private fail(error: unknown): never {
    if (error instanceof Fault && !["threw", "exit", "missing"].includes(error.kind)) {
      this.fatalFault = error;
    }
    if (this.depth === 0) this.supervisor.verdict = undefined;
    throw error;
  }
}

/** How a message names a request that runs the program's code, and so starts a new call. */
function describeActivity(
  operation: Operation,
  target: Handle | undefined,
  name: string,
): string | undefined {
  if (operation === "load") return `loading ${name}`;
  if (operation === "construct") return `new ${name}`;
  if (operation === "callEach") return `a method of ${target?.label ?? ""}`;
  return operation === "call" ? name : undefined;
}
