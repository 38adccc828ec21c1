// Runs a failing case once more, and records every step of it. Verdicts never come from this run.
import { CASE_FILE } from "@bingo-kit/assignment";
import { printable } from "@bingo-kit/basics";
import {
  compile,
  Fault,
  Program,
  type Limits,
  type Observer,
  type SourceFile,
} from "@bingo-kit/sandbox";
import type ts from "typescript";
import { caseFiles, runCase } from "../case/failing-case.ts";
import { caseSource } from "../case/source.ts";
import type { WrittenCase } from "../case/write-case.ts";
import { Instrumenter, WATCHED } from "./instrument.ts";
import { withoutPrivateNames } from "./private-names.ts";
import { listen, RECORDER, type Listeners } from "./recorder.ts";
import { ShownValues } from "./shown.ts";
import type { Trace } from "./trace.ts";

const MAX_STEPS = 10_000;
const MAX_SETUP_STEPS = 2000;
const MAX_DECIDERS = 20;
const MAX_OUTPUT = 100_000;

class TraceIsFull extends Error {}

interface Subject {
  own: readonly SourceFile[];
  given: readonly SourceFile[];
  /** Picks the expressions whose steps are listed in `watchedAt`. */
  isWatched?: (node: ts.Node) => boolean;
}

export async function recordCase(
  found: WrittenCase,
  { own, given, isWatched }: Subject,
  onProgress: Observer["onProgress"],
  limits?: Limits,
): Promise<Trace> {
  // The case's own prints would be taken for the student's, and the page shows those values anyway.
  const silent = { ...found, code: found.silentCode };
  const recordInside = (stepped: readonly SourceFile[], callLine: number): Promise<Trace> => {
    const instrumenter = new Instrumenter(isWatched);
    const files = instrumented(instrumenter, stepped.map(withoutPrivateNames), caseFiles(silent));
    const plain = [...given, ...own.filter((file) => !stepped.includes(file))];
    return record(
      silent,
      new Program([RECORDER, ...plain, ...files], limits),
      new Recording(instrumenter, caseSource(silent), callLine),
      onProgress,
    );
  };
  // The failing call is the last of the case's own lines that runs, which a crash makes an earlier one.
  const { steps } = await recordInside([], 0);
  return recordInside(own, steps.findLast(({ returned }) => !returned)?.site.line ?? 0);
}

async function record(
  found: WrittenCase,
  program: Program,
  recording: Recording,
  onProgress: Observer["onProgress"],
): Promise<Trace> {
  const { trace } = recording;
  const onPrint = (text: string): void => {
    if (trace.output.length < MAX_OUTPUT) trace.output += printable(text.slice(0, MAX_OUTPUT));
  };
  try {
    const options = { seed: 0, onRemark: () => undefined, onPrint, onProgress };
    await program.run(options, (session) => {
      listen(session, {
        onStep(...step) {
          // Recording takes far more steps than the program does, and has a limit of its own.
          session.forgetSteps();
          return recording.add(...step);
        },
        onValue: recording.addPart,
      });
      runCase(session, found);
    });
  } catch (error) {
    if (error instanceof TraceIsFull) trace.isCut = true;
    else if (!(error instanceof Fault)) throw error;
    else if (error.kind !== "exit")
      trace.fault = printable(error.event ? `The program ${error.event}` : error.message);
  }
  // After a function has returned, it is the line that called it which goes wrong.
  const last = trace.steps.at(-1);
  if (trace.fault && last?.returned && last.caller !== undefined)
    trace.steps.push({ ...trace.steps[last.caller], previous: last.caller, printed: last.printed });
  return trace;
}

function instrumented(
  instrumenter: Instrumenter,
  own: readonly SourceFile[],
  ofCase: readonly SourceFile[],
): SourceFile[] {
  return [...own, ...ofCase].map((file) => {
    if (!file.path.endsWith(".ts") || (ofCase.includes(file) && file.path !== CASE_FILE))
      return file;
    const { tree, syntaxError } = compile(file);
    if (!tree || syntaxError) return file;
    const text = own.includes(file)
      ? instrumenter.rewriteFile(tree)
      : instrumenter.rewriteCase(tree);
    return { path: file.path, text };
  });
}

class Recording {
  readonly trace: Trace;
  private readonly values = new ShownValues();
  /** By depth: the index of the latest step. */
  private readonly latest: number[] = [];
  private hasReachedCall = false;

  constructor(
    private readonly instrumenter: Instrumenter,
    source: string,
    private readonly callLine: number,
  ) {
    this.trace = {
      source,
      steps: [],
      callAt: 0,
      watchedAt: [],
      output: "",
      skipsSetup: false,
      isCut: false,
    };
  }

  readonly addPart = (index: number, depth: number, isTrue: boolean): void => {
    if (index === WATCHED) {
      this.trace.watchedAt.push(this.latest[depth]);
      return;
    }
    const { stopsAt = isTrue, ...part } = this.instrumenter.parts[index];
    const step = this.trace.steps.at(this.latest[depth]);
    if (step && isTrue === stopsAt && (step.deciders?.length ?? 0) < MAX_DECIDERS)
      (step.deciders ??= []).push({ ...part, isTrue });
  };

  add(...[site, depth, isNewCall, values, returned]: Parameters<Listeners["onStep"]>): boolean {
    const { trace, latest } = this;
    const { steps } = trace;
    const { sites } = this.instrumenter;
    if (steps.length >= MAX_STEPS) throw new TraceIsFull();
    const isCall = depth === 0 && sites[site].line === this.callLine && returned.length === 0;
    if (isCall) {
      this.hasReachedCall = true;
      trace.callAt = steps.length;
    }

    steps.push({
      site: sites[site],
      depth,
      caller: latest[depth - 1],
      previous: isNewCall ? undefined : latest[depth],
      values: values.map((held) => (held.length > 0 ? this.values.of(held[0]) : null)),
      returned: returned.length > 0 ? this.values.of(returned[0]) : undefined,
      printed: trace.output.length,
    });
    latest[depth] = steps.length - 1;
    const isSkipping = !this.hasReachedCall && steps.length >= MAX_SETUP_STEPS;
    trace.skipsSetup ||= isSkipping;
    return isSkipping;
  }
}
