// Given. You do not need to change this file, or to understand it yet.
import { readSync } from "node:fs";
import { isatty } from "node:tty";

const KEYBOARD = 0;
const NEWLINE = 10;

/** Shows the prompt and returns the whole number that is typed. After anything else, it asks again. */
export function readInt(prompt: string): number {
  for (;;) {
    process.stdout.write(prompt);
    const line = readLine();
    // On a terminal, the Enter key has already ended the prompt's line.
    if (line === undefined || !isatty(KEYBOARD)) {
      console.log();
    }
    if (line === undefined) {
      console.log("There is no more input. Goodbye.");
      process.exit(0);
    }
    if (/^[+-]?\d+$/.test(line.trim())) {
      return Number(line);
    }
    console.log("Please type a whole number.");
  }
}

/** The next line, or undefined at the end of the input. */
function readLine(): string | undefined {
  const bytes: number[] = [];
  for (let byte = readByte(); byte !== NEWLINE; byte = readByte()) {
    if (byte === undefined) {
      return bytes.length > 0 ? Buffer.from(bytes).toString() : undefined;
    }
    bytes.push(byte);
  }
  return Buffer.from(bytes).toString();
}

function readByte(): number | undefined {
  const buffer = Buffer.alloc(1);
  for (;;) {
    try {
      return readSync(KEYBOARD, buffer) === 1 ? buffer[0] : undefined;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of piped input as an error.
      if (code === "EOF") return undefined;
      if (code !== "EAGAIN") throw error;
      // Nothing has been typed yet. Sleep for a moment rather than keep the processor busy.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}
