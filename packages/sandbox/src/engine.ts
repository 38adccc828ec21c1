import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "@bingo-kit/files";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { LIMITS } from "./limits.ts";
import type { HostServices } from "./protocol.ts";
import { PAGE_BYTES, Snapshot } from "./snapshot.ts";

/** Larger files are compiled each time that they are loaded. */
const MAX_PRECOMPILED_CHARACTERS = 100_000;
/** QuickJS asks whether to go on once in so many steps. */
export const STEPS_PER_INTERRUPT = 10_000;

/** What QuickJS says of an error that the guest's own code did not get to describe. */
export interface EngineError {
  message?: string;
  stack?: string;
}

export interface EngineListener extends HostServices {
  shouldInterrupt(): boolean;
  /** JavaScript for a function that runs the file, or undefined if there is none. */
  codeFor(path: string): string | undefined;
  rejectCode(path: string, error: EngineError): void;
}

const SERVICES = ["stop", "loopTurned", "resolve", "readFile", "readInput", "borrow"] as const;

let wasmModule: WebAssembly.Module | undefined;

/**
 * One QuickJS instance in a fixed block of memory.
 *
 * All of its state is in that block. Copying back the pages that it began with gives a new guest
 * in microseconds, whatever the last program did, and nothing has to be freed in between.
 */
export class Engine {
  private listener: EngineListener | undefined;
  private readonly answer: QuickJSHandle;
  private readonly empty: Snapshot;
  private program: object | undefined;
  /** Where the program starts: its files that have been loaded before are compiled, and none has run. */
  private start: Snapshot;
  private isAtStart = true;
  private readonly factories = new Map<string, QuickJSHandle | undefined>();
  private readonly toPrecompile = new Map<string, string>();

  static async start(): Promise<Engine> {
    const wasmFile = createRequire(import.meta.url).resolve(
      "@jitl/quickjs-wasmfile-release-sync/wasm",
    );
    wasmModule ??= new WebAssembly.Module(readFileSync(wasmFile));
    const pages = (LIMITS.memoryMegabytes * 1024 * 1024) / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory }),
    );
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: LIMITS.stackBytes });
    return new Engine(runtime.newContext(), Buffer.from(wasmMemory.buffer));
  }

  private constructor(
    private readonly context: QuickJSContext,
    memory: Buffer,
  ) {
    context.setProp(context.global, "host", this.createHost());
    context.unwrapResult(
      context.evalCode(readFileSync(packageFile("sandbox/dist/guest.js"), "utf8")),
    );
    this.answer = context.getProp(context.global, "answer");
    context.unwrapResult(context.evalCode("delete globalThis.answer"));
    context.runtime.setInterruptHandler(() => this.listener?.shouldInterrupt());

    this.start = this.empty = new Snapshot(memory);
  }

  /** `program` is the same object for as long as the files are the same. */
  reset(listener: EngineListener, program: object): void {
    this.listener = listener;
    if (program === this.program && this.isAtStart) return;
    if (program !== this.program) {
      this.program = program;
      this.start = this.empty;
      this.factories.clear();
    } else if (this.toPrecompile.size > 0) {
      this.precompile();
    }
    this.toPrecompile.clear();
    this.start.restore();
    this.isAtStart = true;
  }

  private precompile(): void {
    const next = this.start.with(() => {
      for (const [path, code] of this.toPrecompile) {
        const result = this.context.evalCode(code, path, { type: "global" });
        this.factories.set(path, result.error ? undefined : result.value);
      }
    });
    if (next) this.start = next;
    else for (const path of this.toPrecompile.keys()) this.factories.set(path, undefined);
  }

  /** A request without tags needs no decoding, which is slow in the guest. */
  send(request: string, startsCall: boolean, hasTags: boolean): string | EngineError {
    const { context } = this;
    this.isAtStart = false;
    const text = context.newString(request);
    const flags = [startsCall, hasTags].map((flag) => (flag ? context.true : context.false));
    const result = context.callFunction(this.answer, context.undefined, text, ...flags);
    text.dispose();
    if (result.error) return this.describe(result.error);
    return result.value.consume((reply) => context.getString(reply));
  }

  /** Runs one promise job, and says whether there was one. */
  runJob(): boolean {
    const { runtime } = this.context;
    if (!runtime.hasPendingJob()) return false;
    runtime.executePendingJobs(1).dispose();
    return true;
  }

  private createHost(): QuickJSHandle {
    const { context } = this;
    const host = context.newObject();
    const supply = (name: string, body: (...values: QuickJSHandle[]) => QuickJSHandle): void => {
      context.setProp(host, name, context.newFunction(name, body));
    };

    for (const name of SERVICES) {
      supply(name, (...handles) => {
        // Only numbers and strings come out of the guest, whatever it passes.
        const values = handles.map((handle) =>
          context.typeof(handle) === "number"
            ? context.getNumber(handle)
            : context.getString(handle),
        );
        const result = this.listener?.[name](...(values as [never, never, never]));
        return typeof result === "string" ? context.newString(result) : context.undefined;
      });
    }

    supply("compile", (pathHandle) => {
      const path = context.getString(pathHandle);
      const code = this.listener?.codeFor(path);
      if (code === undefined) return context.undefined;
      return this.factories.get(path)?.dup() ?? this.compile(path, code);
    });
    return host;
  }

  private compile(path: string, code: string): QuickJSHandle {
    const result = this.context.evalCode(code, path, { type: "global" });
    if (result.error) {
      this.listener?.rejectCode(path, this.describe(result.error));
      return this.context.undefined;
    }
    if (!this.factories.has(path) && code.length <= MAX_PRECOMPILED_CHARACTERS) {
      this.toPrecompile.set(path, code);
    }
    return result.value;
  }

  private describe(error: QuickJSHandle): EngineError {
    const { context } = this;
    // With no memory left for an error object, QuickJS throws null.
    if (context.sameValue(error, context.null)) return {};
    const field = (name: string): string => context.getString(context.getProp(error, name));
    return { message: field("message"), stack: field("stack") };
  }
}
