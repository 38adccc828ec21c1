// Runs main for task 5. To know which game main will play, playGame is first called by itself with
// the same random values.
import { drawCard, printedLines, range, type Card } from "@bingo-kit/core";
import { allowingExit, block, given, lastCall } from "@bingo-kit/grader/checks";
import type { CaseRecord, Context } from "@bingo-kit/grader/checks";
import { numbersIn, seedGame } from "./games.ts";
import { bingo, isNumberList, markPrintedAsX } from "./program.ts";
import { asFile, BALLS, cardSource, KINDS, markedBy, SAMPLE, winsOn } from "./rules.ts";
import { stageGame } from "./stand-ins.ts";

const MOST_GAMES = 24;
/** How many random values main may use before it plays, as for a greeting. */
const MOST_VALUES_FOR_MAIN = 6;

/** What playGame does by itself. */
interface Rehearsal {
  picks: number[];
  count: number;
  gameOutput: string;
  /** The card as the picks leave it, and the word for each kind of win that it has. */
  won: Card;
  kinds: string[];
}

export interface Run extends Rehearsal {
  /** What main printed. */
  lines: string[];
  call: CaseRecord;
}

/** Something that the games must show between them. */
type Aim = (games: Rehearsal[]) => boolean;

interface Setting {
  inFile: Card;
  number: number;
  /** main has been called once before, on the sample card. */
  isSecondCall?: boolean;
}

const FIRST: Setting = { inFile: SAMPLE, number: 0 };

/** Runs on the sample card: one for each kind of win, and two whose counts cannot be mistaken. */
export function sampleRuns(context: Context): Run[] {
  const aims: Aim[] = [
    ...KINDS.map(
      ({ word }): Aim =>
        (games) =>
          games.some(({ kinds }) => kinds.join() === word),
    ),
    (games) => games.some(hasUnmistakableCount),
    (games) => games.filter(hasUnmistakableCount).length >= 2,
    (games) => games.some(({ count }) => count !== games[0].count),
  ];
  return withMoreRuns(context, context.once(firstRun).run, FIRST, aims);
}

/** Second calls of main, after another card has been put in the file. */
export function laterRuns(context: Context): Run[] {
  const setting = { inFile: cardSource(context.seed)(), number: 0, isSecondCall: true };
  const first = runMain(context, setting, rehearse(context, setting));
  return withMoreRuns(context, first, setting, [(games) => games.some(hasUnmistakableCount)]);
}

function hasUnmistakableCount({ count, picks, won }: Rehearsal): boolean {
  return !picks.includes(count) && !won.flat().includes(count);
}

/** Rehearses games until every aim is met, and has main play each that meets a new one. */
function withMoreRuns(context: Context, first: Run, setting: Setting, aims: Aim[]): Run[] {
  const runs = [first];
  for (let number = 1; number < MOST_GAMES; number++) {
    const unmet = aims.filter((aim) => !aim(runs));
    if (unmet.length === 0) break;
    const rehearsal = rehearse(context, { ...setting, number });
    if (unmet.some((aim) => aim([...runs, rehearsal])))
      runs.push(runMain(context, { ...setting, number }, rehearsal));
  }
  return runs;
}

/** The first run also shows how many random values main uses before it plays. */
function firstRun(context: Context): { run: Run; valuesForMain: number } {
  const rehearsal = rehearse(context, FIRST);
  const gameLines = printedLines(rehearsal.gameOutput).join("\n");
  for (const valuesForMain of range(0, MOST_VALUES_FOR_MAIN)) {
    const run = runMain(context, FIRST, rehearsal, valuesForMain);
    if (run.lines.join("\n").includes(gameLines)) return { run, valuesForMain };
  }
  return { run: runMain(context, FIRST, rehearsal, 0), valuesForMain: 0 };
}

function rehearse(context: Context, setting: Setting): Rehearsal {
  start(context, setting, 0);
  const result = bingo(context).call("playGame", setting.inFile);
  const gameOutput = context.program.takeOutput();
  // Returning the count in place of the picks is task 4's mistake, and main can still print it.
  if (!isNumberList(result) && typeof result !== "number")
    block("this counts once playGame returns its picks.", "plays-and-marks");
  const picks = isNumberList(result) ? result : [];
  const count = isNumberList(result) ? result.length : result;
  const won = markedBy(setting.inFile, picks);
  const kinds = KINDS.filter(({ code }) => winsOn(won).includes(code)).map(({ word }) => word);
  return { picks, count, gameOutput, won, kinds };
}

function runMain(
  context: Context,
  setting: Setting,
  rehearsal: Rehearsal,
  valuesForMain = context.once(firstRun).valuesForMain,
): Run {
  const lines = printedLines(callMain(context, setting, valuesForMain));
  return { ...rehearsal, lines, call: lastCall() };
}

function callMain(context: Context, setting: Setting, valuesForMain: number): string {
  start(context, setting, valuesForMain);
  allowingExit(() => bingo(context).call("main"));
  return context.program.takeOutput();
}

/** Restarts the program. The first game is left to chance, and the others are steered to each kind of win. */
function start(context: Context, setting: Setting, valuesForMain: number): void {
  const { inFile, number, isSecondCall } = setting;
  const mark = markPrintedAsX(context);
  if (isSecondCall) {
    callMain(context, { inFile: SAMPLE, number: 1 }, context.once(firstRun).valuesForMain);
  } else {
    context.program.restart();
    // The file may use random values while it loads.
    seedGame(context, number);
    bingo(context);
  }
  const [line] = KINDS[number % KINDS.length].patterns;
  const first = number === 0 ? [] : numbersIn(inFile, line);
  stageGame(context, { inFile, first, seed: context.seed + number, mark });
  // Should main play a second game, that one takes a pick more, so that its count is not the first's.
  const onCard = inFile.flat();
  const miss = BALLS.filter((ball) => !onCard.includes(ball)).slice(-1);
  const second = number === 0 ? [] : [...miss, ...first];
  seedGame(context, number, [...BALLS.slice(0, valuesForMain), ...first, ...second]);
  context.program.provideFile("bingo.in", asFile(inFile));
  given(
    () =>
      `${isSecondCall ? "main is called again, and now " : ""}bingo.in holds\n${drawCard(inFile)}`,
  );
}
