import { ROOT } from "../protocol.ts";
import { chargeWork, stop, WORK_PER_HOST_CALL } from "./budget.ts";
import { Bytes } from "./bytes.ts";
import { host } from "./host.ts";
import { print } from "./output.ts";
import { encode } from "./values.ts";

const ADVICE = "Use console.log to print, and readFileSync from node:fs to read a file.";

/** A module that holds `members`. Any other member fails when it is used, and says why. */
function partial(name: string, members: object): object {
  const module: object = new Proxy(members, {
    get(_, key): unknown {
      if (key in members || typeof key === "symbol" || key === "then")
        return Reflect.get(members, key);
      if (key === "__esModule") return true;
      if (key === "default") return module;
      throw new Error(`${name}.${key} is not available in the sandbox. ${ADVICE}`);
    },
  });
  return module;
}

function onHost(name: string): (...values: unknown[]) => unknown {
  return (...values) => {
    chargeWork(WORK_PER_HOST_CALL);
    return JSON.parse(host.callNode(name, encode(values, "copies"))) as unknown;
  };
}

function allOnHost(module: string, names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, onHost(`${module}.${name}`)]));
}

/** Enough of URL to name a file beside the program's own. */
export class FileUrl {
  readonly href: string;
  readonly pathname: string;

  constructor(address: unknown, base?: unknown) {
    const parts = base === undefined ? [address] : [address, base];
    this.href = String(onHost("url.href")(...parts.map(String)));
    this.pathname = this.href.replace("file://", "");
  }

  toString(): string {
    return this.href;
  }
}

function readFile(path: unknown): string | undefined {
  chargeWork(WORK_PER_HOST_CALL);
  return host.readFile(path instanceof FileUrl ? path.pathname : String(path));
}

function readFileSync(path: unknown, options?: string | { encoding?: string }): string | Bytes {
  const text = readFile(path);
  if (text === undefined) {
    const error = new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? text : Bytes.from(text);
}

let unreadInput = new Uint8Array(0);

function readSync(descriptor: number, buffer: Uint8Array, offset = 0, length?: number): number {
  if (descriptor !== 0) throw new Error(`fs.readSync can read only the keyboard here. ${ADVICE}`);
  if (unreadInput.length === 0) {
    chargeWork(WORK_PER_HOST_CALL);
    unreadInput = Bytes.from(host.readInput() ?? "");
  }
  const chunk = unreadInput.subarray(0, length ?? buffer.length - offset);
  buffer.set(chunk, offset);
  unreadInput = unreadInput.subarray(chunk.length);
  return chunk.length;
}

function writeChunk(chunk: unknown): boolean {
  if (typeof chunk !== "string" && !(chunk instanceof Bytes)) {
    throw new TypeError(`process.stdout.write needs a string, and got a ${typeof chunk}`);
  }
  print("write", String(chunk));
  return true;
}

export const process = partial("process", {
  argv: ["node", `${ROOT}/src/main.ts`],
  env: {},
  platform: "linux",
  exitCode: undefined,
  cwd: () => ROOT,
  exit: () => stop("exit"),
  stdout: { write: writeChunk },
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
  ["fs", { readFileSync, readSync, existsSync: (path: unknown) => readFile(path) !== undefined }],
  ["path", { ...allOnHost("path", PATH_FUNCTIONS), sep: "/" }],
  ["util", allOnHost("util", ["format", "inspect"])],
  ["url", { URL: FileUrl, fileURLToPath: (url: unknown) => new FileUrl(url).pathname }],
  ["os", { EOL: "\n" }],
  ["tty", { isatty: () => false }],
  ["buffer", { Buffer: Bytes }],
]);

/** An import alone never fails, so that code which does not use a missing module still runs. */
export function nodeModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  if (name === "process") return process;
  if (name === "console") return partial(specifier, console);
  const members = MODULES.get(name);
  if (members) return partial(specifier, members);

  const refuse = (): never => {
    throw new Error(`The module "${specifier}" is not available in the sandbox. ${ADVICE}`);
  };
  const missing: object = new Proxy(refuse, {
    get: (_, key) => key === "__esModule" || (key === "default" ? missing : refuse()),
  });
  return missing;
}
