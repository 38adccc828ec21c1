// The first code to run in QuickJS. It prepares the globals, then answers the host's requests.
import type { Request } from "../protocol.ts";
import { renewBudget } from "./budget.ts";
import { fixRandomAndClock, seed } from "./determinism.ts";
import { supplyGlobals } from "./globals.ts";
import { load } from "./loader.ts";
import { apply, construct, Original, parse, stringify } from "./originals.ts";
import { clearOutput, takeOutput } from "./output.ts";
import { decode, encode, encodeHandle, held } from "./values.ts";

type Members = Record<string, unknown>;
type Plan = (target: Members, values: unknown[]) => unknown[];

const PENDING = '["pending"]';
/** The reply for the promise that the last call returned. */
let settled = PENDING;
const plans: Plan[] = [];

function ok(encoded: string): string {
  return `["ok",${encoded}]`;
}

function missing(name: string): string {
  return `["missing",${stringify(name)}]`;
}

function threw(error: unknown): string {
  const stack = error instanceof Original.Error ? error.stack : "";
  let description: string;
  try {
    description = Original.String(error);
  } catch {
    description = "a value that cannot be shown";
  }
  return `["threw",${stringify(description)},${stringify(typeof stack === "string" ? stack : "")}]`;
}

function call(target: Members, name: string, values: unknown[]): string {
  const method = target[name];
  if (typeof method !== "function") return missing(name);
  const result: unknown = apply(method, target, values);
  if (!(result instanceof Original.Promise)) return ok(encode(result, "handles"));

  settled = PENDING;
  result
    .then((value) => (settled = ok(encode(value, "handles"))))
    .catch((error: unknown) => (settled = threw(error)));
  return PENDING;
}

/** A plan is the code of an array of calls. It comes as text once, and after that by number. */
function callEach(target: Members, text: string, values: unknown[]): string {
  const plan =
    text[0] === "["
      ? (plans[plans.length] = Original.Function("t", "v", `return ${text}`) as Plan)
      : plans[+text];
  const results = plan(target, values);
  // The host fills in the rest, which for a list of setters is all of it.
  let { length } = results;
  while (length > 0 && results[length - 1] === undefined) length--;
  results.length = length;
  return ok(encode(results, "handles"));
}

function perform(request: Request, hasTags: boolean): string {
  const target = held[request[1]] as Members;
  const name = request[2];
  const values = (hasTags ? decode(request[3]) : request[3]) as unknown[];
  const newSeed = request.length > 4 && (decode(request[4] ?? []) as [number, number[]]);
  if (newSeed) seed(newSeed[0], newSeed[1]);
  switch (request[0]) {
    case "load":
      return ok(encodeHandle(Original.Object(load(name))));
    case "call":
      return call(target, name, values);
    case "callEach":
      return callEach(target, name, values);
    case "construct": {
      const maker = target[name];
      return typeof maker === "function"
        ? ok(encodeHandle(construct(maker, values)))
        : missing(name);
    }
    case "get":
      return ok(encode(target[name], "handles"));
    case "set":
      target[name] = values[0];
      return ok("null");
    case "store":
      return ok(encodeHandle(values[0]));
    case "read":
      return ok(encode(target, "copies"));
    case "settle":
      return settled;
    case "takeOutput":
      return ok(takeOutput());
  }
}

function answer(request: string, startsCall: boolean, hasTags: boolean): string {
  if (startsCall) {
    renewBudget();
    clearOutput();
  }
  try {
    return perform(parse(request) as Request, hasTags);
  } catch (error) {
    return threw(error);
  }
}

supplyGlobals();
fixRandomAndClock();
Reflect.set(globalThis, "answer", answer);
