// Reading files and the keyboard. Nothing can be written.
import { chargeWork, WORK_PER_HOST_CALL } from "../budget.ts";
import { host } from "../host.ts";
import { sendPrints } from "../output.ts";
import { Bytes, isUtf8 } from "./bytes.ts";
import { partial, refuse } from "./lacking.ts";
import { FileUrl } from "./url.ts";

type Encoding = string | { encoding?: string };

interface Range {
  offset?: number;
  length?: number;
  position?: number | null;
}

interface OpenFile {
  bytes: Uint8Array;
  position: number;
}

export const KEYBOARD = 0;
const NEWLINE = 10;
const keyboard: OpenFile = { bytes: new Uint8Array(0), position: 0 };
/** By descriptor. 1 and 2 are the screen's. */
const openFiles: (OpenFile | undefined)[] = [keyboard, undefined, undefined];

function find(path: unknown): string | undefined {
  chargeWork(WORK_PER_HOST_CALL);
  return host.readFile(path instanceof FileUrl ? path.pathname : String(path));
}

function failWith(code: string, message: string): never {
  throw Object.assign(new Error(`${code}: ${message}`), { code });
}

function textOf(path: unknown): string {
  return find(path) ?? failWith("ENOENT", `no such file or directory, open '${String(path)}'`);
}

function opened(descriptor: number): OpenFile {
  return openFiles[descriptor] ?? failWith("EBADF", "bad file descriptor");
}

function openSync(path: unknown, flags = "r"): number {
  if (flags !== "r") refuse("writing a file");
  return openFiles.push({ bytes: Bytes.from(textOf(path)), position: 0 }) - 1;
}

function readSync(
  descriptor: number,
  buffer: Uint8Array,
  first?: number | Range,
  ...rest: number[]
): number {
  const file = opened(descriptor);
  if (descriptor === KEYBOARD && file.position === file.bytes.length) {
    chargeWork(WORK_PER_HOST_CALL);
    sendPrints();
    file.bytes = Bytes.from(host.readInput() ?? "");
    file.position = 0;
  }
  const range: Range =
    typeof first === "object" ? first : { offset: first, length: rest[0], position: rest[1] };
  const { offset = 0, length = buffer.length - offset, position } = range;
  const movesOn = typeof position !== "number" || position < 0 || descriptor === KEYBOARD;
  const start = movesOn ? file.position : position;
  const chunk = file.bytes.subarray(start, start + length);
  buffer.set(chunk, offset);
  if (movesOn) file.position += chunk.length;
  return chunk.length;
}

function restOf(descriptor: number): string {
  const bytes: number[] = [];
  const buffer = Bytes.alloc(1024);
  for (let count; (count = readSync(descriptor, buffer)) > 0;)
    bytes.push(...buffer.subarray(0, count));
  return Bytes.from(bytes).toString();
}

/** The next line of the keyboard, without its end. */
export function readLine(): string | undefined {
  const bytes: number[] = [];
  const buffer = Bytes.alloc(1);
  while (bytes.at(-1) !== NEWLINE && readSync(KEYBOARD, buffer) > 0) bytes.push(buffer[0]);
  return bytes.length > 0 ? Bytes.from(bytes.slice(0, -1)).toString() : undefined;
}

function readFileSync(file: unknown, options?: Encoding): string | Bytes {
  if (file === "/dev/stdin") return readFileSync(KEYBOARD, options);
  const text = typeof file === "number" ? restOf(file) : textOf(file);
  const encoding = typeof options === "string" ? options : options?.encoding;
  if (!encoding) return Bytes.from(text);
  return isUtf8(encoding) ? text : Bytes.from(text).toString(encoding);
}

function statsOf({ length }: Uint8Array): object {
  return { size: length, isFile: () => true, isDirectory: () => false };
}

export const promises = {
  readFile: (path: unknown, options?: Encoding) =>
    Promise.resolve().then(() => readFileSync(path, options)),
};

export const fs = {
  readFileSync,
  openSync,
  readSync,
  closeSync: (descriptor: number) => void (openFiles[descriptor] = undefined),
  existsSync: (path: unknown) => find(path) !== undefined,
  accessSync: (path: unknown) => void textOf(path),
  statSync: (path: unknown) => statsOf(Bytes.from(textOf(path))),
  fstatSync: (descriptor: number) => statsOf(opened(descriptor).bytes),
  promises: partial("fs.promises", promises),
};
