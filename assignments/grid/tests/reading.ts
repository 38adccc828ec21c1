import { transposed, type Card } from "@bingo-kit/core";
import { expectEqual, fail, Fault, show, showing, type Context } from "@bingo-kit/grader/checks";
import { bingo, isSameCard, SAMPLE } from "./cards.ts";

export function asFile(card: Card, lineEnd = "\n"): string {
  return card.flat().join(lineEnd) + lineEnd;
}

function read(context: Context, path: string, text: string): unknown {
  context.program.provideFile(path, text);
  return bingo(context).call("fillCard", path);
}

export function expectRead(context: Context, path: string, text: string, card: Card): void {
  showing(
    () => `${path} holds ${show(text)}`,
    () => expectEqual(`fillCard(${show(path)})`, read(context, path, text), card),
  );
}

export function expectRefused(context: Context, flaw: string, text: string): void {
  // A function that throws for every file has not refused this one.
  read(context, "bingo.in", asFile(SAMPLE));
  context.program.restart();

  const situation = `For a file with ${flaw}, expected an Error to be thrown`;
  try {
    fail(`${situation}, but fillCard returned ${show(read(context, "bingo.in", text))}`);
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "threw") throw error;
    if (!error.threwError) fail(`${situation}, but ${error.message}, which is not an Error`);
  }
}

export function diagnoseReading(context: Context): string | undefined {
  const card = read(context, "bingo.in", asFile(SAMPLE));
  return isSameCard(card, transposed(SAMPLE)) ? "card-transposed" : undefined;
}
