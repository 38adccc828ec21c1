import { range, seededRandom, transposed, type Card, type Random } from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  expectGames,
  fail,
  Fault,
  given,
  passes,
  show,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { bingo, FULL_CARD, isSameCard } from "./program.ts";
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
function expectCard(path: string, actual: unknown, card: Card): void {
  if (!isSameCard(actual, transposed(card))) expectEqual(`fillCard(${show(path)})`, actual, card);
}

export function expectSampleRead(context: Context): void {
  const actual = read(context, "bingo.in", asFile(SAMPLE));
  const mistake = isSameCard(actual, transposed(SAMPLE)) ? "card-transposed" : undefined;
  expectEqual('fillCard("bingo.in")', actual, SAMPLE, mistake);
}

/** Whether fillCard gives a wrong card, rather than none at all. */
export function misreads(context: Context): boolean {
  return !passes(() => attempt(() => context.once(expectSampleRead)));
}

export function expectAnyLineEnds(context: Context): void {
  // Not the sample, which can be returned without reading anything.
  const card = cardSource(context.seed)();
  for (const text of [asFile(card), asFile(card, "\r\n")].flatMap((one) => [one, one.trimEnd()])) {
    context.program.restart();
    expectCard("bingo.in", read(context, "bingo.in", text), card);
  }
}

/** One program reads files that change, and bad ones between. Each card that it gave must last. */
export function expectAnyFileRead(context: Context): void {
  const [random, nextCard] = [seededRandom(context.seed), cardSource(context.seed)];
  const cards = range(1, 3).map(nextCard);
  const steps = range(0, 9).map((step) => ({
    path: ["other.in", "bingo.in", "third card.txt"][random(3)],
    card: cards[random(cards.length)],
    isCutShort: step % 4 === 2,
  }));
  expectGames(context, [{ steps }], (game) => {
    const kept: { result: Handle; was: unknown }[] = [];
    const told: string[] = [];
    given(() => told.join("\n"));
    for (const { path, card, isCutShort } of game.steps) {
      const text = asFile(isCutShort ? card.slice(1) : card);
      context.program.provideFile(path, text);
      told.push(`fillCard is called while ${path} holds ${show(text)}`);
      if (isCutShort) {
        attempt(() => bingo(context).call("fillCard", path));
        continue;
      }
      const result = bingo(context).keep("fillCard", path);
      expectCard(path, result.read(), card);
      const last = kept.at(-1);
      if (last) expectEqual("the card that the call before returned", last.result.read(), last.was);
      // As a game would, which must not show when the file is read again.
      result.set("0", FULL_CARD[0]);
      kept.push({ result, was: result.read() });
    }
  });
}

/** Files with too few or too many numbers, or with a word in place of a number or beside them. */
function badFiles(random: Random): [flaw: string, lines: unknown[]][] {
  const numbers: unknown[] = SAMPLE.flat();
  const places = [0, 1 + random(11), 12 + random(12), 24];
  return [
    ...[24, 26, 20, 30, 50, 5, 0].map((count): [string, unknown[]] => [
      `${count} numbers`,
      [...numbers, ...numbers].slice(0, count),
    ]),
    ...places.map((at): [string, unknown[]] => [
      `a word in place of line ${at + 1}`,
      numbers.with(at, "ten"),
    ]),
    ...[0, places[2], 25].map((at): [string, unknown[]] => [
      `25 numbers, and a word on line ${at + 1}`,
      numbers.toSpliced(at, 0, "bingo"),
    ]),
  ];
}

export function expectBadFilesRefused(context: Context): void {
  // A function that throws for every file has not refused the bad ones.
  read(context, "bingo.in", asFile(SAMPLE));
  for (const [index, [flaw, lines]] of badFiles(seededRandom(context.seed)).entries()) {
    context.program.restart();
    const text = lines.join("\n") + (index % 4 === 3 ? "" : "\n");
    const situation = `For a file with ${flaw}, expected an Error to be thrown`;
    try {
      fail(`${situation}, but fillCard returned ${show(read(context, "bingo.in", text))}`);
    } catch (error) {
      if (!(error instanceof Fault) || error.kind !== "threw") throw error;
      if (!error.threwError) fail(`${situation}, but ${error.message}, which is not an Error`);
    }
  }
}
