// The first code to run in QuickJS. It prepares the globals, then answers the host's requests.
import type { Request, Wire } from "../protocol.ts";
import { halt, renewBudget } from "./budget.ts";
import { call as current, leaveRunning, startCall } from "./call.ts";
import { fixRandomAndClock, seed } from "./determinism.ts";
import { describeError } from "./errors.ts";
import { turn } from "./event-loop.ts";
import { supplyGlobals } from "./globals.ts";
import { host } from "./host.ts";
import { load } from "./loader.ts";
import { namesakeIn, readMember, writeMember, type Members } from "./near-names.ts";
import { apply, construct, Original, parse, plainJson, stringify } from "./originals.ts";
import { holdPrints, sendPrints, takePrints } from "./output.ts";
import { putInPlace } from "./stand-ins.ts";
import { decode, encode, encodeHandle, held } from "./values.ts";

const PENDING = '["pending"]';
/** The reply for the promise that the last call returned. */
let settled = PENDING;
/** The exports of the file that this call loads, unless that is the main file. */
let library: object | undefined;

function ok(encoded: string): string {
  return '["ok",' + encoded + "]";
}

function missing(target: Members, name: string): string {
  return `["missing",${stringify(name)},"${namesakeIn(target, name) ?? ""}"]`;
}

/** QuickJS has no class for these. With no memory left for an error at all, it throws null. */
function exhaustionIn(error: unknown): "memory" | "stack" | undefined {
  if (error === null) return "memory";
  if (!(error instanceof Original.Error)) return undefined;
  const { message } = error;
  if (message === "stack overflow") return "stack";
  return message === "out of memory" || message === "string too long" ? "memory" : undefined;
}

function threw(error: unknown): string {
  const thrown = describeError(error);
  const exhaustion = exhaustionIn(error);
  if (exhaustion) return `["exhausted","${exhaustion}",${stringify(thrown.stack)}]`;
  return `["threw",${plainJson(thrown)}]`;
}

function call(target: Members, name: string, values: unknown[], keepsResult = false): string {
  const reply = (value: unknown): string =>
    ok(keepsResult ? encodeHandle(value) : encode(value, "handles"));
  const method = readMember(target, name);
  if (typeof method !== "function") return missing(target, name);
  const result: unknown = apply(method, target, values);
  if (!(result instanceof Original.Promise)) return reply(result);

  settled = PENDING;
  current.awaitPromise();
  result
    .then((value) => {
      settled = reply(value);
      current.fulfilPromise();
    })
    .catch((error: unknown) => {
      settled = threw(error);
      stopWaiting();
    });
  return PENDING;
}

function callEach(target: Members, names: string[], values: unknown[][]): string {
  const results: unknown[] = [];
  for (let index = 0; index < names.length; index++) {
    const method = readMember(target, names[index]);
    if (typeof method !== "function") return missing(target, names[index]);
    const result: unknown = apply(method, target, values[index]);
    if (result !== undefined) results[index] = result;
  }
  return ok(encode(results, "handles"));
}

function stopWaiting(): void {
  library = undefined;
  leaveRunning();
}

/** A file that exports a function is loaded in order to be called, and on Node the call comes first. */
function isLoadedToBeCalled(): boolean {
  return Object.values(library ?? {}).some((value) => typeof value === "function");
}

function standIn(id: string, getsHandles = false): (...values: unknown[]) => unknown {
  // Not an arrow function, so that it can also stand in for a class and be called with `new`.
  return function (...values) {
    sendPrints();
    const encoded = getsHandles
      ? "[" + values.map(encodeHandle).join() + "]"
      : encode(values, "copies");
    return decode(parse(host.callStandIn(id, encoded) ?? halt()) as Wire);
  };
}

function perform(request: Request): string {
  const target = held[request.target ?? 0] as Members;
  const values = (request.hasTags ? decode(request.values as Wire[]) : request.values) as unknown[];
  if (request.seed) seed(request.seed[0] as number, decode(request.seed[1]) as number[]);
  switch (request.operation) {
    case "load": {
      const exports = Original.Object(load(request.name)) as object;
      if (request.startsCall && !request.isMain) library = exports;
      return ok(encodeHandle(exports));
    }
    case "call":
      return call(target, request.name, values, request.keepsResult);
    case "callEach":
      return callEach(target, request.names, values as unknown[][]);
    case "construct": {
      const maker = readMember(target, request.name);
      if (request.startsCall) current.ignoreLines();
      return typeof maker === "function"
        ? ok(encodeHandle(construct(maker, values)))
        : missing(target, request.name);
    }
    case "get":
      return ok(encode(readMember(target, request.name), "handles"));
    case "set":
      writeMember(target, request.name, values[0]);
      return ok("null");
    case "replace":
      return putInPlace(target, request.name, standIn(values[0] as string, request.getsHandles))
        ? ok("null")
        : `["frozen",${stringify(request.name)}]`;
    case "store":
      return ok(encodeHandle(values[0]));
    case "read":
      return ok(encode(target, "copies"));
    case "settle":
      return settled;
    case "turn":
      if (isLoadedToBeCalled()) stopWaiting();
      return ok(`${turn(values[0] === true)}`);
  }
}

function replyTo(text: string): string {
  try {
    const request = parse(text) as Request;
    if (request.startsCall) {
      renewBudget();
      startCall();
      library = undefined;
    }
    holdPrints(!request.printsAtOnce);
    return perform(request);
  } catch (error) {
    return threw(error);
  } finally {
    holdPrints(false);
  }
}

function answer(text: string): string {
  return "[" + replyTo(text) + "," + takePrints() + "]";
}

supplyGlobals();
fixRandomAndClock();
Reflect.set(globalThis, "answer", answer);
