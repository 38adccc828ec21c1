// Turns the compiler's errors into one problem for each line, with advice where it is sure.
import { shorten } from "@bingo-kit/basics";
import { compile, ROOT, type Place } from "@bingo-kit/sandbox";
import ts from "typescript";
import { findSyntax, placeAt, quotePlace } from "@bingo-kit/sandbox/syntax";
import { describeImbalance, endsInClass, unclosedBraceLine } from "./braces.ts";
import { explain } from "./explanations.ts";
import { mendLine, type Remedy } from "./mend-line.ts";

const MAX_SHOWN = 5;
const MAX_LINES_EXPLAINED = 40;
const UNCLOSED_STRING = 1002;

export interface Problem {
  place: Place;
  /** The compiler's words. */
  message: string;
  code: number;
  isSyntax: boolean;
  advice?: Remedy;
}

export function syntaxProblem(error: ts.DiagnosticWithLocation): Problem {
  const { file, code } = error;
  const problem = { ...problemAt(error), isSyntax: true };
  const habit = habitAt(error, `syntax ${problem.message}`);
  if (habit) return { ...problem, advice: habit };
  if (code === UNCLOSED_STRING)
    return {
      ...problem,
      advice: { say: "A string is opened here but never closed. Add the closing quote." },
    };

  const line = unclosedBraceLine(file.text);
  if (line) {
    const place = placeAt(file, file.getLineStarts()[line - 1]);
    return {
      ...problem,
      place,
      advice: { say: `The { on line ${line} is never closed. Add a } where its block should end.` },
    };
  }
  const isAssignment = /^(\} ?else )?(if|while) ?\(.*(&&|\|\|)[^=]{1,80}[^=!<>]=[^=>]/.test(
    problem.place.text,
  );
  const say = isAssignment ? "=== compares, and = assigns." : describeImbalance(file.text);
  return { ...problem, advice: say ? { say } : undefined };
}

export function typeProblems(errors: readonly ts.Diagnostic[], checker: ts.TypeChecker): Problem[] {
  const byLine = new Map<string, ts.DiagnosticWithLocation[]>();
  for (const error of errors as ts.DiagnosticWithLocation[]) {
    const { path, line } = placeAt(error.file, error.start);
    byLine.set(`${path}:${line}`, [...(byLine.get(`${path}:${line}`) ?? []), error]);
  }
  return [...byLine.values()].map((onLine, index) => {
    const problem = problemAt(onLine[0]);
    if (index >= MAX_LINES_EXPLAINED) return problem;
    return {
      ...problem,
      advice: habitAt(onLine[0], onLine.map(messageOf).join("\n")) ?? explainAll(onLine, checker),
    };
  });
}

/** Ready to show. A mistake that is made on many lines is shown once. */
export function describeProblems(problems: readonly Problem[]): string[] {
  const kindOf = ({ place, code, message, advice }: Problem): string =>
    `${place.path} ${code} ${advice?.write ? advice.say : message}`;
  const kinds = [...new Set(problems.map(kindOf))];
  const { shown, rest } = shorten(kinds, MAX_SHOWN);
  const described = shown.map((kind) => {
    const [first, ...others] = problems.filter((problem) => kindOf(problem) === kind);
    const lines = others.map(({ place }) => place.line).join(", ");
    return (
      describeProblem(first) +
      (lines && `\n  The same goes for ${others.length > 1 ? "lines" : "line"} ${lines}.`)
    );
  });
  return [...described, ...rest];
}

export function describeProblem({ message, code, place, advice }: Problem): string {
  return [
    `${message} (TS${code})`,
    quotePlace(place),
    ...(advice ? describeAdvice(advice).split("\n") : []),
  ].join("\n  ");
}

export function describeAdvice({ say, write }: Remedy): string {
  return write ? `${say}\nWrite: ${write}` : say;
}

function problemAt(error: ts.DiagnosticWithLocation): Problem {
  return {
    place: placeAt(error.file, error.start),
    message: messageOf(error),
    code: error.code,
    isSyntax: false,
  };
}

/** The made-up folders mean nothing to a student. */
function messageOf({ messageText }: ts.Diagnostic): string {
  const [firstLine] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
  // Every class has a static `name`, so the compiler's guess there is nearly always wrong.
  return firstLine
    .replace(/ Did you mean the static member '\w+\.name'\?/, "")
    .replace(/(?<=")[^"]*\/node_modules\//g, "")
    .replaceAll(`${ROOT}/`, "");
}

function habitAt({ file, start }: ts.DiagnosticWithLocation, errors: string): Remedy | undefined {
  const { path, line, text } = placeAt(file, start);
  const lines = file.text.split("\n");
  const advice = mendLine(text, errors, endsInClass(lines.slice(0, line - 1).join("\n")));
  if (!advice?.write || line > lines.length) return advice;
  // A line that would still not parse is not offered.
  const { syntaxError } = compile({ path, text: lines.with(line - 1, advice.write).join("\n") });
  return syntaxError?.line === line ? { say: advice.say } : advice;
}

function explainAll(
  errors: readonly ts.DiagnosticWithLocation[],
  checker: ts.TypeChecker,
): Remedy | undefined {
  const [{ file, start: first }] = errors;
  const explanations = errors.map((error) => {
    const [node = file] = findSyntax(
      [file],
      ({ pos, end }) => pos <= error.start && error.start < end,
    ).slice(-1);
    return explain(error.code, { node, message: messageOf(error), checker });
  });
  const [explanation] = explanations;
  if (!explanation) return undefined;

  // The line is written out only if that mends all that is wrong with it.
  const changes = new Map(explanations.flatMap((one) => (one?.change ? [one.change] : [])));
  const { line } = file.getLineAndCharacterOfPosition(first);
  const from = file.getLineStarts()[line];
  const to = file.getLineEndOfPosition(first);
  const isOnLine = (node: ts.Node): boolean => node.getStart() >= from && node.end <= to;
  if (!explanations.every((one) => one?.change && isOnLine(one.change[0])))
    return { say: explanation.say };
  let text = file.text.slice(0, to);
  for (const [node, piece] of [...changes].sort(([a], [b]) => b.pos - a.pos)) {
    text = text.slice(0, node.getStart()) + piece + text.slice(node.end);
  }
  return { say: explanation.say, write: text.slice(from).trim() };
}
