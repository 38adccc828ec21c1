// The exercise: the four corners win, and so does all that won before, and nothing else.
import {
  cellsOf,
  CROWDED_MISSES,
  drawCard,
  LINES,
  NEAR_MISSES,
  randomCard,
  RULES,
  seededRandom,
  without,
  withZeros,
  type Cell,
} from "@bingo-kit/core";
import type { Files } from "@bingo-kit/judge";
import type { Subject } from "../content.ts";
import { adapterOf, faultIn } from "./subject.ts";

const CARD = randomCard(RULES["75-ball"], seededRandom(1));
// prettier-ignore
const CORNERS: Cell[] = [[0, 0], [0, 4], [4, 0], [4, 4]];
const TRIALS = [
  CORNERS,
  ...CORNERS.map((corner) => without(CORNERS, [corner])),
  ...LINES.map(cellsOf),
  ...NEAR_MISSES,
  ...CROWDED_MISSES,
];

/** The first thing that is wrong. Undefined if nothing is. */
export async function checkCorners(subject: Subject, files: Files): Promise<string | undefined> {
  const { start, isWin } = adapterOf(subject);
  let problem: string | undefined;
  const fault = await faultIn(subject, files, (session) => {
    for (const cells of TRIALS) {
      session.forgetSteps();
      const player = start(session, CARD);
      const [{ answer, wins }] = cells
        .map(([row, column]) => player.call(CARD[row][column]))
        .slice(-1);
      const marked = withZeros(CARD, cells);
      if (wins === (isWin(marked) || without(CORNERS, cells).length === 0)) continue;
      problem = `${drawCard(marked)}\nThis card ${wins ? "must not" : "must"} win, and ${answer}.`;
      return;
    }
  });
  return fault ?? problem;
}
