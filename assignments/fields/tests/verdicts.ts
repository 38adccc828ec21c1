import {
  ALL_CELLS,
  cellsOf,
  drawCard,
  findAnyCard,
  findCard,
  LINES,
  NEAR_MISSES,
  printedLines,
  quoteOutput,
  transposed,
  withZeros,
  wordingOf,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import { attempt, block, expectEqual, fail, showing, type Context } from "@bingo-kit/grader/checks";
import { bingoClass, GET_ALL, SAMPLE, testCard, toCard } from "./card.ts";
import { gotBingo } from "./wins.ts";

const MARKS = [0, "X"] as const;
const SCATTERED: Cell[] = [
  [0, 1],
  [1, 4],
  [3, 0],
];

type Result = "won" | "lost";

interface Showing {
  card: Card;
  /** What the getters say. It differs from `card` only if one of them is wrong. */
  throughGetters: Card;
  output: string;
  total: unknown;
}

/** Marks that the student's own gotBingo calls a win, and marks that it does not. */
function patternsByOwnRules(context: Context): Record<Result, readonly Cell[]> {
  const card = testCard(context);
  const wins = [...LINES.map(cellsOf), ALL_CELLS];
  const losses = [SCATTERED, ...NEAR_MISSES, []];
  const won = [...wins, ...losses].find(
    (marks) => attempt(() => Boolean(gotBingo(card, marks))) ?? wins.includes(marks),
  );
  const lost = [...losses, ...wins].find((marks) => !attempt(() => Boolean(gotBingo(card, marks))));
  if (!won || !lost)
    block(
      "Fix task 2 first: determineWinner needs gotBingo to tell a winning card from a losing one.",
    );
  return { won, lost };
}

/** Calls determineWinner on a card with each of the given marks, in one run of the program. */
export function showResults(context: Context, patterns: readonly (readonly Cell[])[]): Showing[] {
  const gameCard = testCard(context);
  const bingo = bingoClass(context);
  return patterns.map((marks) => {
    const card = withZeros(SAMPLE, marks);
    const throughGetters = toCard(gameCard.fill(card).callEach(GET_ALL));
    bingo.set("gameCard", gameCard.handle);
    showing(
      () => drawCard(card),
      () => bingo.call("determineWinner"),
    );
    return {
      card,
      throughGetters,
      output: context.program.takeOutput(),
      total: bingo.get("totalGamesWon"),
    };
  });
}

export function expectCardPrinted(context: Context): void {
  for (const { card, throughGetters, output } of showResults(context, [
    [],
    SCATTERED,
    cellsOf(LINES[1]),
  ])) {
    const lines = printedLines(output);
    if (findCard(lines, card, MARKS) ?? findCard(lines, throughGetters, MARKS)) continue;

    const shown = findAnyCard(lines)?.card.flat() ?? [];
    const misplaced = shown.filter((number, index) => number !== card.flat()[index]);
    let mistake;
    if (findCard(lines, transposed(card), MARKS)) mistake = "card-transposed";
    else if (misplaced.length === 1 && card.flat().includes(misplaced[0])) mistake = "wrong-field";
    fail(
      `Looked for these five rows, each on its own line:\n${drawCard(card)}\n${quoteOutput(output)}`,
      { mistake },
    );
  }
}

/** A header may be just the word BINGO, so the verdict is read from what follows the card. */
export function linesAfterCard(output: string, card?: Card): string[] {
  const lines = printedLines(output);
  const span = (card && findCard(lines, card, MARKS)) ?? findAnyCard(lines);
  return lines.slice(span?.end ?? 0);
}

function lettersOf(lines: string[]): string {
  return lines.map((line) => line.toLowerCase().replace(/[^a-z]/g, "")).join(" ");
}

export function expectVerdict(context: Context, result: Result): void {
  const { won, lost } = context.once(patternsByOwnRules);
  const [own, other] = showResults(context, result === "won" ? [won, lost] : [lost, won]);
  const after = linesAfterCard(own.output, own.card);
  const inBoth = new Set(linesAfterCard(other.output, other.card).map(wordingOf));
  const verdict = lettersOf(after.filter((line) => !inBoth.has(wordingOf(line))));
  const saysNo = lettersOf(after).includes("nobingo");

  if (result === "won" ? verdict.includes("bingo") && !saysNo : verdict.includes("nobingo")) return;
  const onlyInOther = [...inBoth].filter((line) => !after.map(wordingOf).includes(line));
  const isSilent =
    result === "lost" &&
    !saysNo &&
    verdict.trim() === "" &&
    lettersOf(onlyInOther).includes("bingo");
  // If both cards get this verdict, it is the other card that shows the slip.
  const isSaidOfBoth = result === "won" ? lettersOf(after).includes("bingo") && !saysNo : saysNo;
  const [shown, hasWon] = isSaidOfBoth ? [other, result !== "won"] : [own, result === "won"];
  fail(
    `${drawCard(shown.card)}\nThis card has ${hasWon ? "won" : "lost"}. Looked for "${hasWon ? "BINGO!" : "No BINGO"}" after it, and no other verdict.\n${quoteOutput(shown.output)}`,
    {
      mistake: isSilent ? "no-losing-message" : undefined,
    },
  );
}

export function expectTotal(context: Context): void {
  const { won, lost } = context.once(patternsByOwnRules);
  expectEqual("totalGamesWon at the start", bingoClass(context).get("totalGamesWon"), 0);

  const totals = showResults(context, [lost, won, lost, won]).map(({ total }) => total);
  const staysLow = totals[3] === 0 || (totals[3] === 1 && totals[0] === 0);
  expectEqual("totalGamesWon after a loss, a win, a loss and a win", totals, [0, 1, 1, 2], {
    mistake: staysLow ? "total-not-counted" : undefined,
  });
}
