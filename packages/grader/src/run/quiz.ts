// Chooses questions on a student's own code. A bug is planted only where a public check shows it.
import {
  linesOf,
  nameOf,
  planted,
  swapsIn,
  traceQuestions,
  unitsOf,
  withHelpers,
  type BugQuestion,
  type CodeLine,
  type Question,
} from "@bingo-kit/coach";
import { isStatic, placeOf } from "@bingo-kit/sandbox/syntax";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import ts from "typescript";
import { tryOuts } from "../code/try-out.ts";
import type { Job, Verdict } from "../protocol.ts";
import { build, programOf, type Built, type Prepared } from "./build.ts";
import { runnerFor } from "./readings.ts";
import type { Stages } from "./stages.ts";
import { loadSmallCalls, type SuiteCheck } from "./suite.ts";

const [QUESTIONS, TRACING_QUESTIONS, INPUTS, TRIES] = [4, 2, 8, 36];
/** In printed lines. Two questions fit on a side of A4 or Letter. */
const [CODE_WIDTH, TEXT_WIDTH, SIDE] = [66, 44, 74];
/** The first question on a side leaves room for a second. */
const [TALLEST_BUG, TALLEST_TRACE] = [38, 50];
const [FEWEST_LINES, ROOM_TO_ANSWER] = [4, 4];

/** With a `task`, there is one question, a planted bug that the checks of that task show. */
export async function quizOn(prepared: Prepared, job: Job, stages: Stages): Promise<Question[]> {
  const built = await build(prepared, job.submission.files, stages, tryOuts);
  const quiz = new Quiz(prepared, job, stages, built);
  if (job.task === undefined) await quiz.addTracing();
  await quiz.addBugs(job.task === undefined ? QUESTIONS : 1);
  return quiz.questions;
}

class Quiz {
  readonly questions: Question[] = [];
  private readonly units: ts.Node[];
  private readonly random;
  private readonly asHandedIn: (check: SuiteCheck) => Promise<Verdict>;

  constructor(
    private readonly prepared: Prepared,
    private readonly job: Job,
    private readonly stages: Stages,
    private readonly built: Built,
  ) {
    const hasSyntaxError = built.code.problems.some(({ isSyntax }) => isSyntax);
    this.units = hasSyntaxError ? [] : unitsOf(built.code.trees);
    this.random = mersenne(job.seed);
    this.asHandedIn = this.judgeOf(built);
  }

  async addTracing(): Promise<void> {
    const { assignment, askedFor, givenFiles, checks } = this.prepared;
    for (const makeCall of loadSmallCalls(assignment)) {
      const calls = Array.from({ length: INPUTS }, () =>
        makeCall(uniformInt(this.random, 0, 2 ** 30)),
      );
      const [{ name, needs, shown }] = calls;
      const root = this.units.find((unit) => nameOf(unit) === name);
      if (!root) continue;
      const units = withHelpers(root, this.units, askedFor);
      // What a field holds is known only if the question says so.
      const isUntold = (unit: ts.Node): boolean =>
        ts.isPropertyDeclaration(unit) && !isStatic(unit) && !shown.includes(nameOf(unit));
      const verdicts: Verdict[] = [];
      for (const check of checks.filter(({ id }) => needs.includes(id)))
        verdicts.push(await this.asHandedIn(check));
      if (
        units.some(isUntold) ||
        verdicts.some(({ status }) => status !== "passed") ||
        this.stages.begin("case")
      )
        continue;

      const options = { ...this.stages.observer, seed: 1, askedFor, onRemark: () => undefined };
      const groups = await traceQuestions(
        units,
        calls,
        [...givenFiles, ...this.built.own],
        options,
      );
      for (const group of this.shuffled(groups)) {
        // The second question is about the code beside the first.
        const code = this.questions.at(0)?.code === group.at(0)?.code ? [] : undefined;
        const question = this.shuffled(group)
          .map((one) => ({ ...one, code: code ?? one.code }))
          .find((one) =>
            this.questions.every((other) => other.line !== one.line && other.answer !== one.answer),
          );
        if (question && this.questions.length < TRACING_QUESTIONS && this.fits(question))
          this.questions.push(question);
      }
    }
  }

  async addBugs(wanted: number): Promise<void> {
    const { assignment, askedFor, checks } = this.prepared;
    const roots = this.units.filter(
      (unit) => [...askedFor, "constructor"].includes(nameOf(unit)) || askedFor.length === 0,
    );
    const usable = checks.filter(
      ({ hidden, readsCodeOnly, task }) =>
        !hidden && !readsCodeOnly && (this.job.task ?? task) === task,
    );
    const candidates = this.shuffled(roots).flatMap((root) => {
      const units = withHelpers(root, this.units, askedFor);
      const isAbout = ({ title }: SuiteCheck): boolean => title.split(/\W+/).includes(nameOf(root));
      const about = checks.some(isAbout) ? usable.filter(isAbout) : usable;
      if (about.length === 0 || linesOf(units).length < FEWEST_LINES) return [];
      // Whole games are slow to check, and their output is long to read.
      const delay = nameOf(root) === assignment.entryFunction ? TRIES / 4 : 0;
      return this.shuffled(units.flatMap(swapsIn)).map((swap, turn) => ({
        units,
        about,
        swap,
        turn: turn + delay,
      }));
    });

    let tries = 0;
    const spent = new Set<unknown>();
    // Two printings of one line give a bug away, so they are a last resort.
    for (const mayOverlap of [false, true]) {
      for (const candidate of candidates.toSorted((a, b) => a.turn - b.turn)) {
        if (this.questions.length >= wanted || tries >= TRIES) return;
        const { units, about, swap } = candidate;
        const { path: file, line, text: original } = placeOf(swap.token);
        const code = this.cutToFit(linesOf(units, swap), file, line);
        const shows = (lines: CodeLine[], place: { file: string; line: number }): boolean =>
          lines.some((one) => one.path === place.file && one.line === place.line);
        const clashes = this.questions.some((other) =>
          mayOverlap
            ? other.file === file && other.line === line
            : shows(other.code, { file, line }) || (other.kind === "bug" && shows(code, other)),
        );
        if (clashes || spent.has(candidate)) continue;
        spent.add(candidate);
        tries++;
        const shown = await this.failureOf({ [file]: planted(swap) }, about);
        const answer = `Line ${line}: ${swap.text} should be ${swap.token.getText()}, as in: ${original}`;
        const question: BugQuestion | undefined = shown && {
          kind: "bug",
          file,
          line,
          answer,
          code,
          planted: planted(swap),
          ...shown,
        };
        if (question && this.fits(question)) this.questions.push(question);
      }
    }
  }

  /** The first wrong result that the change causes. A crash would name its line, so it is no use. */
  private async failureOf(
    changed: Record<string, string>,
    checks: SuiteCheck[],
  ): Promise<Pick<BugQuestion, "text" | "checkId"> | undefined> {
    const files = { ...this.job.submission.files, ...changed };
    const judge = this.judgeOf({
      ...this.built,
      program: await programOf(this.prepared.assignment, files),
    });
    for (const check of checks) {
      const { status, failure, backstop } = await judge(check);
      if (status === "passed" || (await this.asHandedIn(check)).status !== "passed") continue;
      if (status !== "failed" || backstop || !failure || failure.places.length > 0)
        return undefined;
      const parts = [
        `One word, number or sign of your code has been changed, and now this check fails: ${check.title}.`,
        failure.input && `Input:\n${failure.input}`,
        failure.outcome,
        failure.output && `It printed:\n${failure.output}`,
        "Which line was changed, and what should it be?",
      ];
      return { text: parts.filter(Boolean).join("\n\n"), checkId: check.id };
    }
    return undefined;
  }

  /** The checks keep the seed that they grade with. */
  private judgeOf(built: Built): (check: SuiteCheck) => Promise<Verdict> {
    const runner = runnerFor(this.prepared, built, { ...this.job, seed: 1 }, this.stages);
    return async (check) =>
      (
        await this.stages.nextFinding((stop) =>
          runner.judge({ ...check, diagnose: undefined }, [], stop),
        )
      ).verdict;
  }

  private roomFor(kind: Question["kind"]): number {
    const above = this.questions.length % 2 === 1 ? this.questions.at(-1) : undefined;
    if (above) return SIDE - heightOf(above);
    return kind === "bug" ? TALLEST_BUG : TALLEST_TRACE;
  }

  private fits(question: Question): boolean {
    return heightOf(question) <= this.roomFor(question.kind);
  }

  /** Of a long function, a stretch that has the changed line at some random place in it. */
  private cutToFit(lines: CodeLine[], file: string, line: number): CodeLine[] {
    const at = lines.findIndex((one) => one.path === file && one.line === line);
    const [above, below] = [lines[Math.max(at - 2, 0)], lines.slice(0, at + 3).at(-1)];
    let [code, share] = [lines, 0];
    const fromTop = uniformInt(this.random, 1, 9) / 10;
    while (heightOf({ code, text: "" }) > this.roomFor("bug") && code.length > 5) {
      share += fromTop;
      const cutsTop = code.at(-1) === below || (code[0] !== above && share >= 1);
      code = cutsTop ? code.slice(1) : code.slice(0, -1);
      share %= 1;
    }
    return code;
  }

  private shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: uniformInt(this.random, 0, 2 ** 30) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }
}

/** The code, with a heading for each file, and the text stand side by side. */
function heightOf({ code, text }: Pick<Question, "code" | "text">): number {
  const paths = new Set(code.map(({ path }) => path));
  return Math.max(
    rowsOf([...paths, ...code.map((line) => line.text)], CODE_WIDTH),
    rowsOf(text.split("\n"), TEXT_WIDTH) + ROOM_TO_ANSWER,
  );
}

/** A long line breaks between words, so its further rows are taken to be only three quarters full. */
function rowsOf(lines: string[], width: number): number {
  const further = ({ length }: string): number =>
    Math.ceil(Math.max(length - width, 0) / (0.75 * width));
  return lines.reduce((sum, line) => sum + 1 + further(line), 0);
}
