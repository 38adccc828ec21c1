import { MAIN_FILE, ROOT } from "../../protocol.ts";
import { stop } from "../budget.ts";
import { print } from "../output.ts";
import { assert, strictAssert } from "./assert.ts";
import { Bytes, TextDecoder, TextEncoder } from "./bytes.ts";
import { isDeepEqual } from "./deep-equal.ts";
import { fs, KEYBOARD, promises } from "./fs.ts";
import { absentModule, partial } from "./lacking.ts";
import { onHost } from "./on-host.ts";
import { readline, readlinePromises } from "./readline.ts";
import { timers, timersPromises } from "./timers.ts";
import { FileUrl } from "./url.ts";

function allOnHost(module: string, names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, onHost(`${module}.${name}`)]));
}

function write(chunk: unknown): boolean {
  if (typeof chunk !== "string" && !(chunk instanceof Bytes)) {
    throw new TypeError(`process.stdout.write needs a string, and got a ${typeof chunk}`);
  }
  print("write", String(chunk));
  return true;
}

export const process = partial("process", {
  argv: ["node", `${ROOT}/${MAIN_FILE}`],
  env: {},
  platform: "linux",
  exitCode: undefined,
  cwd: () => ROOT,
  exit: () => stop("exit"),
  stdin: partial("process.stdin", { fd: KEYBOARD, isTTY: undefined }),
  stdout: { write },
  stderr: { write: () => true },
});

const PATH_FUNCTIONS = [
  "join",
  "resolve",
  "normalize",
  "dirname",
  "basename",
  "extname",
  "isAbsolute",
];

const MODULES = new Map<string, object>([
  ["assert", assert],
  ["assert/strict", strictAssert],
  ["fs", fs],
  ["fs/promises", promises],
  ["readline", readline],
  ["readline/promises", readlinePromises],
  ["timers", timers],
  ["timers/promises", timersPromises],
  ["path", { ...allOnHost("path", PATH_FUNCTIONS), sep: "/" }],
  [
    "util",
    {
      ...allOnHost("util", ["format", "inspect"]),
      // Output goes to no terminal, so it has no colours.
      styleText: (_format: unknown, text: string) => text,
      isDeepStrictEqual: (a: unknown, b: unknown) => isDeepEqual(a, b, true),
      TextDecoder,
      TextEncoder,
    },
  ],
  ["url", { URL: FileUrl, fileURLToPath: (url: unknown) => new FileUrl(url).pathname }],
  ["os", { EOL: "\n" }],
  ["tty", { isatty: () => false }],
  ["buffer", { Buffer: Bytes }],
  ["perf_hooks", { performance: { now: () => performance.now() } }],
]);

/** An import alone never fails, so that code which does not use a missing module still runs. */
export function nodeModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  if (name === "process") return process;
  const members = name === "console" ? console : MODULES.get(name);
  return members ? partial(name, members) : absentModule(name);
}
