// npm run watch: on a terminal, one screen that keeps the score in view.
import { emitKeypressEvents } from "node:readline";
import { failuresIn, totalLine, type Work } from "@bingo-kit/assignment";
import { colors } from "@bingo-kit/basics/node";
import { formatCheck, formatNotes, watchSubmission, type GraderPool } from "@bingo-kit/grader/node";
import wrapAnsi from "wrap-ansi";
import { nextHint } from "./hint.ts";
import { finishedAdvice, formatProgress, formatTaskSigns } from "./progress.ts";
import { checkWork, WORKSPACE } from "./work.ts";

const CLEAR = "\u001b[H\u001b[2J";

export function watch(grader: GraderPool): Promise<never> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    return watchSubmission(WORKSPACE, async () =>
      console.log(formatProgress(await checkWork(grader))),
    );
  }
  const screen = new Screen();
  emitKeypressEvents(process.stdin);
  process.stdin
    .setRawMode(true)
    .on("keypress", (_, { name, ctrl }: { name?: string; ctrl: boolean }) => {
      if (name === "h") screen.showHint();
      if (name === "n") screen.showNextFailure();
      if (name === "q" || (ctrl && name === "c")) void grader.close().then(() => process.exit(0));
    });
  process.stdout.on("resize", () => screen.draw());
  return watchSubmission(
    WORKSPACE,
    async () => screen.show(await checkWork(grader)),
    (problem) => screen.show(undefined, problem),
  );
}

class Screen {
  private work: Work | undefined;
  private chosen = 0;
  /** Shown in place of the failure. */
  private text: string | undefined;

  show(work?: Work, problem?: string): void {
    // A student who is looking at one check stays on it for as long as it fails.
    const id = this.chosen > 0 && this.work && failuresIn(this.work.report)[this.chosen].id;
    this.chosen = Math.max(
      work ? failuresIn(work.report).findIndex((check) => check.id === id) : 0,
      0,
    );
    this.work = work;
    this.text = problem;
    this.draw();
  }

  showHint(): void {
    if (this.work)
      this.text = nextHint(
        this.work,
        failuresIn(this.work.report).at(this.chosen)?.task,
        "Press h again",
      );
    this.draw();
  }

  showNextFailure(): void {
    if (!this.work) return;
    if (this.text === undefined)
      this.chosen = (this.chosen + 1) % (failuresIn(this.work.report).length || 1);
    this.text = undefined;
    this.draw();
  }

  draw(): void {
    const { columns, rows } = process.stdout;
    const linesOf = (texts: string[]): string[] =>
      wrapAnsi(texts.join("\n"), columns, { hard: true, trim: false }).split("\n");
    const { work } = this;
    const failures = work ? failuresIn(work.report) : [];
    const failure = failures.at(this.chosen);
    const place = failure ? ` (${this.chosen + 1} of ${failures.length})` : "";
    const header = linesOf(
      work ? [colors.bold(totalLine(work.report)), formatTaskSigns(work), ""] : [],
    );
    const footer = linesOf([
      colors.dim(`h hint   n next failure${place}   q quit   Saving checks again.`),
    ]);

    const room = rows - header.length - footer.length;
    const body = linesOf([
      this.text ?? (failure ? formatCheck(failure) : work ? finishedAdvice(work) : ""),
    ]);
    const notes = work ? linesOf(["", ...formatNotes(work.report)]) : [];
    // The title and the input are at the top, and the result and the hint near the end.
    const cut = colors.dim(`    ... npm test -- ${failure?.task ?? 1} shows the rest ...`);
    if (body.length > room) body.splice(Math.ceil(room * 0.6), body.length - room + 1, cut);
    const shown = [...body, ...notes, ...new Array<string>(rows).fill("")].slice(
      0,
      Math.max(room, 0),
    );
    process.stdout.write(CLEAR + [...header, ...shown, ...footer].join("\n"));
  }
}
