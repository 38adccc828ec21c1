// Chooses the questions on a student's own code.
import { bugQuestions } from "./bugs.ts";
import { findCandidates, type Candidate } from "./candidates.ts";
import { Chance } from "./chance.ts";
import type { Question } from "./question.ts";
import type { QuizSubject } from "./subject.ts";
import { overlap, spanOf } from "./units.ts";
import { markedIn, worded } from "./wording.ts";

const QUESTIONS = 4;
/** With this many answers among the inputs, a question is as hard to guess as it need be. */
const AMPLE_VARIETY = 5;

export async function chooseQuestions(subject: QuizSubject, seed: number): Promise<Question[]> {
  const chance = new Chance(seed);
  if (subject.smallCalls.length === 0) return bugQuestions(subject, chance, QUESTIONS);
  const candidates = chance.shuffled(await findCandidates(subject, chance));
  const chosen: Candidate[] = [];
  while (chosen.length < QUESTIONS) {
    const possible = candidates.filter((one) => chosen.every((other) => goTogether(one, other)));
    const best = possible.sort((a, b) => worthOf(b, chosen) - worthOf(a, chosen)).at(0);
    if (!best) break;
    chosen.push(best);
  }
  // The code as it stands comes first, so that nobody carries a supposed change over to it.
  return worded(chosen.sort((a, b) => Number(Boolean(a.swap)) - Number(Boolean(b.swap))));
}

/** Each has its own input and answer, and two marks in the code are either the same or apart. */
function goTogether(one: Candidate, other: Candidate): boolean {
  const marksClash = markedIn(one).some((mark) =>
    markedIn(other).some((rival) => mark !== rival && overlap(spanOf(mark), spanOf(rival))),
  );
  return one.call !== other.call && one.answer !== other.answer && !marksClash;
}

/** A question is worth more the harder it is to guess, and the less it is like those already chosen. */
function worthOf(candidate: Candidate, chosen: readonly Candidate[]): number {
  const { watch, swap, variety, isUsual } = candidate;
  const likenesses = chosen.flatMap((other) => [
    other.watch.asks === watch.asks,
    other.watch.asks === watch.asks && Boolean(other.swap) === Boolean(swap),
    other.watch.nodes.some((node) => watch.nodes.includes(node)),
    other.watch === watch && other.swap === swap,
    swap !== undefined && other.swap === swap,
  ]);
  return (isUsual ? 0 : Math.min(variety, AMPLE_VARIETY)) - likenesses.filter(Boolean).length;
}
