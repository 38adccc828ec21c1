// Judges an edited program beside its original, so that only the change is charged for.
import {
  ALL_CELLS,
  covers,
  CROWDED_MISSES,
  drawCard,
  markings,
  seededRandom,
  without,
  withZeros,
  type Cell,
} from "@bingo-kit/core";
import { block, fail, given, passes, setbackIn, type Context } from "@bingo-kit/grader/checks";
import { SAMPLE } from "../../grid/tests/rules.ts";
import type { Position, Program, Way } from "./programs.ts";

// prettier-ignore
const CORNERS: Cell[] = [[0, 0], [0, 4], [4, 0], [4, 4]];

function draw({ marks, others }: Position): string {
  const card = drawCard(withZeros(SAMPLE, marks));
  return others
    ? `${card}\nand on any other card of the same player\n${drawCard(withZeros(SAMPLE, others))}`
    : card;
}

function ask(context: Context, way: Way, position: Position): boolean {
  context.program.restart();
  given(() => draw(position));
  return way.wins(context, position);
}

/** Undefined where the program crashes. */
function answerIn(
  context: Context,
  folder: string,
  way: Way,
  position: Position,
): boolean | undefined {
  let answer: boolean | undefined;
  passes(() => (answer = context.within(folder, (inner) => ask(inner, way, position))));
  return answer;
}

/** The ways in which the original can tell a full card from an empty one. */
function workingWays(context: Context, { id, ways }: Program): Way[] {
  return ways.filter((way) => {
    const [empty, full] = [[], ALL_CELLS].map((marks) =>
      answerIn(context, `original/${id}`, way, { marks }),
    );
    return empty === false && full === true;
  });
}

function isEdited(context: Context, { id }: Program): boolean {
  const textOf = ({ code }: Context): string =>
    code.trees
      .map(({ text }) => text.replace(/\s/g, ""))
      .sort()
      .join();
  return context.within(id, textOf) !== context.within(`original/${id}`, textOf);
}

/** With `excusesOld`, a wrong answer that the original gives too is not charged. */
function expectAnswers(
  context: Context,
  program: Program,
  positions: Position[],
  excusesOld: boolean,
): void {
  const { id, patterns } = program;
  const working = workingWays(context, program);
  for (const way of working.length > 0 ? working : program.ways) {
    for (const position of positions) {
      const shouldWin = [...patterns, CORNERS].some((cells) => covers(position.marks, cells));
      if (answerIn(context, id, way, position) === shouldWin) continue;
      const isOld =
        working.length > 0 && answerIn(context, `original/${id}`, way, position) !== shouldWin;
      if (isOld && excusesOld) continue;
      context.within(id, (inner) => {
        ask(inner, way, position);
        fail(
          `This card must ${shouldWin ? "win" : "not win"}, and ${way.asked} finds ${shouldWin ? "no win" : "one"}.`,
        );
      });
    }
  }
}

export function expectCornersWin(context: Context, program: Program): void {
  if (!isEdited(context, program)) fail(`You have not changed ${program.id} yet.`);
  const more = without(ALL_CELLS, CORNERS).map((cell) => [...CORNERS, cell]);
  expectAnswers(
    context,
    program,
    [CORNERS, ...more].map((marks) => ({ marks })),
    false,
  );
  // A program in which everything wins has not looked at the corners.
  expectAnswers(context, program, [{ marks: [] }], true);
}

/** Otherwise, leaving a program alone would earn the points for doing it no harm. */
function waitForCorners(context: Context, program: Program): void {
  const { id, ways } = program;
  const canWin = ways.some((way) => answerIn(context, id, way, { marks: CORNERS }));
  if (!isEdited(context, program) || !canWin) block("This counts once the corners win.");
}

export function expectNoOtherChange(context: Context, program: Program): void {
  waitForCorners(context, program);
  const { patterns } = program;
  const threes = CORNERS.map((corner) => ({ marks: without(CORNERS, [corner]), others: [corner] }));
  const others = [
    ...patterns,
    ...CORNERS.flatMap((corner) => [without(CORNERS, [corner]), without(ALL_CELLS, [corner])]),
    ...threes.flatMap(({ marks }) => without(ALL_CELLS, CORNERS).map((cell) => [...marks, cell])),
    ...CROWDED_MISSES,
    ...markings([], seededRandom(context.seed)),
  ];
  const positions = others.filter((marks) => !covers(marks, CORNERS)).map((marks) => ({ marks }));
  expectAnswers(context, program, [...positions, ...threes], true);
}

export function expectNothingBroken(context: Context, program: Program): void {
  waitForCorners(context, program);
  for (const { title, run } of program.checks) {
    const setbackOf = (folder: string): Error | undefined =>
      setbackIn(`Before your change, this passed: ${title}.`, () => context.within(folder, run));
    const setback = setbackOf(program.id);
    if (setback && !setbackOf(`original/${program.id}`)) throw setback;
  }
}
