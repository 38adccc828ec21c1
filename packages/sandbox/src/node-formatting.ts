// Where a program needs Node's exact behaviour and no side effect, the host lends it the real thing.
import { Console } from "node:console";
import { posix } from "node:path";
import { format, inspect } from "node:util";
import { ROOT, type Wire } from "./protocol.ts";
import { fromWire } from "./wire.ts";

type ConsoleCall = [method: "log", values: Wire];

/** What the guest printed: finished text, and console calls that still need formatting. */
export function renderOutput(pieces: (string | ConsoleCall)[]): string {
  let output = "";
  let console: Console | undefined;
  // A real stream queues a tick for each write, and a busy grading thread never gets to run them.
  const stdout = { write: (text: string) => (output += text) } as unknown as NodeJS.WritableStream;

  for (const piece of pieces) {
    if (typeof piece === "string") {
      output += piece;
    } else {
      console ??= new Console({ stdout, colorMode: false, ignoreErrors: false });
      console[piece[0]](...(fromWire(piece[1]) as unknown[]));
    }
  }
  return output;
}

const LENT = new Map<string, (...values: string[]) => unknown>([
  ["path.join", (...parts) => posix.join(...parts)],
  ["path.resolve", (...parts) => posix.resolve(ROOT, ...parts)],
  ["path.normalize", (path) => posix.normalize(path)],
  ["path.dirname", (path) => posix.dirname(path)],
  ["path.basename", (path, suffix) => posix.basename(path, suffix)],
  ["path.extname", (path) => posix.extname(path)],
  ["path.isAbsolute", (path) => posix.isAbsolute(path)],
  ["url.href", (address, base) => new URL(address, base).href],
  ["util.format", format],
  ["util.inspect", (value) => inspect(value)],
]);

export function runLentFunction(name: string, encodedArguments: string): string {
  const values = fromWire(JSON.parse(encodedArguments) as Wire) as string[];
  return JSON.stringify(LENT.get(name)?.(...values) ?? null);
}
