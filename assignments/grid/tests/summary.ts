// Reads what main says of a game: the kind of win, and the number of picks.
import { cellsIn, printedLines, range, wordingOf } from "@bingo-kit/core";
import { fail, passes, recall, type Context } from "@bingo-kit/grader/checks";
import { expectGameShown, expectPicksThenCard, furtherRuns, sharedRuns, type Run } from "./main.ts";
import { KINDS } from "./rules.ts";

const KIND_WORDS = KINDS.map(({ word }) => word);
const COUNT_WORD = /pick|call|dr[ae]w|ball|turn|number|round|move|tries|attempt|count|total|step/i;

function haveOneKind(runs: Run[]): boolean {
  return KIND_WORDS.some((word) => runs.every(({ kinds }) => kinds.includes(word)));
}

function endsWithItsKind({ output, kinds }: Run): boolean {
  const words = output.toLowerCase().match(new RegExp(KIND_WORDS.join("|"), "g"));
  return kinds.includes(words?.at(-1) ?? "");
}

export function expectKind(context: Context): void {
  const won = (all: Run[]): Run[] => all.filter(({ kinds }) => kinds.length > 0);
  let runs = won(context.once(sharedRuns));
  // If playGame always ends in one way, and does not say so itself, main is shown other endings.
  const isLeftToMain = runs.every(
    ({ kinds, gameOutput }) => !gameOutput.toLowerCase().includes(kinds[0]),
  );
  if (runs.length > 0 && haveOneKind(runs) && isLeftToMain) runs = won(sharedRuns(context, true));
  // With no win to name, it is enough that main shows the game.
  if (runs.length === 0) expectGameShown(context);

  const named = kindsNamed(runs);
  const failed = runs.filter(
    ({ kinds }, index) =>
      named[index].length === 0 || named[index].some((word) => !kinds.includes(word)),
  );
  // Debug prints may name any kind before main names the right one.
  if (failed.length === 0 || (!haveOneKind(runs) && runs.every(endsWithItsKind))) return;
  // A fixed word is right now and then, and such a game would not show the fault.
  const wrong = failed.find((run) => !endsWithItsKind(run)) ?? failed[0];

  const says = (kind: string, word: string): boolean =>
    runs.some(({ kinds }, index) => kinds.join() === kind && named[index].join() === word);
  const isSwapped = KIND_WORDS.some((a) =>
    KIND_WORDS.some((b) => a !== b && says(a, b) && says(b, a)),
  );
  recall(wrong.call);
  const message = `Looked for the word "${wrong.kinds[0]}", and no other kind of win.`;
  fail(message, isSwapped ? "kinds-swapped" : undefined);
}

/** The kinds that each run names, leaving out those that it would name whatever the win. */
function kindsNamed(runs: Run[]): string[][] {
  // If every game ends in the same way, nothing tells the result from a fixed sentence.
  if (haveOneKind(runs)) {
    return runs.map(({ kinds, output }) =>
      kinds.filter((word) => output.toLowerCase().includes(word)),
    );
  }

  const wordings = runs.map(({ lines }) => lines.map((line) => wordingOf(line).toLowerCase()));
  const sets = wordings.map((lines) => new Set(lines));
  const texts = wordings.map((lines) =>
    lines.filter((line) => !sets.every((set) => set.has(line))).join("\n"),
  );

  const mentions = (text: string, word: string): number => text.split(word).length - 1;
  const always = (word: string): number =>
    Math.min(
      ...texts
        .filter((_, index) => !runs[index].kinds.includes(word))
        .map((text) => mentions(text, word)),
    );
  return texts.map((text) => KIND_WORDS.filter((word) => mentions(text, word) > always(word)));
}

export function expectCount(context: Context): void {
  expectCountIn(context.once(sharedRuns), "no-pick-count");
}

export function expectAnyGameShown(context: Context): void {
  const runs = furtherRuns(context);
  expectPicksThenCard(runs);
  // A count that is wrong in a first game too has been charged already.
  if (passes(() => context.once(expectCount))) expectCountIn(runs);
}

function expectCountIn(runs: Run[], ifAbsent?: string): void {
  // A line that is the same whatever the count cannot be giving it.
  const printedIn = runs.map(({ lines }) => new Set(lines));
  const isFixed = (line: string): boolean =>
    /\d/.test(line) &&
    new Set(runs.map(({ picks }) => picks.length)).size > 1 &&
    printedIn.every((lines) => lines.has(line));
  const wrong = runs.find(({ lines, picks }) => !states(lines, picks.length, isFixed));
  if (!wrong) return;
  recall(wrong.call);

  // A number near the count, or one without a word such as "picks", is a count that went wrong.
  const isAttempted = range(-2, 2).some((offset) =>
    runs.every((run) => numbersOutsideGame(run).includes(run.picks.length + offset)),
  );
  const playedGame = runs.every((run) => run.beforeCard !== undefined);
  fail(
    `Looked for the number of picks, ${wrong.picks.length}, on a line with a word such as "picks".`,
    playedGame && !isAttempted ? ifAbsent : undefined,
  );
}

function numbersOutsideGame({ output, gameOutput }: Run): unknown[] {
  const lines = printedLines(output.replace(gameOutput, "")).map(cellsIn);
  return lines.filter((cells) => cells.length < 5).flat();
}

/** Whether a line with a word like "picks" holds `count`, other than as the label of a numbered pick. */
function states(lines: string[], count: number, isFixed: (line: string) => boolean): boolean {
  const timesSeen = new Map<string, number>();
  const settings = new Set<string>();
  for (const [index, line] of lines.entries()) {
    // A number alone on its line belongs to the words on the line before, unless it begins a list.
    const isAlone = (text = ""): boolean => /^\s*\d+\s*$/.test(text);
    const words = isAlone(line) && !isAlone(lines[index + 1]) ? lines[index - 1] : line;
    if (!COUNT_WORD.test(words)) continue;
    for (const { 0: digits, index: at } of line.matchAll(/\d+/g)) {
      const setting = `${wordingOf(line.slice(Math.max(0, at - 200), at))}|${line.charAt(at + digits.length)}|`;
      const key = `${setting}${Number(digits)}`;
      timesSeen.set(key, (timesSeen.get(key) ?? 0) + 1);
      if (Number(digits) === count && !isFixed(line)) settings.add(setting);
    }
  }
  return [...settings].some((setting) => {
    const times = (number: number): number => timesSeen.get(`${setting}${number}`) ?? 0;
    const asLabel = count > 2 ? Math.min(...range(1, count - 1).map(times)) : 0;
    return times(count) > asLabel;
  });
}
