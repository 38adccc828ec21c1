import { posix } from "node:path";
import { STEPS_PER_INTERRUPT, type EngineError, type EngineListener } from "./engine.ts";
import { Fault, type FaultKind, type Place } from "./fault.ts";
import { LIMITS } from "./limits.ts";
import { runLentFunction } from "./node-formatting.ts";
import { ROOT, type StopReason } from "./protocol.ts";
import { syntaxFault, type Sources } from "./sources.ts";

type Ending = StopReason | "session" | "memory" | "stack" | "unsettled" | "time";

interface Loop {
  path: string;
  line: number;
  turns: number;
}

export type EndlessLoop = Loop & { ending: Ending };

/** Many checks may meet one endless loop. Once it is known, it is stopped this many times sooner. */
const SHORTER_SECOND_TIME = 50;
const FEWEST_ENDLESS_TURNS = 2000;

/** `toLocaleString` would do this too, but takes 20 ms to start. */
const count = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

const ENDINGS: Record<Ending, [FaultKind, string]> = {
  steps: ["endless", "did not finish, and was stopped at the step limit"],
  random: [
    "endless",
    `did not finish, and was stopped after ${count(LIMITS.randomValuesPerCall)} random values`,
  ],
  output: [
    "endless",
    `did not finish, and was stopped after printing ${count(LIMITS.charactersPrintedPerCall)} characters`,
  ],
  session: [
    "exhausted",
    `is too slow: this check was stopped after ${count(LIMITS.stepsPerSession)} steps`,
  ],
  memory: ["exhausted", `ran out of memory (the limit is ${LIMITS.memoryMegabytes} MB)`],
  stack: [
    "exhausted",
    "overflowed the stack: calls are nested too deeply, as in a recursion without end",
  ],
  unsettled: ["exhausted", "returned a promise that never settles"],
  exit: ["exit", "ended the program with process.exit"],
  time: ["time", "took too long, and was stopped by the wall-clock backstop"],
};

/** Serves a running guest, counts what it uses, and decides when it has to stop. */
export class Supervisor implements EngineListener {
  readonly extraFiles = new Map<string, string>();
  nextInputLine: () => string | undefined = () => undefined;
  /** Set on the host, so that the guest can neither hide it nor fake it. */
  verdict: { ending: Ending; stack: string } | { error: unknown } | undefined;

  callStartedAt: number | undefined;

  private activity = "";
  private stepsInCall = 0;
  private stepsInSession = 0;
  private longestLoop: Loop | undefined;

  constructor(
    readonly sources: Sources,
    /** Shared by all of a program's runs. */
    private readonly endlessLoops: EndlessLoop[],
  ) {}

  startCall(activity: string): void {
    this.activity = activity;
    this.callStartedAt = performance.now();
    this.stepsInCall = 0;
    this.longestLoop = undefined;
  }

  shouldInterrupt(): boolean {
    this.stepsInCall += STEPS_PER_INTERRUPT;
    this.stepsInSession += STEPS_PER_INTERRUPT;
    if (this.stepsInCall > LIMITS.stepsPerCall) this.stop("steps", "");
    if (this.stepsInSession > LIMITS.stepsPerSession) this.stop("session", "");
    return this.verdict !== undefined;
  }

  stop(ending: Ending, stack: string): void {
    this.verdict ??= { ending, stack };
  }

  loopTurned(path: string, line: number, turns: number): void {
    if (turns > (this.longestLoop?.turns ?? 0)) this.longestLoop = { path, line, turns };
    const known = this.endlessLoops.find((loop) => loop.path === path && loop.line === line);
    if (known && turns > Math.max(known.turns / SHORTER_SECOND_TIME, FEWEST_ENDLESS_TURNS)) {
      this.longestLoop = known;
      this.stop(known.ending, "");
    }
  }

  resolve(from: string, specifier: string): string | undefined {
    return this.unlessFault(this.sources.resolve(from, specifier));
  }

  codeFor(path: string): string | undefined {
    return this.stopOnError(() => this.unlessFault(this.sources.codeFor(path)));
  }

  rejectCode(path: string, { message = "", stack = "" }: EngineError): void {
    this.unlessFault(syntaxFault(path, message, this.sources.placesIn(stack)));
  }

  readFile(path: string): string | undefined {
    const relative = posix.relative(ROOT, posix.resolve(ROOT, path.replaceAll("\\", "/")));
    return this.extraFiles.get(relative) ?? this.sources.find(relative)?.text;
  }

  readInput(): string | undefined {
    const line = this.verdict ? undefined : this.stopOnError(this.nextInputLine);
    return line === undefined ? undefined : `${line}\n`;
  }

  borrow(name: string, encodedArguments: string): string {
    return runLentFunction(name, encodedArguments);
  }

  explainEnding(ending: Ending, stack: string): Fault {
    const [kind, whatHappened] = ENDINGS[ending];
    const blamesLoop = ending !== "exit" && ending !== "stack" && this.longestLoop;
    if (blamesLoop && kind === "endless") this.endlessLoops.push({ ...blamesLoop, ending });
    const findPlaces = (): Place[] =>
      blamesLoop
        ? this.sources.place(blamesLoop.path, blamesLoop.line)
        : this.sources.placesIn(stack);
    return new Fault(kind, `${this.activity} ${whatHappened}`, findPlaces);
  }

  explainThrow(description: string, stack: string): Fault {
    if (/^(InternalError: (out of memory|string too long)|null$)/.test(description)) {
      return this.explainEnding("memory", stack);
    }
    if (description.endsWith("Error: stack overflow")) return this.explainEnding("stack", stack);
    const message = `${this.activity} threw ${description}`;
    // Only an Error has a stack.
    return new Fault("threw", message, () => this.sources.placesIn(stack), stack !== "");
  }

  private unlessFault(result: string | Fault): string | undefined {
    if (typeof result === "string") return result;
    this.verdict ??= { error: result };
    return undefined;
  }

  /** An error on the host would otherwise surface in the guest, where it could be caught. */
  private stopOnError(action: () => string | undefined): string | undefined {
    try {
      return action();
    } catch (error) {
      this.verdict ??= { error };
      return undefined;
    }
  }
}
