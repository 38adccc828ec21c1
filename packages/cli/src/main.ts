import { InputError, messageOf, printable } from "@bingo-kit/basics";
import { errorCode } from "@bingo-kit/basics/node";
import { BingoError } from "@bingo-kit/core";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const BAD_INPUT_OR_FAULT = 2;

// A reader such as `head` may stop listening before we have finished.
process.stdout.on("error", (error) =>
  process.exit(errorCode(error) === "EPIPE" ? 0 : BAD_INPUT_OR_FAULT),
);

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT_OR_FAULT;
  } else {
    const isUsers = error instanceof InputError || error instanceof BingoError;
    console.error(
      printable(`${isUsers ? "error" : "error in Bingo Kit itself"}: ${messageOf(error)}`),
    );
    process.exitCode = BAD_INPUT_OR_FAULT;
  }
}
