import {
  drawCard,
  findAnyCard,
  findCard,
  printedLines,
  quoteOutput,
  range,
  seededRandom,
  type Card,
} from "@bingo-kit/core";
import { block, fail, Fault, type Context } from "@bingo-kit/grader/checks";
import { bingo, isCard, isNumberList, isSameCard, SAMPLE } from "./cards.ts";
import { blamingCheckForWin, gameSeed, holdsInOrder } from "./games.ts";
import { printed } from "./printing.ts";
import { asFile } from "./reading.ts";
import { trueKinds } from "./wins.ts";

export const KIND_WORDS = ["horizontal", "vertical", "diagonal"];
const MAX_GAMES = 24;
/** How many random values main may use for itself before it plays. */
const SPARE_VALUES = 6;

/** What the student's own functions make of a game. main is judged against this, not against ours. */
interface Rehearsal {
  picks: number[];
  gameOutput: string;
  printsPicks: boolean;
  card: Card;
  /** If so, the card that main shows depends on how often it calls checkForWin. */
  checkingChangesCard: boolean;
  board: string;
  /** The words that would be right for the win. */
  kinds: string[];
}

export interface Run extends Rehearsal {
  output: string;
  lines: string[];
}

function start(context: Context, card: Card, index: number, skipped = 0): void {
  const { program } = context;
  const random = seededRandom(gameSeed(context, index));
  const values = range(1, SPARE_VALUES).map(() => random(2 ** 30) / 2 ** 30);
  program.restart();
  program.provideFile("bingo.in", asFile(card));
  program.seed(gameSeed(context, index), values.slice(skipped));
}

function rehearse(context: Context): Rehearsal {
  const module = bingo(context);
  const filled = module.call("fillCard", "bingo.in");
  if (!isCard(filled))
    block("Fix task 1 first: main needs fillCard to return five rows of five numbers.");

  const stored = context.program.store(filled);
  const picks = module.call("playGame", stored);
  const gameOutput = context.program.takeOutput();
  const card = stored.read();
  if (!isNumberList(picks) || picks.length === 0 || !isCard(card))
    block("Fix task 4 first: main needs playGame to return its picks.");

  const codes = [module.call("checkForWin", stored), ...trueKinds(card)];
  const kinds = KIND_WORDS.filter((_, index) => codes.includes(index + 1));
  return {
    picks,
    gameOutput,
    printsPicks: holdsInOrder(gameOutput, picks),
    card,
    checkingChangesCard: !isSameCard(stored.read(), card),
    board: printed(context, card).trim(),
    kinds,
  };
}

function outputOfMain(context: Context): string {
  try {
    bingo(context).call("main");
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "exit") throw error;
  }
  return context.program.takeOutput();
}

/** Runs main, and pairs its output with the rehearsal of the game that it played. */
function runMain(context: Context, card: Card, index: number, first: Rehearsal): Run {
  start(context, card, index);
  const output = outputOfMain(context);
  const lines = printedLines(output);
  for (const skipped of range(0, SPARE_VALUES)) {
    const run = {
      ...(skipped === 0 ? first : rehearseAfresh(context, card, index, skipped)),
      output,
      lines,
    };
    if (output.includes(run.gameOutput) && (run.printsPicks || textBeforeCard(run) !== undefined))
      return run;
  }
  return { ...first, output, lines };
}

function rehearseAfresh(context: Context, card: Card, index: number, skipped = 0): Rehearsal {
  return blamingCheckForWin(context, () => {
    start(context, card, index, skipped);
    return rehearse(context);
  });
}

/** Runs main on games that end in each kind of win, and on some whose count is no pick or cell. */
export function sharedRuns(context: Context): Run[] {
  const wanted = [...KIND_WORDS, "unique count", "unique count"];
  const offersOf = ({ kinds, picks, card }: Rehearsal): string[] => {
    const hasUniqueCount = ![...picks, ...card.flat()].includes(picks.length);
    return [kinds.join(), hasUniqueCount ? "unique count" : ""].filter((offer) =>
      wanted.includes(offer),
    );
  };

  const runs: Run[] = [];
  for (let index = 0; index < MAX_GAMES && wanted.length > 0; index++) {
    const rehearsal = rehearseAfresh(context, SAMPLE, index);
    if (runs.length >= 2 && offersOf(rehearsal).length === 0) continue;
    const run = runMain(context, SAMPLE, index, rehearsal);
    runs.push(run);
    for (const offer of offersOf(run)) wanted.splice(wanted.indexOf(offer), 1);
  }
  return runs;
}

export function expectPicksThenCard(context: Context, card: Card): void {
  const runs =
    card === SAMPLE
      ? context.once(sharedRuns)
      : [runMain(context, card, 0, rehearseAfresh(context, card, 0))];
  for (const run of runs) {
    const before = textBeforeCard(run);
    if (before === undefined && run.board === "")
      block("Fix task 2 first: main needs printCard to print the card.");
    if (before === undefined)
      fail(`Looked for the winning card:\n${drawCard(run.card)}\n${quoteOutput(run.output)}`);
    if (run.printsPicks && !holdsInOrder(before, run.picks)) {
      fail(
        `Looked for these picks before the winning card:\n${run.picks.join(" ")}\n${quoteOutput(run.output)}`,
      );
    }
  }
}

export function textBeforeCard({
  output,
  lines,
  card,
  board,
  checkingChangesCard,
}: Run): string | undefined {
  const span = checkingChangesCard ? findAnyCard(lines) : findCard(lines, card, ["X"]);
  if (span) return lines.slice(0, span.start).join("\n");
  return board !== "" && output.includes(board)
    ? output.slice(0, output.lastIndexOf(board))
    : undefined;
}
