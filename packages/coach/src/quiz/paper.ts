// What fits on paper. Two questions share a side of A4 or Letter, and heights are in printed lines.
import type { CodeLine, Question } from "./question.ts";

const CODE_WIDTH = 66;
const TEXT_WIDTH = 44;
const SIDE = 74;
/** The first question on a side leaves room for a second. */
const TALLEST = { bug: 38, trace: 50 };
const ROOM_TO_ANSWER = 4;
/** The lines that a cut always leaves on either side of a changed one. */
const CONTEXT = 2;

/** The height left for a question that comes after `earlier`. */
export function roomFor(kind: Question["kind"], earlier: readonly Question[]): number {
  const above = earlier.length % 2 === 1 ? earlier.at(-1) : undefined;
  return above ? SIDE - heightOf(above) : TALLEST[kind];
}

export function fitsAfter(earlier: readonly Question[], question: Question): boolean {
  return heightOf(question) <= roomFor(question.kind, earlier);
}

/**
 * Of a long function, a stretch that holds the line at index `at`. `fromTop` is the share of the
 * cuts that are made at the top. If it were always a half, the change would be in the middle.
 */
export function cutToFit(lines: CodeLine[], at: number, room: number, fromTop: number): CodeLine[] {
  const firstKept = lines[Math.max(at - CONTEXT, 0)];
  const lastKept = lines[Math.min(at + CONTEXT, lines.length - 1)];
  let code = lines;
  let share = 0;
  while (heightOf({ code, text: "" }) > room && code.length > 2 * CONTEXT + 1) {
    share += fromTop;
    const cutsTop = code.at(-1) === lastKept || (code[0] !== firstKept && share >= 1);
    code = cutsTop ? code.slice(1) : code.slice(0, -1);
    share %= 1;
  }
  return code;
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
