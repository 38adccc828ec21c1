// Plants a bug in a student's code. It makes a question only where a public check shows it.
import { placeOf } from "@bingo-kit/sandbox/syntax";
import type ts from "typescript";
import type { Chance } from "./chance.ts";
import type { BugQuestion, CodeLine } from "./question.ts";
import type { QuizCheck, QuizSubject } from "./subject.ts";
import { planted, swapsIn, type Swap } from "./swaps.ts";
import { linesOf, nameOf, unitsFrom, unitsOf } from "./units.ts";

const FEWEST_LINES = 4;
/** Whole games are slow to check and long to read, so their bugs join in after this many turns. */
const TURNS_BEFORE_GAMES = 9;

export interface Bug {
  swap: Swap;
  /** The function that it is in, with its helpers. */
  units: ts.Node[];
  /** Those that may show it. */
  checks: QuizCheck[];
}

/** In the order in which to try them. The functions take turns, so the questions are spread out. */
export function bugsToTry(subject: QuizSubject, chance: Chance, onlyTask?: number): Bug[] {
  const { trees, askedFor, checks, entryFunction } = subject;
  const allUnits = unitsOf(trees);
  const roots = allUnits.filter(
    (unit) => [...askedFor, "constructor"].includes(nameOf(unit)) || askedFor.length === 0,
  );
  const usable = checks.filter(
    ({ hidden, readsCodeOnly, task }) => !hidden && !readsCodeOnly && (onlyTask ?? task) === task,
  );
  const bugs = chance.shuffled(roots).flatMap((root) => {
    const units = unitsFrom(root, allUnits, askedFor);
    const isAbout = ({ title }: QuizCheck): boolean => title.split(/\W+/).includes(nameOf(root));
    const about = checks.some(isAbout) ? usable.filter(isAbout) : usable;
    if (about.length === 0 || linesOf(units).length < FEWEST_LINES) return [];
    const firstTurn = nameOf(root) === entryFunction ? TURNS_BEFORE_GAMES : 0;
    const swaps = chance.shuffled(units.flatMap(swapsIn));
    return swaps.map((swap, at) => ({ swap, units, checks: about, turn: firstTurn + at }));
  });
  return bugs.sort((a, b) => a.turn - b.turn);
}

/** Asks about the first wrong result that the bug causes. A crash would name its line, so it is no use. */
export async function questionOn(
  { swap, checks }: Bug,
  code: CodeLine[],
  subject: QuizSubject,
): Promise<BugQuestion | undefined> {
  const { path: file, line, text: original } = placeOf(swap.token);
  const judgeWithBug = await subject.judgeWith(file, planted(swap));
  for (const { id, title } of checks) {
    const { status, failure, backstop } = await judgeWithBug(id);
    if (status === "passed" || (await subject.judge(id)).status !== "passed") continue;
    if (status !== "failed" || backstop || !failure || failure.places.length > 0) return undefined;
    const parts = [
      `One word, number or sign of your code has been changed, and now this check fails: ${title}.`,
      failure.input && `Input:\n${failure.input}`,
      failure.outcome,
      failure.output && `It printed:\n${failure.output}`,
      "Which line was changed, and what should it be?",
    ];
    return {
      kind: "bug",
      file,
      line,
      answer: `Line ${line}: ${swap.text} should be ${swap.token.getText()}, as in: ${original}`,
      code,
      planted: planted(swap),
      text: parts.filter(Boolean).join("\n\n"),
      checkId: id,
    };
  }
  return undefined;
}
