// Puts questions into words. They name a part of the code by a letter: quoted, it would give the code away.
import { placeOf } from "@bingo-kit/sandbox/syntax";
import type ts from "typescript";
import type { Candidate } from "./candidates.ts";
import type { CodeLine, ValueQuestion } from "./question.ts";
import { planted } from "./swaps.ts";
import { linesOf, spanOf } from "./units.ts";
import { signOf } from "./watches.ts";

/** Without B, G, I, N and O, which are the columns of a card. */
const LETTERS = "PQRSTUVWYZKM";

export function markedIn({ watch, swap }: Candidate): ts.Node[] {
  const watched = watch.nodes.length === 1 ? watch.nodes[0] : undefined;
  return [swap?.token, swap?.neighbour, watched].filter((node) => node !== undefined);
}

export function worded(chosen: readonly Candidate[]): ValueQuestion[] {
  const marked = [...new Set(chosen.flatMap(markedIn))];
  const letterOf = (node: ts.Node): string => LETTERS[marked.indexOf(node)];
  return chosen.map((candidate) => {
    const { call, units, watch, swap, answer } = candidate;
    const { path: file, line } = placeOf(swap?.token ?? watch.nodes.at(0) ?? units[0]);
    return {
      kind: swap ? "change" : "trace",
      text: `${call.shown}\n\n${sentencesOf(candidate, letterOf)}`,
      file,
      line,
      answer,
      code: linesOf(units).map((code) => withMarks(code, markedIn(candidate), letterOf)),
      call,
      probe: { asks: watch.asks, time: watch.time, spans: watch.nodes.map(spanOf) },
      change: swap && { ...spanOf(swap.token), text: swap.text },
      planted: swap && planted(swap),
    };
  });
}

type Lettering = (node: ts.Node) => string;

function sentencesOf(candidate: Candidate, letterOf: Lettering): string {
  const { swap } = candidate;
  const partOf = (node: ts.Node): string => `box ${letterOf(node)} (line ${placeOf(node).line})`;
  const question = questionOf(candidate, partOf);
  if (!swap) return question;
  const replacement = swap.neighbour
    ? `a copy of box ${letterOf(swap.neighbour)}`
    : `\`${swap.text}\``;
  return `For this question only, suppose that ${partOf(swap.token)} had always held ${replacement}. ${question}`;
}

function questionOf({ call, watch, isPrinted }: Candidate, partOf: Lettering): string {
  const { asks, nodes, time = 0 } = watch;
  if (asks === "result")
    return call.asks ?? `What does ${call.call} ${isPrinted ? "print" : "give"}?`;
  const during = `During the call ${call.call},`;
  if (nodes.length > 1) {
    const lines = nodes.map((node) => placeOf(node).line);
    return `${during} how many of the comparisons on lines ${Math.min(...lines)} to ${Math.max(...lines)} are carried out, in all?`;
  }
  const part = `the code in ${partOf(nodes[0])}`;
  if (asks === "count") return `${during} how many times does ${part} run?`;
  if (asks === "times true") return `${during} how many times does ${part} give true?`;
  const verb = signOf(nodes[0]).endsWith("=") ? "store" : "give";
  return `${during} what number does ${part} ${verb}, the ${time}th time that it runs?`;
}

function withMarks(code: CodeLine, nodes: readonly ts.Node[], letterOf: Lettering): CodeLine {
  const marks = nodes.flatMap((node) => {
    const { path, line } = placeOf(node);
    if (path !== code.path || line !== code.line) return [];
    const from = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).character;
    return { from, to: from + node.getWidth(), letter: letterOf(node) };
  });
  return marks.length > 0 ? { ...code, marks } : code;
}
