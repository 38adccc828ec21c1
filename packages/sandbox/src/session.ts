import { messageOf } from "@bingo-kit/basics";
import { Channel } from "./channel.ts";
import { demand } from "./demand.ts";
import type { Engine, EngineError } from "./engine.ts";
import { Fault } from "./fault.ts";
import { Handle, type StandIn } from "./handle.ts";
import { MAIN_FILE, type Command, type Reply, type Request, type Wire } from "./protocol.ts";
import type { Exchange } from "./exchange.ts";
import type { Supervisor } from "./supervisor.ts";
import { fromWire, toWire } from "./wire.ts";

/** A hold on a program that has just started: nothing is loaded, printed or drawn yet. */
export class Session {
  /** What `load` puts in front of a path, where the work holds several projects. */
  folder = "";
  /** Runs after the first `load` since the program started or restarted. */
  onFirstLoad?: () => void;
  private readonly channel: Channel;
  private handles = new Map<number, Handle>();
  private readonly modules = new Map<string, Handle>();
  private unsentSeed: Exchange["seed"];
  private latest: Exchange | undefined;
  /** Above 0 while a call waits for input, and its caller makes calls of its own. */
  private depth = 0;
  /** After a limit, the guest's state cannot be trusted until a restart. */
  private fatalFault: Fault | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly supervisor: Supervisor,
    private readonly firstSeed: number,
  ) {
    this.channel = new Channel(engine, supervisor);
    this.restart();
  }

  /** The latest request since the start, apart from those made while a call waited for input. */
  get lastExchange(): Exchange | undefined {
    return this.latest;
  }

  /** Starts the program afresh. Earlier handles stop working. */
  restart(): void {
    if (this.engine.isBroken) throw this.fatalFault ?? this.supervisor.explainEnding("stack", "");
    this.handles = new Map();
    this.modules.clear();
    this.fatalFault = this.latest = undefined;
    this.supervisor.restart();
    this.engine.reset(this.supervisor);
    this.seed(this.firstSeed);
  }

  /** Runs `action` on a fresh start of the program, and leaves this one as it is. */
  aside<Result>(action: (session: Session) => Result): Result {
    if (this.fatalFault && this.engine.isBroken) throw this.fatalFault;
    return this.engine.aside(() => {
      const other = new Session(this.engine, this.supervisor.fork(), this.firstSeed);
      other.folder = this.folder;
      try {
        return action(other);
      } finally {
        other.handles = new Map();
        if (this.engine.isBroken) this.fatalFault = other.fatalFault;
      }
    });
  }

  /** A handle to the exports of a file. A main file also runs until its timers and its input are done. */
  load(path: string, { isMain = path === MAIN_FILE } = {}): Handle {
    const module =
      this.modules.get(path) ??
      (this.request({ operation: "load", name: this.folder + path, isMain, values: [] }) as Handle);
    const isFirst = this.modules.size === 0;
    this.modules.set(path, module);
    if (isFirst) this.onFirstLoad?.();
    return module;
  }

  /** Keeps an array or object in the sandbox, so that changes made to it there can be read. */
  store(value: object): Handle {
    return this.request({ operation: "store", values: [value] }) as Handle;
  }

  /** `Math.random` gives `firstValues`, which may be stored, and then values that depend only on `seed`. */
  seed(seed: number, firstValues: readonly number[] | Handle = []): void {
    demand("seed", { seed: [seed, "a number"], firstValues: [firstValues, "an object"] });
    this.unsentSeed = [seed, firstValues];
    // A call that is waiting for input goes on with no further request.
    if (this.depth > 0) this.store([]);
  }

  /** The steps so far no longer count against the limits. */
  forgetSteps(): void {
    this.supervisor.forgetSteps();
  }

  /** Adds or replaces a file that the program can read. */
  provideFile(path: string, text: string): void {
    demand("provideFile", { path: [path, "text"], text: [text, "text"] });
    this.supervisor.surroundings.provideFile(path, text);
  }

  /** All the lines to type, or a function that gives each when it is wanted, and undefined at the end. */
  provideInput(input: string | (() => string | undefined)): void {
    demand("provideInput", { input: [input, "text", "a function"] });
    const lines: string[] = typeof input === "string" ? (input.match(/.*\r?\n|.+/g) ?? []) : [];
    const nextLine = typeof input === "string" ? () => lines.shift()?.replace(/\r?\n/, "") : input;
    this.supervisor.surroundings.provideInput(() => {
      const line = nextLine();
      if (line !== undefined) this.latest?.typed.push(line);
      return line;
    });
  }

  /** For a staged function: adds a line to the output, as if the program had printed it. */
  print(line: string): void {
    demand("print", { line: [line, "text"] });
    this.supervisor.surroundings.output.print("line", line);
  }

  /** What the latest call has printed since this was last asked, even if it ended in a fault. */
  takeOutput(): string {
    try {
      return this.supervisor.surroundings.output.printed.take();
    } catch (error) {
      throw this.supervisor.explainThrow({
        text: `${messageOf(error)}, while printing`,
        stack: "",
      });
    }
  }

  private request(command: Command<unknown>, target?: Handle): unknown {
    if (this.fatalFault) throw this.fatalFault;
    if ("name" in command) demand(command.operation, { name: [command.name, "text"] });
    const { files, output } = this.supervisor.surroundings;
    const exchange: Exchange = {
      previous: this.latest,
      command,
      target,
      seed: this.unsentSeed,
      files,
      typed: [],
    };
    if (this.depth === 0) this.latest = exchange;
    const before = output.printed;
    try {
      return (exchange.result = this.perform(command, target));
    } catch (error) {
      if (error instanceof Fault) exchange.fault = error;
      throw error;
    } finally {
      if (output.printed !== before) exchange.printed = output.printed;
    }
  }

  private perform(command: Command<unknown>, target?: Handle): unknown {
    const { wires, hasTags } = toWire(command.values);
    const request: Request = { target: target?.id, ...command, values: wires };
    if (hasTags) request.hasTags = true;
    if (this.supervisor.isWatched) request.printsAtOnce = true;
    if (this.unsentSeed) request.seed = toWire(this.unsentSeed).wires;
    this.unsentSeed = undefined;

    const activity = this.depth === 0 && describeActivity(command, target);
    if (activity) {
      this.supervisor.startCall(activity, command.operation === "load" ? "load" : "call");
      request.startsCall = true;
    }
    const reply = this.awaitReply(request);
    return fromWire(this.resultOf(reply, target), (id, label) =>
      command.operation === "load"
        ? this.handleFor(id, command.name, "module")
        : this.handleFor(id, label, "value"),
    );
  }

  private handleFor(id: number, label: string, kind: Handle["kind"]): Handle {
    const { handles } = this;
    const send = (command: Command<unknown>): unknown => {
      if (handles !== this.handles) throw new Error(`${label} is from before a restart.`);
      if (command.operation !== "replace") return this.request(command, handle);
      if (command.isKindness && this.supervisor.isAsWritten) return undefined;
      if (command.isKindness) this.supervisor.remarkOnStandIn(command.name);
      const standIn = command.values[0] as StandIn;
      const id = this.supervisor.addStandIn((encodedValues) => {
        const wire = JSON.parse(encodedValues) as Wire;
        const values = fromWire(wire, (id, label) => this.handleFor(id, label, "value"));
        return standIn(...(values as never[]));
      });
      return this.request({ ...command, values: [id] }, handle);
    };
    const handle: Handle = handles.get(id) ?? new Handle(id, label, send, kind);
    handles.set(id, handle);
    return handle;
  }

  private awaitReply(request: Request): Reply | EngineError {
    this.depth++;
    try {
      const first = this.channel.send(request);
      const reply = (request.startsCall ? this.channel.runEventLoop(first) : undefined) ?? first;
      const isPending =
        Array.isArray(reply) && reply[0] === "pending" && !this.supervisor.isStopping;
      if (isPending && request.startsCall && this.latest) this.latest.wasAwaited = true;
      return isPending ? this.channel.settle() : reply;
    } catch (error) {
      this.supervisor.stop(error instanceof RangeError ? "stack" : "memory", "");
      return {};
    } finally {
      this.depth--;
    }
  }

  private resultOf(reply: Reply | EngineError, target: Handle | undefined): Wire {
    const { supervisor } = this;
    const stack = stackOf(reply);
    const stop = supervisor.takeStop(stack, this.depth === 0);
    if (stop) this.fail(stop.error);
    if (!Array.isArray(reply)) this.fail(supervisor.explainEnding("memory", stack));
    switch (reply[0]) {
      case "ok":
        return reply[1];
      case "pending":
        return this.fail(
          supervisor.explainEnding(
            supervisor.surroundings.hasInputEnded ? "starved" : "unsettled",
            "",
          ),
        );
      case "exhausted":
        return this.fail(supervisor.explainEnding(reply[1], stack));
      case "threw":
        return this.fail(supervisor.explainThrow(reply[1]));
      case "frozen":
        throw new Fault(
          "frozen",
          `${reply[1]} cannot be replaced, as it is held in a constant or a frozen object`,
        ).with({ owner: "kit" });
      case "missing":
        return this.fail(target?.lacks(reply[1], reply[2] || undefined));
    }
  }

  private fail(error: unknown): never {
    if (error instanceof Fault && !["threw", "exit", "missing"].includes(error.kind)) {
      this.fatalFault = error;
    }
    throw error;
  }
}

function stackOf(reply: Reply | EngineError): string {
  if (!Array.isArray(reply)) return reply.stack ?? "";
  if (reply[0] === "threw") return reply[1].stack;
  return reply[0] === "exhausted" ? reply[2] : "";
}

/** How a message names a request that runs the program's code, and so starts a new call. */
function describeActivity(command: Command<unknown>, target?: Handle): string | undefined {
  if (command.operation === "load") return `loading ${command.name}`;
  if (command.operation === "construct") return `new ${command.name}`;
  if (command.operation === "callEach")
    return new Set(command.names).size === 1
      ? command.names[0]
      : `a method of ${target?.label ?? ""}`;
  return command.operation === "call" ? command.name : undefined;
}
