// Runs main for task 5. To know which game main will play, playGame is first called by itself with
// the same random values.
import { drawCard, printedLines, range, seededRandom, shuffled, type Card } from "@bingo-kit/core";
import { allowingExit, block, given, lastCall } from "@bingo-kit/grader/checks";
import type { CaseRecord, Context } from "@bingo-kit/grader/checks";
import { numbersIn, seedGame } from "./games.ts";
import { bingo, isNumberList, markPrintedAsX } from "./program.ts";
import { asFile, BALLS, cardSource, KINDS, markedBy, SAMPLE, winsOn } from "./rules.ts";
import { stageGame } from "./stand-ins.ts";

const MOST_RUNS = 24;
/** How many random values main may use before it plays, as for a greeting. */
const MOST_VALUES_FOR_MAIN = 6;

/** What playGame does by itself. */
interface Rehearsal {
  picks: number[];
  count: number;
  gameOutput: string;
}

export interface Run extends Rehearsal {
  /** The card as the picks leave it, and the word for each kind of win that it has. */
  won: Card;
  kinds: string[];
  /** What main printed. */
  lines: string[];
  call: CaseRecord;
}

interface Setting {
  inFile: Card;
  number: number;
  /** main has been called once before, on the sample card. */
  isSecondCall?: boolean;
}

/** Runs on the sample card, until each kind of win has come and two counts cannot be mistaken. */
export function sampleRuns(context: Context): Run[] {
  const areEnough = (runs: Run[]): boolean =>
    KINDS.every(({ word }) => runs.some(({ kinds }) => kinds.join() === word)) &&
    runs.filter(hasUnmistakableCount).length >= 2;
  return runUntil(context, areEnough, { inFile: SAMPLE });
}

/** Second calls of main, after another card has been put in the file. */
export function laterRuns(context: Context): Run[] {
  const areEnough = (runs: Run[]): boolean => runs.some(hasUnmistakableCount);
  return runUntil(context, areEnough, { inFile: cardSource(context.seed)(), isSecondCall: true });
}

function hasUnmistakableCount({ count, picks, won }: Run): boolean {
  return !picks.includes(count) && !won.flat().includes(count);
}

function runUntil(
  context: Context,
  areEnough: (runs: Run[]) => boolean,
  setting: Omit<Setting, "number">,
): Run[] {
  const runs: Run[] = [];
  while (runs.length < MOST_RUNS && !areEnough(runs))
    runs.push(run(context, { ...setting, number: runs.length }));
  return runs;
}

function run(context: Context, setting: Setting): Run {
  const valuesForMain = context.once(valuesUsedByMain);
  const rehearsal = rehearse(context, setting);
  const output = callMain(context, setting, valuesForMain);
  const won = markedBy(setting.inFile, rehearsal.picks);
  const kinds = KINDS.filter(({ code }) => winsOn(won).includes(code)).map(({ word }) => word);
  return { ...rehearsal, won, kinds, lines: printedLines(output), call: lastCall() };
}

function rehearse(context: Context, setting: Setting): Rehearsal {
  start(context, setting, 0);
  const result = bingo(context).call("playGame", setting.inFile);
  const gameOutput = context.program.takeOutput();
  if (isNumberList(result)) return { picks: result, count: result.length, gameOutput };
  // Returning the count in place of the picks is task 4's mistake, and main can still print it.
  if (typeof result === "number") return { picks: [], count: result, gameOutput };
  block("this counts once playGame returns its picks.", "plays-and-marks");
}

function callMain(context: Context, setting: Setting, valuesForMain: number): string {
  start(context, setting, valuesForMain);
  allowingExit(() => bingo(context).call("main"));
  return context.program.takeOutput();
}

function valuesUsedByMain(context: Context): number {
  const setting = { inFile: SAMPLE, number: 0 };
  const { gameOutput } = rehearse(context, setting);
  const playsThatGame = (count: number): boolean =>
    callMain(context, setting, count).includes(gameOutput);
  return range(0, MOST_VALUES_FOR_MAIN).find(playsThatGame) ?? 0;
}

/** Restarts the program. The first game is left to chance, and the others are steered to each kind of win. */
function start(context: Context, setting: Setting, valuesForMain: number): void {
  const { inFile, number, isSecondCall } = setting;
  const mark = markPrintedAsX(context);
  if (isSecondCall) {
    callMain(context, { inFile: SAMPLE, number: 1 }, context.once(valuesUsedByMain));
  } else {
    context.program.restart();
    // The file may use random values while it loads.
    seedGame(context, number);
    bingo(context);
  }
  const [line] = KINDS[number % KINDS.length].patterns;
  const first = number === 0 ? [] : numbersIn(inFile, line);
  const rest = shuffled(BALLS, seededRandom(context.seed + number));
  stageGame(context, inFile, [...new Set([...first, ...rest])], mark);
  seedGame(context, number, [...BALLS.slice(0, valuesForMain), ...first]);
  context.program.provideFile("bingo.in", asFile(inFile));
  given(
    () =>
      `${isSecondCall ? "main is called again, and now " : ""}bingo.in holds\n${drawCard(inFile)}`,
  );
}
