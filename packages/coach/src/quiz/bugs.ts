// For an assignment that declares no calls: plants bugs, and asks about those that a public check shows.
import { placeOf } from "@bingo-kit/sandbox/syntax";
import type ts from "typescript";
import type { Chance } from "./chance.ts";
import type { BugQuestion, CodeLine } from "./question.ts";
import type { QuizCheck, QuizSubject } from "./subject.ts";
import { planted, swapsIn, type Swap } from "./swaps.ts";
import { linesOf, nameOf, overlap, spanOf, unitsFrom, unitsOf } from "./units.ts";

const FEWEST_LINES = 4;
const MOST_TRIED = 36;
/** Whole games are slow to check and long to read, so their bugs join in after this many turns. */
const TURNS_BEFORE_GAMES = 9;

interface Bug {
  swap: Swap;
  /** The function that it is in, with its helpers. */
  units: ts.Node[];
  /** Those that may show it. */
  checks: QuizCheck[];
}

export async function bugQuestions(
  subject: QuizSubject,
  chance: Chance,
  wanted: number,
): Promise<BugQuestion[]> {
  const questions: BugQuestion[] = [];
  const asked: Bug[] = [];
  let tried = 0;
  for (const bug of bugsToTry(subject, chance)) {
    if (questions.length >= wanted || tried >= MOST_TRIED) break;
    // The code is printed once, so no question's code may hold another's bug.
    if (asked.some((other) => holds(other, bug) || holds(bug, other))) continue;
    tried++;
    const question = await questionOn(bug, subject);
    if (!question) continue;
    questions.push(question);
    asked.push(bug);
  }
  return questions;
}

function holds({ units }: Bug, { swap }: Bug): boolean {
  return units.some((unit) => overlap(spanOf(unit), spanOf(swap.token)));
}

/** In the order in which to try them. The functions take turns, so the questions are spread out. */
function bugsToTry(subject: QuizSubject, chance: Chance): Bug[] {
  const { trees, askedFor, checks, entryFunction } = subject;
  const allUnits = unitsOf(trees);
  const roots = allUnits.filter(
    (unit) => [...askedFor, "constructor"].includes(nameOf(unit)) || askedFor.length === 0,
  );
  const usable = checks.filter(({ hidden, readsCodeOnly }) => !hidden && !readsCodeOnly);
  const bugs = chance.shuffled(roots).flatMap((root) => {
    const units = unitsFrom([root], allUnits, askedFor);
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
async function questionOn(
  { swap, units, checks }: Bug,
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
      code: linesOf(units).map((one) => withBug(one, swap)),
      planted: planted(swap),
      text: parts.filter(Boolean).join("\n\n"),
      checkId: id,
    };
  }
  return undefined;
}

function withBug(code: CodeLine, { token, text }: Swap): CodeLine {
  const { path, line } = placeOf(token);
  if (code.path !== path || code.line !== line) return code;
  const { character } = token.getSourceFile().getLineAndCharacterOfPosition(token.getStart());
  const rest = code.text.slice(character + token.getWidth());
  return { ...code, text: code.text.slice(0, character) + text + rest };
}
