import picocolors from "picocolors";

/** Only on a terminal. Left to itself, picocolors also colours pipes on Windows and in CI. */
export const colors = picocolors.createColors(process.stdout.isTTY && picocolors.isColorSupported);
