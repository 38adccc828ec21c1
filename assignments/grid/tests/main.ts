// Runs main, beside what the student's own functions make of the same game. main is judged against that.
import {
  drawCard,
  findAnyCard,
  findCard,
  holdsInOrder,
  printedLines,
  range,
  seededRandom,
  shuffled,
  type Card,
} from "@bingo-kit/core";
import {
  allowingExit,
  block,
  fail,
  given,
  lastCall,
  passes,
  recall,
  type Context,
  type CaseRecord,
} from "@bingo-kit/grader/checks";
import { allGames, gameSeed, spoilsGames, startGame, valueFor } from "./games.ts";
import { expectFurtherGames } from "./playing.ts";
import { printed, showsCells } from "./printing.ts";
import { bingo, isCard, isNumberList, ownMark, readCard } from "./program.ts";
import { asFile, expectAnyFileRead, expectSampleRead, misreads } from "./reading.ts";
import { BALLS, cardSource, KINDS, markedBy, SAMPLE, winsOn } from "./rules.ts";
import { answersFor } from "./wins.ts";

const MAX_GAMES = 24;
/** How many random values main may use for itself before it plays. */
const SPARE_VALUES = 6;

interface Setting {
  inFile: Card;
  index: number;
  /** Stand-ins give main a game of ours, as the student's functions give it nothing to show. */
  isStaged: boolean;
  /** main has been called before, on the sample card. */
  isSecond?: boolean;
}

interface Expected {
  /** The random values that main is taken to have used before it plays. */
  skipped: number;
  picks: number[];
  gameOutput: string;
  card: Card;
  /** The words that would be right for the win. Empty if checkForWin sees none. */
  kinds: string[];
}

export interface Run extends Expected {
  output: string;
  lines: string[];
  /** Undefined if the winning card is not shown. */
  beforeCard?: string;
  call: CaseRecord;
}

function start(
  context: Context,
  { inFile, index, isStaged, isSecond }: Setting,
  skipped = 0,
): void {
  context.program.restart();
  const [needsCard, random] = [context.once(misreads), seededRandom(gameSeed(context, index))];
  const spare = range(1, SPARE_VALUES).map(() => random(2 ** 30) / 2 ** 30);
  // For most programs, these values make each game after the first end soon, and in another way.
  const { patterns } = KINDS[index % KINDS.length];
  const winOn = (card: Card): number[] =>
    index === 0
      ? []
      : patterns[index % patterns.length].map(([row, column]) => valueFor(card[row][column]));
  startGame(context, index, winOn(SAMPLE));
  if (isSecond) allowingExit(() => bingo(context).call("main"));
  context.program.seed(gameSeed(context, index), [...spare, ...winOn(inFile)].slice(skipped));
  context.program.provideFile("bingo.in", asFile(inFile));
  if (needsCard) bingo(context).replace("fillCard", () => inFile);
  if (!isStaged) return;
  const balls = shuffled(BALLS, random);
  const picks = balls.slice(
    0,
    BALLS.find((count) => winsOn(markedBy(inFile, balls.slice(0, count))).length > 0),
  );
  bingo(context).stage("fillCard", () => markedBy(inFile, picks));
  bingo(context).stage("playGame", () => picks);
}

/** Calls the functions as main should. Undefined if playGame gives no picks. */
function expectedFor(context: Context, setting: Setting, skipped = 0): Expected | undefined {
  start(context, setting, skipped);
  const stored = bingo(context).keep("fillCard", "bingo.in");
  const picks = bingo(context).call("playGame", stored);
  const [gameOutput, card] = [context.program.takeOutput(), readCard(stored, ownMark(context))];
  if (!isNumberList(picks) || !isCard(card)) return undefined;

  const kinds = kindsOn(card, bingo(context).call("checkForWin", stored));
  return { skipped, picks, gameOutput, card, kinds };
}

function kindsOn(card: Card, answer: unknown): string[] {
  const codes = answer ? [answer, ...winsOn(card)] : [];
  return KINDS.filter(({ code }) => codes.includes(code)).map(({ word }) => word);
}

/** How the games of task 4 ended. One was dealt to each pattern, so no other ending is worth seeking. */
function endings(context: Context): string[] {
  const cards = context
    .once(allGames)
    .map(({ after }) => after)
    .filter(isCard);
  startGame(context, 0);
  return answersFor(context, cards).map((answer, at) => kindsOn(cards[at], answer).join());
}

/** What main printed before the card. Undefined if it has not shown the card. */
function textBefore(
  context: Context,
  card: Card,
  output: string,
  lines: string[],
): string | undefined {
  const upTo = (span?: { start: number }): string | undefined =>
    span && lines.slice(0, span.start).join("\n");
  const span = findCard(lines, card, ["X"]);
  if (span) return upTo(span);

  context.program.restart();
  const whole = printed(context, card).trim();
  // A checkForWin that changes cards may share that code with main.
  const isSpoiled = context.probe(spoilsGames);
  const board = isSpoiled ? whole.split("\n")[0] : whole;
  if (showsCells(whole) && output.includes(board))
    return output.slice(0, output.lastIndexOf(board));
  // Five picks on a line look like a row too, so any card is the last resort.
  const anyCard = isSpoiled ? findAnyCard(lines) : undefined;
  if (!anyCard && !showsCells(whole))
    block("main needs printCard to print the card.", "prints-the-rows");
  return upTo(anyCard);
}

function runMain(context: Context, setting: Setting, first: Expected): Run {
  start(context, setting);
  given(() => `bingo.in holds\n${drawCard(setting.inFile)}`);
  allowingExit(() => bingo(context).call("main"));
  const [output, call] = [context.program.takeOutput(), lastCall()];
  const lines = printedLines(output);
  const runOf = (expected: Expected): Run => {
    const beforeCard = textBefore(context, expected.card, output, lines);
    return { ...expected, output, lines, call, beforeCard };
  };

  for (const skipped of new Set([first.skipped, ...range(0, SPARE_VALUES)])) {
    const other = skipped !== first.skipped && expectedFor(context, setting, skipped);
    const run = runOf(other || first);
    const isThatGame = holdsInOrder(run.gameOutput, run.picks) || run.beforeCard !== undefined;
    if (isThatGame && output.includes(run.gameOutput)) return run;
  }
  return runOf(first);
}

/** Runs main on two games, and then on those that have something that is still `wanted`. */
function runsFor(context: Context, inFile: Card, wanted: string[], isStaged = false): Run[] {
  const offersOf = ({ kinds, picks, card }: Expected): string[] => {
    const hasUniqueCount = ![...picks, ...card.flat()].includes(picks.length);
    return [kinds.join(), hasUniqueCount ? "unique count" : ""].filter((offer) =>
      wanted.includes(offer),
    );
  };
  const runs: Run[] = [];
  for (let index = 0; index < MAX_GAMES && (wanted.length > 0 || index === 0); index++) {
    const expected = expectedFor(context, { inFile, index, isStaged }, runs.at(-1)?.skipped);
    if (!expected) return isStaged ? runs : runsFor(context, inFile, wanted, true);
    if (runs.length >= 2 && offersOf(expected).length === 0) continue;
    const run = runMain(context, { inFile, index, isStaged }, expected);
    runs.push(run);
    for (const offer of offersOf(run)) wanted.splice(wanted.indexOf(offer), 1);
  }
  return runs;
}

/** Games that end in each kind of win, and some whose count is no pick or cell. */
export function sharedRuns(context: Context, isStaged = false): Run[] {
  const seen = isStaged ? undefined : context.probe(endings);
  const words = KINDS.map(({ word }) => word).filter((word) => seen?.includes(word) ?? true);
  return runsFor(context, SAMPLE, [...words, "unique count", "unique count"], isStaged);
}

export function expectPicksThenCard(runs: Run[]): void {
  for (const { beforeCard, card, picks, gameOutput, call } of runs) {
    recall(call);
    if (beforeCard === undefined) {
      fail(`Looked for the winning card:\n${drawCard(card)}`);
    }
    if (!holdsInOrder(gameOutput, picks) || holdsInOrder(beforeCard, picks)) continue;
    fail(`Looked for these picks before the winning card:\n${picks.join(" ")}`);
  }
}

export function expectGameShown(context: Context): void {
  expectPicksThenCard(context.once(sharedRuns));
}

/** A run on another card. It follows a first call, if fillCard and playGame can be called twice. */
export function furtherRuns(context: Context): Run[] {
  const inFile = cardSource(context.seed)();
  const setting = { inFile, index: 1, isStaged: false, isSecond: true };
  const expected =
    passes(() => [expectSampleRead, expectAnyFileRead, expectFurtherGames].map(context.once)) &&
    expectedFor(context, setting);
  return expected ? [runMain(context, setting, expected)] : runsFor(context, inFile, []);
}
