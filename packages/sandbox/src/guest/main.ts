// The first code to run in QuickJS. It prepares the globals, then answers the host's requests.
import type { Request } from "../protocol.ts";
import { renewBudget } from "./budget.ts";
import { fixRandomAndClock, seed } from "./determinism.ts";
import { supplyGlobals } from "./globals.ts";
import { load } from "./loader.ts";
import { apply, construct, invoke, Original, parse, slice, stringify } from "./originals.ts";
import { clearOutput, takeOutput } from "./output.ts";
import { decode, encode, encodeHandle, held } from "./values.ts";

type Members = Record<string, unknown>;

const PENDING = '["pending"]';
/** The reply for the promise that the last call returned. */
let settled = PENDING;
const plans: unknown[][] = [];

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

/** A plan lists each call's name and number of arguments. It comes as JSON once, then by number. */
function callEach(target: Members, planText: string, values: unknown[]): string {
  const plan =
    planText[0] === "[" ? (plans[plans.length] = parse(planText) as unknown[]) : plans[+planText];
  const results: unknown[] = [];
  let returned = 0;
  for (let step = 0, at = 0, index = 0, end = plan.length; step < end;) {
    const method = target[plan[step++] as string];
    if (typeof method !== "function") return missing(plan[step - 1] as string);
    const count = plan[step++] as number;
    let result: unknown;
    if (count === 0) result = invoke(method, target);
    else if (count === 1) result = invoke(method, target, values[at++]);
    else result = apply(method, target, invoke(slice, values, at, (at += count)) as unknown[]);
    results[index++] = result;
    if (result !== undefined) returned = index;
  }
  // The host fills in the rest, which for a list of setters is all of it.
  results.length = returned;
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
