// Task 5: main. The checks share their runs of it, in games that end in each kind of win.
import { drawCard, findCard, holdsInOrder, range, wordingOf } from "@bingo-kit/core";
import { block, fail, passes, recall, type Context } from "@bingo-kit/grader/checks";
import { hintForCount, hintForKind } from "./hints/main.ts";
import { laterRuns, sampleRuns, type Run } from "./main-runs.ts";
import { COUNT_WORDS, KINDS, OUTPUT_RULES } from "./rules.ts";

/** The output holds the picks, and after them the winning card. */
export function expectPicksThenCard(context: Context): void {
  context.once(sampleRuns).forEach(expectGameShown);
}

/** The last kind of win that the output names must be one that the card has. */
export function expectKind(context: Context): void {
  const runs = context.once(sampleRuns).filter(({ kinds }) => kinds.length > 0);
  // If every game ends in one way, nothing tells the result from a fixed sentence.
  if (KINDS.some(({ word }) => runs.every(({ kinds }) => kinds.includes(word))))
    block("This counts once playGame's games end in different kinds of win.");

  const fixed = sharedByAll(runs.map(({ lines }) => lines.map(wordingOf)));
  const kindNamedIn = ({ lines }: Run): string =>
    lastKindIn(lines.filter((line) => !fixed.has(wordingOf(line))));
  const wrong = runs.filter((run) => !run.kinds.includes(kindNamedIn(run)));
  if (wrong.length === 0) return;
  // A fixed word is right now and then, and such a game would not show the mistake.
  const shown = wrong.find(({ kinds, lines }) => !kinds.includes(lastKindIn(lines))) ?? wrong[0];
  const last = lastKindIn(shown.lines);
  const seen = last ? `The last kind named is "${last}".` : "No kind is named.";
  const message = `Looked for the word "${shown.kinds[0]}". ${seen}\nThe rule: ${OUTPUT_RULES.kind}`;
  failRun(shown, message, hintForKind(runs, kindNamedIn));
}

/** The output holds the number of picks. */
export function expectCount(context: Context): void {
  const runs = withoutFixedNumbers(context.once(sampleRuns));
  for (const run of runs) expectCountIn(run, hintForCount(runs));
}

/** Each time it is called, main reads the card in bingo.in and plays it. */
export function expectCardInFilePlayed(context: Context): void {
  // A count that is wrong in a first call has been charged for already.
  const countsRightly = passes(() => context.once(expectCount));
  for (const run of context.once(laterRuns)) {
    expectGameShown(run);
    if (countsRightly) expectCountIn(run);
  }
}

function expectGameShown(run: Run): void {
  const { lines, picks, won } = run;
  if (picks.length === 0) block("this counts once playGame returns its picks.", "plays-and-marks");
  const card = findCard(lines, won, ["X"]);
  const rule = `The rule: ${OUTPUT_RULES.winningCard}`;
  if (!card) failRun(run, `Looked for the winning card:\n${drawCard(won)}\n${rule}`);
  if (!holdsInOrder(lines.slice(0, card.start).join("\n"), picks))
    failRun(run, `Looked for these picks before the winning card:\n${picks.join(" ")}\n${rule}`);
}

function lastKindIn(lines: string[]): string {
  const anyKind = new RegExp(KINDS.map(({ word }) => word).join("|"), "g");
  return lines.join("\n").toLowerCase().match(anyKind)?.at(-1) ?? "";
}

function expectCountIn(run: Run, mistake?: string): void {
  const { count, lines } = run;
  // "Pick 46: 66" numbers a pick, and does not state the count. Such a list has 1, 2, 3 and so on
  // in the same wording, so the count must stand there more often than the numbering explains.
  const isStated = [...numbersByWording(lines).values()].some((numbers) => {
    const times = (wanted: number): number => numbers.filter((one) => one === wanted).length;
    const timesAsNumbering = count > 2 ? Math.min(...range(1, count - 1).map(times)) : 0;
    return times(count) > timesAsNumbering;
  });
  if (isStated) return;
  failRun(
    run,
    `playGame returned ${count} picks, but ${count} was not found as the number of picks.\nThe rule: ${OUTPUT_RULES.count}`,
    mistake,
  );
}

/**
 * The numbers on lines that have a word for the count, grouped by the text around them.
 * "Pick 1: 35" and "Pick 2: 56" give two groups: 1 and 2, and 35 and 56.
 */
function numbersByWording(printed: string[]): Map<string, number[]> {
  // A blank line or an underline may stand between a label and its number.
  const lines = printed.filter((line) => /[\p{L}\d]/u.test(line));
  const isLoneNumber = (line = ""): boolean => /^\s*\d+\s*$/.test(line);
  const groups = new Map<string, number[]>();
  for (const [index, line] of lines.entries()) {
    const belongsToLineAbove = index > 0 && isLoneNumber(line) && !isLoneNumber(lines[index + 1]);
    const words = (belongsToLineAbove ? lines[index - 1] : line).toLowerCase();
    if (!COUNT_WORDS.some((word) => words.includes(word))) continue;
    for (const match of line.matchAll(/\d+/g)) {
      const before = wordingOf(line.slice(Math.max(0, match.index - 200), match.index));
      const wording = `${before}#${line.charAt(match.index + match[0].length)}`;
      const numbers = groups.get(wording) ?? [];
      numbers.push(Number(match[0]));
      groups.set(wording, numbers);
    }
  }
  return groups;
}

/** A line with the same numbers in every game cannot be giving the count. */
function withoutFixedNumbers(runs: Run[]): Run[] {
  const fixed = sharedByAll(runs.map(({ lines }) => lines));
  const blanked = (line: string): string => (fixed.has(line) ? wordingOf(line) : line);
  return runs.map((run) => ({ ...run, lines: run.lines.map(blanked) }));
}

function sharedByAll(outputs: string[][]): Set<string> {
  const sets = outputs.map((lines) => new Set(lines));
  return new Set(outputs[0].filter((line) => sets.every((set) => set.has(line))));
}

/** Fails with this run's file and output. */
function failRun({ call }: Run, message: string, mistake?: string): never {
  recall(call);
  fail(message, mistake);
}
