import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { host } from "#host";
import { BROWSER_STACK_BYTES, LIMITS, type Limits } from "./limits.ts";
import { SERVICES, type HostServices } from "./protocol.ts";
import { PAGE_BYTES, Snapshot } from "./snapshot.ts";

/** QuickJS asks whether to go on once in so many steps. */
export const STEPS_PER_INTERRUPT = 10_000;

/** What QuickJS says of an error that the guest's own code did not get to describe. */
export interface EngineError {
  message?: string;
  stack?: string;
}

export interface EngineListener extends HostServices {
  readonly limits: Limits;
  shouldInterrupt(): boolean;
  ranOutOfMemory(): void;
  /** JavaScript for a function that runs the file, or undefined if there is none. */
  codeFor(path: string): string | undefined;
  rejectCode(path: string, error: EngineError): void;
}

/** JavaScript by path. */
export type Scripts = ReadonlyMap<string, string>;

let wasmModule: WebAssembly.Module | undefined;

/**
 * One QuickJS instance in a fixed block of memory.
 *
 * All of its state is in that block. Copying back the pages that it began with gives a new guest
 * in microseconds, whatever the last program did, and nothing has to be freed in between.
 */
export class Engine {
  private listener: EngineListener | undefined;
  private readonly memory: Int32Array;
  private readonly answer: QuickJSHandle;
  private readonly empty: Snapshot;
  private scripts: Scripts | undefined;
  /** Where a program starts: its files are compiled, and none has run. */
  private start: Snapshot;
  private isAtStart = true;
  /** The guest's `host.compiled`. */
  private readonly compiled: QuickJSHandle;
  private hasBroken = false;
  /** Getting a block of this size from the system takes far longer than copying into it. */
  private readonly spareBlocks: Int32Array[] = [];

  static async start(): Promise<Engine> {
    wasmModule ??= await WebAssembly.compile(host.readWasm());
    const pages = (LIMITS.memoryMegabytes * 1024 * 1024) / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const quickJs = await newQuickJSWASMModuleFromVariant(
      // With the module in hand there is no file to find, and a page has no address for one.
      newVariant(variant, { wasmModule, wasmMemory, locateFile: (name) => name }),
    );
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: host.stackBytes });
    return new Engine(runtime.newContext(), wasmMemory);
  }

  private constructor(
    private readonly context: QuickJSContext,
    wasmMemory: WebAssembly.Memory,
  ) {
    this.memory = new Int32Array(wasmMemory.buffer);
    // QuickJS asks for more only when all is in use. The error that it then throws could be caught.
    wasmMemory.grow = () => {
      this.listener?.ranOutOfMemory();
      throw new RangeError("The memory is fixed.");
    };
    this.compiled = context.newObject(context.null);
    context.setProp(context.global, "host", this.createHost());
    context.unwrapResult(context.evalCode(host.readGuestCode()));
    this.answer = context.getProp(context.global, "answer");
    context.unwrapResult(context.evalCode("delete globalThis.answer"));
    context.runtime.setInterruptHandler(() => this.listener?.shouldInterrupt());

    this.start = this.empty = new Snapshot(this.memory);
  }

  /** Whether an error has torn through QuickJS itself, which no reset can repair. */
  get isBroken(): boolean {
    return this.hasBroken;
  }

  /** Compiles a program's files ahead of its runs. What does not fit is compiled when it is loaded. */
  install(scripts: Scripts): void {
    if (scripts === this.scripts) return;
    this.scripts = scripts;
    this.listener = undefined;
    this.isAtStart = false;
    const withScripts = this.empty.with(() => {
      for (const [path, code] of scripts) {
        const result = this.guard(() => this.context.evalCode(code, path, { type: "global" }));
        if (!result.error) this.context.setProp(this.compiled, path, result.value);
      }
    });
    this.start = withScripts ?? this.empty;
  }

  reset(listener: EngineListener): void {
    this.listener = listener;
    if (!this.isAtStart) this.start.restore();
    this.isAtStart = true;
    if (listener.limits.hasBrowserStack) this.context.runtime.setMaxStackSize(BROWSER_STACK_BYTES);
  }

  /** Lends the engine to `action`, and then puts the guest back as it was. */
  aside<Result>(action: () => Result): Result {
    const { listener } = this;
    const saved = this.isAtStart ? undefined : this.copyOfMemory();
    try {
      return action();
    } finally {
      if (saved) this.restoreMemory(saved);
      else this.start.restore();
      this.isAtStart = !saved;
      this.listener = listener;
    }
  }

  private copyOfMemory(): Int32Array {
    const copy = this.spareBlocks.pop() ?? new Int32Array(this.memory.length);
    copy.set(this.memory);
    return copy;
  }

  private restoreMemory(copy: Int32Array): void {
    this.memory.set(copy);
    this.spareBlocks.push(copy);
  }

  send(request: string): string | EngineError {
    const { context } = this;
    this.isAtStart = false;
    return this.guard(() => {
      const result = context
        .newString(request)
        .consume((text) => context.callFunction(this.answer, context.undefined, text));
      if (result.error) return this.describe(result.error);
      return result.value.consume((reply) => context.getString(reply));
    });
  }

  /** Runs one promise job, and says whether there was one. */
  runJob(): boolean {
    const { runtime } = this.context;
    if (!runtime.hasPendingJob()) return false;
    this.guard(() => runtime.executePendingJobs(1).dispose());
    return true;
  }

  /** QuickJS's own recursion, as in JSON.parse, can use up the host's stack before its own. */
  private guard<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      this.hasBroken = true;
      throw error;
    }
  }

  private createHost(): QuickJSHandle {
    const { context } = this;
    const services = context.newObject();
    const supply = (name: string, body: (...values: QuickJSHandle[]) => QuickJSHandle): void => {
      context.setProp(services, name, context.newFunction(name, body));
    };

    for (const name of SERVICES) {
      supply(name, (...handles) => {
        // Only strings come out of the guest, whatever it passes.
        const [first, second, third] = handles.map((handle) => context.getString(handle));
        const result = this.listener?.[name](first as never, second, third);
        return typeof result === "string" ? context.newString(result) : context.undefined;
      });
    }

    supply("compile", (pathHandle) => {
      const path = context.getString(pathHandle);
      const code = this.listener?.codeFor(path);
      return code === undefined ? context.undefined : this.compile(path, code);
    });
    context.setProp(services, "compiled", this.compiled);
    return services;
  }

  private compile(path: string, code: string): QuickJSHandle {
    const result = this.guard(() => this.context.evalCode(code, path, { type: "global" }));
    if (!result.error) return result.value;
    this.listener?.rejectCode(path, this.describe(result.error));
    return this.context.undefined;
  }

  private describe(error: QuickJSHandle): EngineError {
    const { context } = this;
    // With no memory left for an error object, QuickJS throws null.
    if (context.sameValue(error, context.null)) return {};
    const field = (name: string): string => context.getString(context.getProp(error, name));
    return { message: field("message"), stack: field("stack") };
  }
}
