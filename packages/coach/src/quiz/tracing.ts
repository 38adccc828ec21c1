// Tracing questions. The code is rewritten once to report its expressions, and run on several inputs.
import { Fault, Program, type RunOptions, type SourceFile } from "@bingo-kit/sandbox";
import { findSyntax, pathOf, placeOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { chainAround, isPartOfLongCondition, partsOf, spliced } from "../trace/instrument.ts";
import type { SmallCall, TraceQuestion } from "./question.ts";
import { linesOf } from "./units.ts";

const CALLS_FILE = "quiz-calls.ts";
const [FEWEST_STEPS, MOST_STEPS] = [3, 30];
const LONGEST_EXPRESSION = 60;
/** People guess these. */
const PLAIN_ANSWERS = ["0", "1", "5", "25"];

/** Each expression that one call worked out, with its value if that is a number, in order. */
type Log = [index: number, value: number | null][];

interface Probe {
  asks: TraceQuestion["asks"];
  nodes: ts.Node[];
  wording: string;
  answerIn: (log: Log) => string | undefined;
}

/** Every question worth asking of `units`, which the calls run. */
export async function traceQuestions(
  units: readonly ts.Node[],
  calls: readonly SmallCall[],
  files: readonly SourceFile[],
  options: RunOptions,
): Promise<TraceQuestion[][]> {
  const watched = findSyntax(units, (node) => isPartOfLongCondition(node) || isWorthAsking(node));
  const logs = await logsOf(watched, calls, files, options);
  const code = linesOf(units);
  return probesOf(watched).map(({ asks, nodes, wording, answerIn }) => {
    const answers = logs.map(answerIn);
    const { path: file, line } = placeOf(nodes[0]);
    return answers.flatMap((answer, at): TraceQuestion[] => {
      const call = calls[at];
      const isCommon = answers.filter((other) => other === answer).length > calls.length / 2;
      const isCopied = asks === "value" && call.shown.split(/\W+/).includes(answer ?? "");
      if (answer === undefined || isCommon || isCopied || PLAIN_ANSWERS.includes(answer)) return [];
      const text = `${call.shown}\n\nThen ${call.call} is called. ${wording}`;
      const spans = nodes.map((node): [number, number] => [node.getStart(), node.end]);
      return [{ kind: "trace", asks, text, file, line, answer, code, spans, call }];
    });
  });
}

function isWorthAsking(node: ts.Node): boolean {
  const isCall =
    ts.isCallExpression(node) &&
    !ts.isOptionalChain(node) &&
    !ts.isExpressionStatement(node.parent);
  const isCondition = ts.isIfStatement(node.parent) && node.parent.expression === node;
  if (!isCall && !isCondition && !ts.isBinaryExpression(node)) return false;
  const isInLoopHeader = ts.findAncestor(
    node,
    (inner) =>
      !ts.isSourceFile(inner) &&
      ts.isIterationStatement(inner.parent, false) &&
      inner.parent.statement !== inner,
  );
  const text = node.getText();
  return (
    !isInLoopHeader &&
    text.length <= LONGEST_EXPRESSION &&
    placeOf(node).text.split(text).length === 2
  );
}

function probesOf(watched: readonly ts.Node[]): Probe[] {
  return watched.flatMap((node, index): Probe[] => {
    const [text, { line }] = [node.getText(), placeOf(node)];
    const own = (log: Log): Log => log.filter(([other]) => other === index);
    if (!isPartOfLongCondition(node)) {
      const isSum =
        ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusEqualsToken;
      const count: Probe = {
        asks: "count",
        nodes: [node],
        wording: `In that call, how many times is ${text} on line ${line} worked out?`,
        answerIn: (log) =>
          own(log).length >= FEWEST_STEPS && own(log).length <= MOST_STEPS
            ? String(own(log).length)
            : undefined,
      };
      const value: Probe = {
        asks: "value",
        nodes: [node],
        wording: isSum
          ? `What does ${node.left.getText()} hold just after line ${line} has run for the last time?`
          : `What is the value of ${text} on line ${line}, the last time that it is worked out?`,
        answerIn: (log) =>
          own(log).length <= MOST_STEPS ? own(log).at(-1)?.[1]?.toString() : undefined,
      };
      return [value, count];
    }
    const parts = partsOf(chainAround(node));
    const texts = parts.map((part) => part.getText());
    const isClear =
      parts.every(
        (part) => watched.includes(part) && part.getText().length <= LONGEST_EXPRESSION,
      ) && new Set(texts).size === parts.length;
    if (parts[0] !== node || !isClear || placeOf(node).text.split(text).length > 2) return [];
    const sign = node.parent.getChildAt(1).getText();
    return [
      {
        asks: "part",
        nodes: parts,
        wording: `On line ${line}, ${text} begins a chain of ${parts.length} parts joined by ${sign}. Which of them is the last to be looked at?`,
        answerIn(log) {
          const last = log.map(([at]) => watched[at]).findLast((one) => parts.includes(one));
          return own(log).length === 1 && last !== node ? last?.getText() : undefined;
        },
      },
    ];
  });
}

/** A call that goes wrong has an empty log. */
async function logsOf(
  watched: readonly ts.Node[],
  calls: readonly SmallCall[],
  files: readonly SourceFile[],
  options: RunOptions,
): Promise<Log[]> {
  const rewrite = (node: ts.Node): string =>
    watched.includes(node)
      ? `__quiz(${watched.indexOf(node)}, ${spliced(node, rewrite)})`
      : spliced(node, rewrite);
  const trees = new Map(
    watched.map((node) => [pathOf(node.getSourceFile()), node.getSourceFile()]),
  );
  const rewritten = files.map((file) => {
    const tree = trees.get(file.path);
    return tree ? { ...file, text: rewrite(tree) } : file;
  });
  const recorder = {
    path: CALLS_FILE,
    text: `export let log = [];
      globalThis.__quiz = (index, value) => (log.length < 1000 && log.push([index, Number.isInteger(value) ? value : null]), value);
      export function record(call) { log = []; call(); return log.length < 1000 ? log : []; }`,
  };
  const callers = calls.map(({ setup, call }, at) => ({
    path: `${at}-${CALLS_FILE}`,
    text: `import { record } from "./${CALLS_FILE}";\n${setup}\nexport const run = () => record(() => ${call});`,
  }));
  return new Program([recorder, ...callers, ...rewritten]).run(options, (session) =>
    callers.map(({ path }) => {
      try {
        session.restart();
        return session.load(path).call("run") as Log;
      } catch (error) {
        if (error instanceof Fault) return [];
        throw error;
      }
    }),
  );
}
