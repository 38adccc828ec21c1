import { createContext, Script } from "node:vm";
import { errorCode } from "@bingo-kit/files";

export class TimeIsUp extends Error {}

const scope: { action?: () => unknown } = createContext({});
const callAction = new Script("action()");

/**
 * Runs synchronous code under V8's own watchdog, which can stop WebAssembly and native loops too.
 * Nothing is cleaned up on the way out, so discard whatever `action` was changing.
 */
export function withinTime<Result>(milliseconds: number, action: () => Result): Result {
  scope.action = action;
  try {
    const options = { timeout: Math.ceil(milliseconds), displayErrors: false };
    return callAction.runInContext(scope, options) as Result;
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new TimeIsUp() : error;
  }
}
