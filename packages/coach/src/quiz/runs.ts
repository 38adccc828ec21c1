// Runs small calls on a student's code, which is rewritten once to note the values of its expressions.
import { Fault, Program, type Session, type SourceFile } from "@bingo-kit/sandbox";
import { pathOf } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import { spliced } from "../trace/instrument.ts";
import type { SmallCall } from "./question.ts";
import type { QuizSubject } from "./subject.ts";
import type { Swap } from "./swaps.ts";
import { overlap, spanOf } from "./units.ts";

/** Far more than anyone follows by hand. A change that makes a loop endless is given up this soon. */
const LIMITS = { steps: 200_000 };
const MOST_NOTES = 600;
const SHORT_ANSWER = /^\S+( \S+)*$/;
const LONGEST_ANSWER = 24;

type Value = number | boolean | null;

export interface Run {
  /** What the call gave or else printed, if that is one short value. */
  result?: string;
  isPrinted: boolean;
  /** In order. Null is neither a whole number nor a boolean. Empty if the run is too long to follow. */
  values: Map<ts.Node, Value[]>;
  /** Whether it met NaN, or read past the end of an array. */
  isOdd: boolean;
}

/** The notes stay in the sandbox until the call is over, as a crossing for each would be most of the work. */
const NOTEBOOK: SourceFile = {
  path: ".kit/notebook.ts",
  text: `const realRandom = Math.random;
let notes;
let isOdd = false;
globalThis.__note = (index, isItem, value) => {
  if (value !== value || (isItem && value === undefined)) isOdd = true;
  if (notes && notes.length <= ${MOST_NOTES})
    notes.push([index, Number.isInteger(value) || typeof value === "boolean" ? value : null]);
  return value;
};
export function run(call, takesNotes) {
  if (Math.random === realRandom) Math.random = () => { throw new Error("Nobody can trace chance."); };
  if (takesNotes) notes = [];
  const result = call();
  return { result, notes: notes ?? [], isOdd };
}`,
};

export class CallRunner {
  private readonly callers: Map<SmallCall, SourceFile>;
  private readonly indexes: Map<ts.Node, number>;
  /** Kept, as the compiler knows a file that it has seen by its identity. */
  private readonly noting: SourceFile[];

  constructor(
    private readonly subject: QuizSubject,
    private readonly watched: readonly ts.Node[],
    calls: readonly SmallCall[],
  ) {
    this.indexes = new Map(watched.map((node, index) => [node, index]));
    this.callers = new Map(calls.map((call, at) => [call, callerOf(call, at)]));
    const trees = watched.map((node) => node.getSourceFile());
    this.noting = subject.files.map((file) => {
      const tree = trees.find((one) => pathOf(one) === file.path);
      return tree ? this.rewritten(tree) : file;
    });
  }

  /** A call that goes wrong has no run. */
  async run(calls: readonly SmallCall[], swap?: Swap): Promise<Map<SmallCall, Run>> {
    const changed = swap && this.rewritten(swap.token.getSourceFile(), swap);
    const files = this.noting.map((file) => (file.path === changed?.path ? changed : file));
    const program = new Program([NOTEBOOK, ...this.callers.values(), ...files], LIMITS);
    const runs = new Map<SmallCall, Run>();
    await this.subject.run(program, (session) => {
      for (const [call, { path }] of this.callers) {
        if (!calls.includes(call)) continue;
        try {
          runs.set(call, this.runOne(session, call, path));
        } catch (error) {
          if (!(error instanceof Fault)) throw error;
          if (swap && error.kind === "endless") break;
        }
      }
    });
    return runs;
  }

  private runOne(session: Session, call: SmallCall, callerPath: string): Run {
    session.restart();
    for (const [path, text] of Object.entries(call.files ?? {})) session.provideFile(path, text);
    const { result, notes, isOdd } = session.load(callerPath).call("run") as {
      result: unknown;
      notes: [index: number, value: Value][];
      isOdd: boolean;
    };
    const values: Run["values"] = new Map();
    for (const [index, value] of notes.length > MOST_NOTES ? [] : notes) {
      const node = this.watched[index];
      values.set(node, [...(values.get(node) ?? []), value]);
    }
    const isPrinted = result === undefined && call.asks === undefined;
    const outcome = isPrinted ? session.takeOutput().trimEnd() : result;
    return { result: asShortValue(outcome), isPrinted, values, isOdd };
  }

  private rewritten(tree: ts.SourceFile, swap?: Swap): SourceFile {
    const rewrite = (node: ts.Node): string => {
      if (node === swap?.token) return swap.text;
      const text = spliced(node, rewrite);
      const index = this.indexes.get(node);
      // Another sign may group its neighbours in another way, which brackets around it would prevent.
      if (index === undefined || (swap && regroups(swap, node))) return text;
      return `__note(${index}, ${String(ts.isElementAccessExpression(node))}, ${text})`;
    };
    return { path: pathOf(tree), text: rewrite(tree) };
  }
}

function regroups({ token }: Swap, node: ts.Node): boolean {
  return ts.isBinaryExpression(node) && overlap(spanOf(token), spanOf(node));
}

function callerOf({ setup, call, asks }: SmallCall, number: number): SourceFile {
  const text = `import { run as __run } from "./.kit/notebook";
${setup}
export function run() { return __run(() => ${call}, ${String(asks === undefined)}); }`;
  return { path: `quiz-call-${number}.ts`, text };
}

/** Not true or false, which a coin would get right, nor a text whose spaces could not be seen on paper. */
function asShortValue(value: unknown): string | undefined {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (!items.every((item) => Number.isInteger(item) || typeof item === "string")) return undefined;
  const text = items.join(", ");
  return SHORT_ANSWER.test(text) && text.length <= LONGEST_ANSWER ? text : undefined;
}
