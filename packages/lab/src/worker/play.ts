import { ALL_CELLS, withZeros, type Card } from "@bingo-kit/core";
import type { Files } from "@bingo-kit/judge";
import { printable } from "@bingo-kit/text";
import { inspect } from "node-inspect-extracted";
import type { Subject } from "../content.ts";
import { adapterOf, faultIn } from "./subject.ts";

/** The program after one call. */
export interface Frame {
  answer: string;
  wins: boolean;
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
  const { start, isWin } = adapterOf(subject);
  const frames: Frame[] = [];
  const fault = await faultIn(subject, files, (session) => {
    const player = start(session, card);
    for (let step = 0; step <= balls.length; step++) {
      const { answer, wins } =
        step > 0 ? player.call(balls[step - 1]) : { answer: "", wins: false };
      const [marks, state] = [player.marks(), player.state()];
      const called = card.flat().map((number) => balls.slice(0, step).includes(number));
      const shouldWin = isWin(
        withZeros(
          card,
          ALL_CELLS.filter((_, at) => called[at]),
        ),
      );
      frames.push({
        answer,
        wins,
        marks,
        state: printable(
          typeof state === "string" ? state : inspect(state, { depth: 8, breakLength: 56 }),
        ),
        departure: wrongMark(card, marks, called) ?? wrongVerdict(wins, shouldWin),
      });
      if (wins && shouldWin) return;
    }
  });
  return { frames, fault };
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
