// Tracing questions. The code is rewritten once to report its expressions, and run on several inputs.
import { Fault, Program, type RunOptions, type Session, type SourceFile } from "@bingo-kit/sandbox";
import { findSyntax, pathOf, placeOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { chainAround, isPartOfLongCondition, partsOf, spliced } from "../trace/instrument.ts";
import { listen, RECORDER, reportingValue } from "../trace/recorder.ts";
import type { SmallCall, TraceQuestion } from "./question.ts";
import { linesOf } from "./units.ts";

const CALLS_FILE = "quiz-calls.ts";
const FEWEST_STEPS = 3;
const MOST_STEPS = 30;
const LONGEST_LOG = 1000;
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
  const watched = findSyntax(
    units,
    (node) => isPartOfLongCondition(node) || isWorthAsking(node, units),
  );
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

/** A question names an expression by its kind and line. If it quoted it, the code would not be needed. */
function kindOf(node: ts.Node): string | undefined {
  if (ts.isIfStatement(node.parent) && node.parent.expression === node) return "the if's condition";
  if (ts.isCallExpression(node)) return "the call";
  const sign = ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";
  return ["+=", "===", "==", "!==", "!="].includes(sign) ? `the ${sign}` : undefined;
}

function isWorthAsking(node: ts.Node, units: readonly ts.Node[]): boolean {
  if (!kindOf(node) || ts.isOptionalChain(node) || node.getText().includes("\n")) return false;
  const isInLoopHeader = ts.findAncestor(
    node,
    (inner) =>
      !ts.isSourceFile(inner) &&
      ts.isIterationStatement(inner.parent, false) &&
      inner.parent.statement !== inner,
  );
  const alike = findSyntax(
    units,
    (other) => kindOf(other) === kindOf(node) && lineOf(other) === lineOf(node),
  );
  return !isInLoopHeader && alike.length === 1;
}

function lineOf(node: ts.Node): string {
  const { path, line } = placeOf(node);
  return `line ${line} of ${path}`;
}

function probesOf(watched: readonly ts.Node[]): Probe[] {
  return watched.flatMap((node, index): Probe[] => {
    const own = (log: Log): Log => log.filter(([other]) => other === index);
    if (!isPartOfLongCondition(node)) {
      const what = `${kindOf(node) ?? ""} on ${lineOf(node)}`;
      const runs = (log: Log): Log | undefined =>
        own(log).length >= FEWEST_STEPS && own(log).length <= MOST_STEPS ? own(log) : undefined;
      return [
        {
          asks: "count",
          nodes: [node],
          wording: `How many times does ${what} run?`,
          answerIn: (log) => runs(log)?.length.toString(),
        },
        {
          asks: "value",
          nodes: [node],
          wording: `What number does ${what} come to, the last time that it runs?`,
          answerIn: (log) => runs(log)?.at(-1)?.[1]?.toString(),
        },
      ];
    }
    const parts = partsOf(chainAround(node));
    const isShort = (part: ts.Node): boolean =>
      watched.includes(part) && part.getText().length <= LONGEST_EXPRESSION;
    const isAlone = watched.every(
      (other) =>
        !isPartOfLongCondition(other) || parts.includes(other) || lineOf(other) !== lineOf(node),
    );
    const areDistinct = new Set(parts.map((part) => part.getText())).size === parts.length;
    if (parts[0] !== node || !parts.every(isShort) || !isAlone || !areDistinct) return [];
    const sign = node.parent.getChildAt(1).getText();
    return [
      {
        asks: "part",
        nodes: parts,
        wording: `A chain of parts joined by ${sign} begins on ${lineOf(node)}. Which part is the last to be looked at?`,
        answerIn(log) {
          const last = log.map(([at]) => watched[at]).findLast((one) => parts.includes(one));
          return own(log).length === 1 && last !== node ? last?.getText() : undefined;
        },
      },
    ];
  });
}

async function logsOf(
  watched: readonly ts.Node[],
  calls: readonly SmallCall[],
  files: readonly SourceFile[],
  options: RunOptions,
): Promise<Log[]> {
  const rewrite = (node: ts.Node): string =>
    watched.includes(node)
      ? reportingValue(watched.indexOf(node), spliced(node, rewrite))
      : spliced(node, rewrite);
  const trees = new Map(
    watched.map((node) => [pathOf(node.getSourceFile()), node.getSourceFile()]),
  );
  const rewritten = files.map((file) => {
    const tree = trees.get(file.path);
    return tree ? { ...file, text: rewrite(tree) } : file;
  });
  const callers = calls.map(({ setup, call }, at) => ({
    path: `${at}-${CALLS_FILE}`,
    text: `${setup}\nexport function run() { ${call}; }`,
  }));
  return new Program([RECORDER, ...callers, ...rewritten]).run(options, (session) =>
    callers.map(({ path }) => logOf(session, path)),
  );
}

/** A call that goes wrong, or is far too long to follow, has an empty log. */
function logOf(session: Session, callerPath: string): Log {
  let log: Log = [];
  try {
    session.restart();
    listen(session, {
      onValue(index, _depth, _isTrue, number) {
        if (log.length < LONGEST_LOG) log.push([index, number]);
      },
    });
    const caller = session.load(callerPath);
    // Loading has run the setup, which no question is about.
    log = [];
    caller.call("run");
    return log.length < LONGEST_LOG ? log : [];
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}
