import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "@bingo-kit/io";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { LIMITS } from "./limits.ts";
import type { HostServices } from "./protocol.ts";

const PAGE_BYTES = 64 * 1024;
/** A new guest's data, stack and heap all lie below this. */
const USED_AT_START_BYTES = 8 * 1024 * 1024;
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
  private readonly firstPages = new Map<number, Buffer>();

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
    private readonly memory: Buffer,
  ) {
    context.setProp(context.global, "host", this.createHost());
    context.unwrapResult(
      context.evalCode(readFileSync(packageFile("sandbox/dist/guest.js"), "utf8")),
    );
    this.answer = context.getProp(context.global, "answer");
    context.unwrapResult(context.evalCode("delete globalThis.answer"));
    context.runtime.setInterruptHandler(() => this.listener?.shouldInterrupt());

    const blank = Buffer.alloc(PAGE_BYTES);
    for (let offset = 0; offset < USED_AT_START_BYTES; offset += PAGE_BYTES) {
      const page = memory.subarray(offset, offset + PAGE_BYTES);
      if (!page.equals(blank)) this.firstPages.set(offset, Buffer.from(page));
    }
  }

  reset(listener: EngineListener): void {
    this.listener = listener;
    for (const [offset, page] of this.firstPages) page.copy(this.memory, offset);
  }

  send(request: string, startsCall: boolean): string | EngineError {
    const { context } = this;
    const text = context.newString(request);
    const flag = startsCall ? context.true : context.false;
    const result = context.callFunction(this.answer, context.undefined, text, flag);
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
      const result = context.evalCode(code, path, { type: "global" });
      if (!result.error) return result.value;
      this.listener?.rejectCode(path, this.describe(result.error));
      return context.undefined;
    });
    return host;
  }

  private describe(error: QuickJSHandle): EngineError {
    const { context } = this;
    // With no memory left for an error object, QuickJS throws null.
    if (context.sameValue(error, context.null)) return {};
    const field = (name: string): string => context.getString(context.getProp(error, name));
    return { message: field("message"), stack: field("stack") };
  }
}
