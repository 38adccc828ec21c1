import { isatty } from "node:tty";
import picocolors from "picocolors";

/** Only on a terminal. Left to itself, picocolors also colours pipes on Windows and in CI. */
export const colors = picocolors.createColors(
  isatty(process.stdout.fd) && picocolors.isColorSupported,
);
