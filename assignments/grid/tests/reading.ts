import { transposed, type Card } from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  fail,
  Fault,
  given,
  passes,
  show,
  type Context,
} from "@bingo-kit/grader/checks";
import { bingo, isSameCard } from "./program.ts";
import { cardSource, SAMPLE } from "./rules.ts";

export function asFile(card: Card, lineEnd = "\n"): string {
  return card.flat().join(lineEnd) + lineEnd;
}

function read(context: Context, path: string, text: string): unknown {
  context.program.provideFile(path, text);
  given(() => `${path} holds ${show(text)}`);
  return bingo(context).call("fillCard", path);
}

/** Only the first check charges for rows and columns that have changed places. */
function expectRead(context: Context, path: string, text: string, card: Card): void {
  const actual = read(context, path, text);
  if (!isSameCard(actual, transposed(card))) expectEqual(`fillCard(${show(path)})`, actual, card);
}

export function expectSampleRead(context: Context): void {
  const actual = read(context, "bingo.in", asFile(SAMPLE));
  const mistake = isSameCard(actual, transposed(SAMPLE)) ? "card-transposed" : undefined;
  expectEqual('fillCard("bingo.in")', actual, SAMPLE, mistake);
}

/** Whether fillCard gives a wrong card, rather than none at all. */
export function misreads(context: Context): boolean {
  return !passes(() => attempt(() => expectSampleRead(context)));
}

export function expectAnyLineEnds(context: Context): void {
  // Not the sample, which can be returned without reading anything.
  const card = cardSource(context.seed)();
  for (const text of [asFile(card), asFile(card, "\r\n")]) {
    expectRead(context, "bingo.in", text, card);
    expectRead(context, "bingo.in", text.trimEnd(), card);
  }
}

export function expectAnyFileRead(context: Context): void {
  const nextCard = cardSource(context.seed);
  for (const path of ["other.in", "bingo.in", "third card.txt"]) {
    const card = nextCard();
    expectRead(context, path, asFile(card), card);
  }
}

export function expectBadFilesRefused(context: Context): void {
  const good = asFile(SAMPLE);
  // A function that throws for every file has not refused the bad ones.
  read(context, "bingo.in", good);
  for (const [flaw, text] of [
    ["only 24 numbers", good.replace("70\n", "")],
    ["26 numbers", `${good}5\n`],
    ['the word "ten" in place of 10', good.replace("10", "ten")],
    ['the word "twelve" in place of 12', good.replace("12", "twelve")],
    ['the word "seventy" in place of 70', good.replace("70", "seventy")],
  ]) {
    context.program.restart();
    const situation = `For a file with ${flaw}, expected an Error to be thrown`;
    try {
      fail(`${situation}, but fillCard returned ${show(read(context, "bingo.in", text))}`);
    } catch (error) {
      if (!(error instanceof Fault) || error.kind !== "threw") throw error;
      if (!error.threwError) fail(`${situation}, but ${error.message}, which is not an Error`);
    }
  }
}
