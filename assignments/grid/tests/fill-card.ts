// Task 1: fillCard.
import { range, seededRandom, transposed, type Card, type Random } from "@bingo-kit/core";
import { attempt, expectEqual, expectGames, fail, Fault } from "@bingo-kit/grader/checks";
import { given, show, type Context, type Handle } from "@bingo-kit/grader/checks";
import { hintForMisreading } from "./hints/fill-card.ts";
import { bingo, isSameCard } from "./program.ts";
import { asFile, cardSource, SAMPLE } from "./rules.ts";

/** The file has the first row from left to right, then the second row, and so on. */
export function expectSampleRead(context: Context): void {
  const actual = fillCard(context, asFile(SAMPLE));
  expectEqual('fillCard("bingo.in")', actual, SAMPLE, hintForMisreading(actual, SAMPLE));
}

/** Lines may end in \n or \r\n. The last line may or may not have a line end. */
export function expectAnyLineEnds(context: Context): void {
  // Not the sample, which can be returned without reading anything.
  const card = cardSource(context.seed)();
  for (const lineEnd of ["\n", "\r\n"]) {
    for (const text of [asFile(card, lineEnd), asFile(card, lineEnd).trimEnd()]) {
      context.program.restart();
      expectCard("bingo.in", fillCard(context, text), card);
    }
  }
}

/** If the file holds more or fewer than 25 numbers, or a word, throw an Error. */
export function expectBadFilesRefused(context: Context): void {
  // A function that throws for every file has not refused the bad ones.
  fillCard(context, asFile(SAMPLE));
  for (const [index, { flaw, lines }] of badFiles(seededRandom(context.seed)).entries()) {
    context.program.restart();
    const text = lines.join("\n") + (index % 4 === 3 ? "" : "\n");
    const expected = `For a file with ${flaw}, expected an Error to be thrown`;
    try {
      fail(`${expected}, but fillCard returned ${show(fillCard(context, text))}`);
    } catch (error) {
      if (!(error instanceof Fault) || error.kind !== "threw") throw error;
      if (!error.threwError) fail(`${expected}, but ${error.message}, which is not an Error`);
    }
  }
}

/** Each call reads the file at `path` afresh, and returns a new card. */
export function expectAnyFileRead(context: Context): void {
  const random = seededRandom(context.seed);
  const cards = range(1, 3).map(cardSource(context.seed));
  const readings = range(0, 9).map((index) => ({
    path: ["other.in", "bingo.in", "third card.txt"][random(3)],
    card: cards[random(cards.length)],
    isCutShort: index % 4 === 2,
  }));
  expectGames(context, [{ steps: readings }], ({ steps }) => {
    const story: string[] = [];
    given(() => story.join("\n"));
    let last: { result: Handle; was: unknown } | undefined;
    for (const { path, card, isCutShort } of steps) {
      const text = asFile(isCutShort ? card.slice(1) : card);
      context.program.provideFile(path, text);
      story.push(`fillCard is called while ${path} holds ${show(text)}`);
      if (isCutShort) {
        attempt(() => bingo(context).call("fillCard", path));
        continue;
      }
      const result = bingo(context).keep("fillCard", path);
      expectCard(path, result.read(), card);
      if (last) expectEqual("the card that the call before returned", last.result.read(), last.was);
      // A game marks the card, which must not show when the file is read again.
      result.set("0", [0, 0, 0, 0, 0]);
      last = { result, was: result.read() };
    }
  });
}

function fillCard(context: Context, text: string): unknown {
  context.program.provideFile("bingo.in", text);
  given(() => `bingo.in holds ${show(text)}`);
  return bingo(context).call("fillCard", "bingo.in");
}

/** Rows and columns that have changed places are charged by the first check alone. */
function expectCard(path: string, actual: unknown, card: Card): void {
  if (!isSameCard(actual, transposed(card))) expectEqual(`fillCard(${show(path)})`, actual, card);
}

function badFiles(random: Random): { flaw: string; lines: unknown[] }[] {
  const numbers: unknown[] = SAMPLE.flat();
  const early = 1 + random(11);
  const late = 12 + random(12);
  return [
    ...[24, 26, 20, 30, 50, 5, 0].map((count) => ({
      flaw: `${count} numbers`,
      lines: [...numbers, ...numbers].slice(0, count),
    })),
    ...[0, early, late, 24].map((index) => ({
      flaw: `a word in place of line ${index + 1}`,
      lines: numbers.with(index, "ten"),
    })),
    ...[0, late, 25].map((index) => ({
      flaw: `25 numbers, and a word on line ${index + 1}`,
      lines: numbers.toSpliced(index, 0, "bingo"),
    })),
  ];
}
