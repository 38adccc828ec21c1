// A program that draws its own balls cannot be given ours. But its random values can be chosen.
import type { Files } from "@bingo-kit/assignment";
import { range, RULES, type Card } from "@bingo-kit/core";
import type { Subject } from "../content.ts";
import { adapterOf, faultIn } from "./subject.ts";

const { balls: BALLS } = RULES["75-ball"];

/**
 * What the program's playGame leaves in each cell when it draws that cell's ball, and then only balls
 * that are not on the card. Undefined if it stops, or changes other cells: then it drew other balls.
 */
export async function ownMarking(
  subject: Subject,
  files: Files,
  card: Card,
): Promise<unknown[] | undefined> {
  const { playGame } = adapterOf(subject);
  if (!playGame) return undefined;
  const numbers = card.flat();
  const harmless = range(1, BALLS).filter((ball) => !numbers.includes(ball));
  const results: unknown[][] = [];
  const fault = await faultIn(subject, files, (session) => {
    for (const ball of numbers) {
      session.restart();
      results.push(
        playGame(
          session,
          card,
          [ball, ...harmless].map((one) => (one - 0.5) / BALLS),
        ),
      );
    }
  });
  const isSteered = results.every((cells, drawn) =>
    numbers.every((number, at) => at === drawn || cells[at] === number),
  );
  return !fault && isSteered ? results.map((cells, at) => cells[at]) : undefined;
}
