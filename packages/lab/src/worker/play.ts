import { ALL_CELLS, withZeros, type Card, type Cell } from "@bingo-kit/core";
import type { Files } from "@bingo-kit/judge";
import { printable } from "@bingo-kit/text";
import { inspect } from "node-inspect-extracted";
import type { Subject } from "../content.ts";
import { completed, describeAnswer, wantedInstead } from "./rules.ts";
import { adapterOf, faultIn } from "./subject.ts";

const ROW_TO_A_LINE = { depth: 8, compact: 1, breakLength: 72 };

/** The program after one call. */
export interface Frame {
  answer: string;
  wins: boolean;
  winning: Cell[];
  marks: boolean[];
  state: string;
  /** How this differs from what the assignment asks for. */
  departure?: string;
}

export interface Playthrough {
  /** The first is from before any call. They end once the program and the rules both have a win. */
  frames: Frame[];
  /** What stopped the program after its last frame. */
  fault?: string;
}

export async function play(
  subject: Subject,
  files: Files,
  card: Card,
  balls: number[],
): Promise<Playthrough> {
  const adapter = adapterOf(subject);
  const frames: Frame[] = [];
  const fault = await faultIn(subject, files, (session) => {
    const player = adapter.start(session, card, false);
    for (let step = 0; step <= balls.length; step++) {
      const answer = step > 0 ? player.call(balls[step - 1]) : undefined;
      const [marks, state] = [player.marks(), player.state()];
      const called = card.flat().map((number) => balls.slice(0, step).includes(number));
      const calledCells = cellsWhere(called);
      const wins = answer?.wins ?? false;
      const shouldWin = completed(adapter.patterns, calledCells).length > 0;
      const wanted = answer && wantedInstead(adapter, withZeros(card, calledCells), answer);
      frames.push({
        answer: answer ? describeAnswer(answer) : "",
        wins,
        winning: wins ? completed(adapter.patterns, cellsWhere(marks)).flat() : [],
        marks,
        state: printable(typeof state === "string" ? state : inspect(state, ROW_TO_A_LINE)),
        departure:
          wrongMark(card, marks, called) ??
          wrongVerdict(wins, shouldWin) ??
          (wanted && `${describeAnswer(answer)}, and must give ${wanted}`),
      });
      if (wins && shouldWin) return;
    }
  });
  return { frames, fault };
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
