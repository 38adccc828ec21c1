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
  recall,
  type Context,
  type Moment,
} from "@bingo-kit/grader/checks";
import { gameSeed, spoilsGames, startGame } from "./games.ts";
import { printed } from "./printing.ts";
import { bingo, isCard, isNumberList } from "./program.ts";
import { asFile, misreads } from "./reading.ts";
import { BALLS, cardSource, KINDS, markedBy, SAMPLE, winsOn } from "./rules.ts";

const MAX_GAMES = 24;
/** How many random values main may use for itself before it plays. */
const SPARE_VALUES = 6;

interface Setting {
  inFile: Card;
  index: number;
  /** Stand-ins give main a game of ours, as the student's functions give it nothing to show. */
  isStaged: boolean;
}

interface Expected {
  picks: number[];
  gameOutput: string;
  card: Card;
  /** The words that would be right for the win. Empty if checkForWin sees none. */
  kinds: string[];
}

export interface Run extends Expected {
  /** The card as their printCard shows it. */
  board: string;
  output: string;
  lines: string[];
  /** Undefined if the winning card is not shown. */
  beforeCard?: string;
  call: Moment;
}

function start(context: Context, { inFile, index, isStaged }: Setting, skipped = 0): void {
  context.program.restart();
  const [needsCard, random] = [context.once(misreads), seededRandom(gameSeed(context, index))];
  startGame(
    context,
    index,
    range(1, SPARE_VALUES)
      .map(() => random(2 ** 30) / 2 ** 30)
      .slice(skipped),
  );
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
  const stored = context.program.store(bingo(context).call("fillCard", "bingo.in") as Card);
  const picks = bingo(context).call("playGame", stored);
  const [gameOutput, card] = [context.program.takeOutput(), stored.read()];
  if (!isNumberList(picks) || !isCard(card)) return undefined;

  const own = bingo(context).call("checkForWin", card);
  const kinds = KINDS.filter(({ code }) => own && [own, ...winsOn(card)].includes(code)).map(
    ({ word }) => word,
  );
  return { picks, gameOutput, card, kinds };
}

function runMain(context: Context, setting: Setting, first: Expected): Run {
  const firstBoard = printed(context, first.card).trim();
  start(context, setting);
  given(() => `bingo.in holds\n${drawCard(setting.inFile)}`);
  allowingExit(() => bingo(context).call("main"));
  const [output, call] = [context.program.takeOutput(), lastCall()];
  const lines = printedLines(output);
  const runOf = (expected: Expected): Run => {
    const whole = expected === first ? firstBoard : printed(context, expected.card).trim();
    // A checkForWin that changes cards may share that code with main.
    const isSpoiled = context.once(spoilsGames);
    const board = isSpoiled ? whole.split("\n")[0] : whole;
    const boardAt = board === "" ? -1 : output.lastIndexOf(board);
    // Five picks on a line look like a row too, so any card is the last resort.
    const span =
      findCard(lines, expected.card, ["X"]) ??
      (isSpoiled && boardAt < 0 ? findAnyCard(lines) : undefined);
    const beforeBoard = boardAt < 0 ? undefined : output.slice(0, boardAt);
    const beforeCard = span ? lines.slice(0, span.start).join("\n") : beforeBoard;
    return { ...expected, board: whole, output, lines, call, beforeCard };
  };

  for (const skipped of range(0, SPARE_VALUES)) {
    const run = runOf((skipped > 0 && expectedFor(context, setting, skipped)) || first);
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
    const expected = expectedFor(context, { inFile, index, isStaged });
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
  return runsFor(
    context,
    SAMPLE,
    [...KINDS.map(({ word }) => word), "unique count", "unique count"],
    isStaged,
  );
}

function expectPicksThenCard(runs: Run[]): void {
  for (const { beforeCard, board, card, picks, gameOutput, call } of runs) {
    recall(call);
    if (beforeCard === undefined) {
      if (board === "") block("main needs printCard to print something.", "prints-the-rows");
      fail(`Looked for the winning card:\n${drawCard(card)}`);
    }
    if (!holdsInOrder(gameOutput, picks) || holdsInOrder(beforeCard, picks)) continue;
    fail(`Looked for these picks before the winning card:\n${picks.join(" ")}`);
  }
}

export function expectGameShown(context: Context): void {
  expectPicksThenCard(context.once(sharedRuns));
}

export function expectAnyGameShown(context: Context): void {
  expectPicksThenCard(runsFor(context, cardSource(context.seed)(), []));
}
