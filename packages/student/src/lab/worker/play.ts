// Plays a card on a student's program, and holds each answer against its assignment's rules.
import type { Files } from "@bingo-kit/assignment";
import { printable } from "@bingo-kit/basics";
import { ShownValues } from "@bingo-kit/coach";
import type { Shown } from "@bingo-kit/basics";
import {
  ALL_CELLS,
  cellsOf,
  covers,
  LINES,
  withZeros,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import type { Adapter, Answer, Subject } from "../content.ts";
import { ownMarking } from "./own-marking.ts";
import { adapterOf, faultIn } from "./subject.ts";

/** The program after one call. */
export interface Frame {
  answer: string;
  wins: boolean;
  winning: Cell[];
  marks: boolean[];
  state: Shown;
  /** How this differs from what the assignment asks for. */
  departure?: string;
}

export interface Playthrough {
  /** The first is from before any call. They end once the program and the rules both have a win. */
  frames: Frame[];
  /** What stopped the program after its last frame. */
  fault?: string;
  isMarkedByPage: boolean;
}

export async function play(
  subject: Subject,
  files: Files,
  card: Card,
  balls: number[],
): Promise<Playthrough> {
  return playMarked(subject, files, card, balls, await ownMarking(subject, files, card));
}

/** Calls on which the program stops or departs from its rules, if filling one pattern shows that. */
export async function findWrongGame(
  subject: Subject,
  files: Files,
  card: Card,
): Promise<number[] | undefined> {
  const marked = await ownMarking(subject, files, card);
  for (const cells of [...adapterOf(subject).patterns, ...LINES.map(cellsOf)]) {
    const balls = cells.map(([row, column]) => card[row][column]);
    const { frames, fault } = await playMarked(subject, files, card, balls, marked);
    if (fault !== undefined || frames.some(({ departure }) => departure)) return balls;
  }
  return undefined;
}

async function playMarked(
  subject: Subject,
  files: Files,
  card: Card,
  balls: number[],
  marked: unknown[] | undefined,
): Promise<Playthrough> {
  const adapter = adapterOf(subject);
  const shown = new ShownValues();
  const completedBy = (flags: boolean[]): Cell[][] =>
    adapter.patterns.filter((cells) => covers(cellsWhere(flags), cells));
  const frames: Frame[] = [];
  const fault = await faultIn(subject, files, (session) => {
    const player = adapter.start(session, card, marked ?? ALL_CELLS.map(() => 0));
    for (let step = 0; step <= balls.length; step++) {
      const answer = step > 0 ? player.call(balls[step - 1]) : undefined;
      const marks = player.marks();
      const called = card.flat().map((number) => balls.slice(0, step).includes(number));
      const wins = answer?.wins ?? false;
      const shouldWin = completedBy(called).length > 0;
      frames.push({
        answer: answer ? describeAnswer(answer) : "",
        wins,
        winning: wins ? completedBy(marks).flat() : [],
        marks,
        state: shown.of(player.state()),
        departure:
          wrongMark(card, marks, called) ??
          wrongVerdict(wins, shouldWin) ??
          (answer && wrongResult(adapter, withZeros(card, cellsWhere(called)), answer)),
      });
      if (wins && shouldWin) return;
    }
  });
  return { frames, fault, isMarkedByPage: adapter.playGame !== undefined && !marked };
}

function describeAnswer({ asked, result }: Answer): string {
  return printable(`${asked} gives ${JSON.stringify(result)}`);
}

function wrongResult(adapter: Adapter, card: Card, answer: Answer): string | undefined {
  const right = adapter.rightResults(card);
  if (right.includes(answer.result)) return undefined;
  return `${describeAnswer(answer)}, and must give ${right.map((value) => JSON.stringify(value)).join(" or ")}`;
}

function cellsWhere(flags: boolean[]): Cell[] {
  return ALL_CELLS.filter((_, at) => flags[at]);
}

function wrongMark(card: Card, marks: boolean[], called: boolean[]): string | undefined {
  const at = called.findIndex((isCalled, index) => isCalled !== marks[index]);
  if (at < 0) return undefined;
  return `${card.flat()[at]} ${called[at] ? "has been called, and is not marked" : "is marked, and has not been called"}`;
}

function wrongVerdict(wins: boolean, shouldWin: boolean): string | undefined {
  if (wins === shouldWin) return undefined;
  return wins ? "it finds a win, and the card has none" : "the card has a win, and it finds none";
}
