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
import type { Adapter, Answer, Subject } from "../content.ts";
import { completed, describeAnswer, wantedInstead } from "./rules.ts";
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
  const adapter = adapterOf(subject);
  let problem: string | undefined;
  const fault = await faultIn(subject, files, (session) => {
    for (const cells of TRIALS) {
      session.forgetSteps();
      const player = adapter.start(session, CARD, true);
      const [answer] = cells.map(([row, column]) => player.call(CARD[row][column])).slice(-1);
      const demand = unmetDemand(adapter, cells, answer);
      if (!demand) continue;
      problem = `${drawCard(withZeros(CARD, cells))}\nThis card must ${demand}, and ${describeAnswer(answer)}.`;
      return;
    }
  });
  return fault ?? problem;
}

function unmetDemand(adapter: Adapter, cells: readonly Cell[], answer: Answer): string | undefined {
  const shouldWin = completed([...adapter.patterns, CORNERS], cells).length > 0;
  if (answer.wins !== shouldWin) return shouldWin ? "win" : "not win";
  // The student chooses what the new kind of win gives.
  if (completed([CORNERS], cells).length > 0) return undefined;
  const wanted = wantedInstead(adapter, withZeros(CARD, cells), answer);
  return wanted && `give ${wanted}`;
}
