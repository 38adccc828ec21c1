// Chooses the questions on a student's own code: first tracing, then planted bugs.
import { isStatic, placeOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { bugsToTry, questionOn, type Bug } from "./bugs.ts";
import { Chance } from "./chance.ts";
import { cutToFit, fitsAfter, roomFor } from "./paper.ts";
import type { CodeLine, Question, SmallCall, TraceQuestion } from "./question.ts";
import type { QuizSubject } from "./subject.ts";
import { traceQuestions } from "./tracing.ts";
import { linesOf, nameOf, unitsFrom, unitsOf } from "./units.ts";

const QUESTIONS = 4;
const TRACING_QUESTIONS = 2;
const INPUTS = 8;
const MOST_BUGS_TRIED = 36;

type Spot = Pick<Question, "file" | "line">;

/** With a `task`, there is one question, a planted bug that the checks of that task show. */
export async function chooseQuestions(
  subject: QuizSubject,
  seed: number,
  task?: number,
): Promise<Question[]> {
  const quiz = new Quiz(subject, new Chance(seed));
  if (task === undefined) await quiz.addTracing();
  await quiz.addBugs(task === undefined ? QUESTIONS : 1, task);
  return quiz.questions;
}

class Quiz {
  readonly questions: Question[] = [];

  constructor(
    private readonly subject: QuizSubject,
    private readonly chance: Chance,
  ) {}

  async addTracing(): Promise<void> {
    for (const makeCall of this.subject.smallCalls) {
      const calls = Array.from({ length: INPUTS }, () => makeCall(this.chance.seed()));
      for (const group of this.chance.shuffled(await tracingOf(calls, this.subject))) {
        const question = this.chance.shuffled(group).find((one) => this.isNew(one));
        if (!question || this.questions.length >= TRACING_QUESTIONS) continue;
        // A second question on the same code is printed without it.
        const isPrinted = this.questions.at(0)?.code === question.code;
        this.addIfItFits(isPrinted ? { ...question, code: [] } : question);
      }
    }
  }

  async addBugs(wanted: number, task?: number): Promise<void> {
    const bugs = bugsToTry(this.subject, this.chance, task);
    const tried = new Set<Bug>();
    // Two printings of one line give a bug away, so they are a last resort.
    for (const clash of [printsEitherTwice, isSameLine]) {
      for (const bug of bugs) {
        if (this.questions.length >= wanted || tried.size >= MOST_BUGS_TRIED) return;
        const printed = this.printed(bug);
        if (tried.has(bug) || this.questions.some((other) => clash(printed, other))) continue;
        tried.add(bug);
        const question = await questionOn(bug, printed.code, this.subject);
        if (question) this.addIfItFits(question);
      }
    }
  }

  private isNew({ line, answer }: Question): boolean {
    return this.questions.every((other) => other.line !== line && other.answer !== answer);
  }

  private addIfItFits(question: Question): void {
    if (fitsAfter(this.questions, question)) this.questions.push(question);
  }

  private printed({ units, swap }: Bug): Spot & Pick<Question, "code"> {
    const { path: file, line } = placeOf(swap.token);
    const lines = linesOf(units, swap);
    const at = indexIn(lines, { file, line });
    const fromTop = this.chance.between(1, 9) / 10;
    return { file, line, code: cutToFit(lines, at, roomFor("bug", this.questions), fromTop) };
  }
}

/** The questions that the calls allow, in groups that differ only in their input. */
async function tracingOf(calls: SmallCall[], subject: QuizSubject): Promise<TraceQuestion[][]> {
  const [{ name, needs, shown }] = calls;
  const allUnits = unitsOf(subject.trees);
  const root = allUnits.find((unit) => nameOf(unit) === name);
  if (!root) return [];
  const units = unitsFrom(root, allUnits, subject.askedFor);
  // What a field holds is known only if the question says so.
  const isUntold = (unit: ts.Node): boolean =>
    ts.isPropertyDeclaration(unit) && !isStatic(unit) && !shown.includes(nameOf(unit));
  if (units.some(isUntold)) return [];
  for (const { id } of subject.checks)
    if (needs.includes(id) && (await subject.judge(id)).status !== "passed") return [];
  const options = subject.beginRun();
  return options ? traceQuestions(units, calls, subject.files, options) : [];
}

function printsEitherTwice(bug: Spot & Pick<Question, "code">, other: Question): boolean {
  return indexIn(other.code, bug) >= 0 || (other.kind === "bug" && indexIn(bug.code, other) >= 0);
}

function isSameLine(one: Spot, other: Spot): boolean {
  return one.file === other.file && one.line === other.line;
}

function indexIn(code: readonly CodeLine[], { file, line }: Spot): number {
  return code.findIndex((one) => one.path === file && one.line === line);
}
