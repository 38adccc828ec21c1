import { format } from "node-inspect-extracted";
import { ENDINGS, type Ending } from "./endings.ts";
import { STEPS_PER_INTERRUPT, type EngineError, type EngineListener } from "./engine.ts";
import { Fault, type FaultKind, type Place } from "./fault.ts";
import { allowanceFor, LIMITS, sessionSteps, type Limits } from "./limits.ts";
import { namesNear } from "./near-name.ts";
import { runNodeFunction } from "./node-functions.ts";
import type { ConsoleMethod, NearName, Remark, Thrown } from "./protocol.ts";
import { syntaxFault, type Sources } from "./sources.ts";
import { Surroundings } from "./surroundings.ts";
import { parseValues, toWire } from "./wire.ts";

interface Loop {
  path: string;
  line: number;
  turns: number;
}

export type EndlessLoop = Loop & { ending: Ending };

/** Hears what a program does while it runs, since it may never finish. */
export interface Observer {
  /** A call has begun, or has taken more steps. `findLoop` gives the line that it seems to be on. */
  onProgress?: (activity: string, findLoop: () => Place[]) => void;
  onPrint?: (text: string) => void;
  /** From console.error and console.warn, which are no part of a program's output. */
  onErrorPrint?: (text: string) => void;
  /** Without this, a name that is not quite right is not found, as nobody would hear of it. */
  onRemark?: (remark: Remark) => void;
  /** The names that the program is meant to have. A misspelling is taken only for one of these. */
  askedFor?: readonly string[];
  /** Takes no name for another, and puts no stand-in in place. */
  isAsWritten?: boolean;
  /** With "readline" among them, the program runs as if the sandbox lacked that. */
  withheld?: string[];
}

/** Many runs may meet one endless loop. Once it is known, it is stopped this many times sooner. */
const SHORTER_SECOND_TIME = 50;
const FEWEST_ENDLESS_TURNS = 2000;

/** Serves a running guest, counts what it uses, and decides when it has to stop. */
export class Supervisor implements EngineListener {
  private current: Surroundings;
  /** Kept on the host, so that the guest can neither hide it nor fake it. */
  private stopped: { ending: Ending; stack: string } | { error: unknown } | undefined;
  private readonly standIns: ((encodedValues: string) => unknown)[] = [];
  private activity = "";
  private phase: Fault["phase"] = "call";
  private stepsInCall = 0;
  private stepsInSession = 0;
  private longestLoop: Loop | undefined;

  constructor(
    private readonly sources: Sources,
    readonly limits: Limits,
    /** Shared by all of a program's runs. */
    private readonly endlessLoops: EndlessLoop[],
    private readonly observer: Observer,
  ) {
    this.current = new Surroundings(sources, observer.onPrint);
  }

  get surroundings(): Surroundings {
    return this.current;
  }

  get isStopping(): boolean {
    return this.stopped !== undefined;
  }

  /** Whether someone hears each print as it is made. */
  get isWatched(): boolean {
    return this.observer.onPrint !== undefined;
  }

  get isAsWritten(): boolean {
    return this.observer.isAsWritten ?? false;
  }

  /** A supervisor for another run of the same program, with steps of its own. */
  fork(): Supervisor {
    return new Supervisor(this.sources, this.limits, this.endlessLoops, this.observer);
  }

  restart(): void {
    this.stopped = undefined;
    this.current = new Surroundings(this.sources, this.observer.onPrint);
  }

  startCall(activity: string, phase: Fault["phase"]): void {
    this.activity = activity;
    this.phase = phase;
    this.stopped = this.longestLoop = undefined;
    this.stepsInCall = 0;
    this.current.output.startCall();
    this.reportProgress();
  }

  forgetSteps(): void {
    this.stepsInCall = this.stepsInSession = 0;
  }

  shouldInterrupt(): boolean {
    this.stepsInCall += STEPS_PER_INTERRUPT;
    this.stepsInSession += STEPS_PER_INTERRUPT;
    if (this.stepsInCall > this.stepsPerCall) this.stop("steps", "");
    if (this.stepsInSession > sessionSteps(this.stepsPerCall)) this.stop("session", "");
    this.reportProgress();
    return this.isStopping;
  }

  /** The guest and the host pass each other only text, so numbers here and below are strings. */
  limitsRaisedBy(): string {
    return String(this.stepsPerCall / LIMITS.stepsPerCall);
  }

  ranOutOfMemory(): void {
    this.stop("memory", "");
  }

  needTurns(): void {
    this.current.needsTurns = true;
  }

  stop(ending: Ending, stack: string): void {
    this.stopped ??= { ending, stack };
  }

  loopTurned(path: string, line: string, turns: string): string | undefined {
    const loop = { path, line: Number(line), turns: Number(turns) };
    if (loop.turns > (this.longestLoop?.turns ?? 0)) this.longestLoop = loop;
    const known = this.endlessLoops.find((one) => one.path === path && one.line === loop.line);
    if (known && loop.turns > Math.max(known.turns / SHORTER_SECOND_TIME, FEWEST_ENDLESS_TURNS)) {
      this.longestLoop = known;
      this.stop(known.ending, "");
    }
    return this.isStopping ? "stop" : undefined;
  }

  resolve(from: string, specifier: string): string | undefined {
    if (specifier.endsWith(".json")) this.lacks("an import of JSON");
    return this.stopOnError(() => this.sources.resolve(from, specifier));
  }

  codeFor(path: string): string | undefined {
    return this.stopOnError(() => this.sources.codeFor(path));
  }

  rejectCode(path: string, { message = "", stack = "" }: EngineError): void {
    this.stopped ??= { error: syntaxFault(path, message, this.sources.placesIn(stack)) };
  }

  readFile(path: string): string | undefined {
    return this.current.readFile(path);
  }

  readInput(): string | undefined {
    return this.isStopping ? undefined : this.stopOnError(() => this.current.readInput());
  }

  print(printsJson: string): void {
    this.addPrints(JSON.parse(printsJson) as string[]);
  }

  addPrints(prints: readonly string[]): void {
    for (let at = 1; at < prints.length; at += 2) {
      const method = prints[at - 1] as ConsoleMethod;
      const text = prints[at];
      // Printing while debugging must not use up the steps, so its cost is given back.
      this.stepsInCall -= allowanceFor(text);
      this.stepsInSession -= allowanceFor(text);
      if (method === "error") this.observer.onErrorPrint?.(`${format(...parseValues(text))}\n`);
      else this.current.output.print(method, text);
    }
  }

  remarkOnStandIn(name: string): void {
    this.observer.onRemark?.({ kind: "stand-in", name });
  }

  addStandIn(standIn: (encodedValues: string) => unknown): string {
    return String(this.standIns.push(standIn) - 1);
  }

  callStandIn(id: string, encodedValues: string): string | undefined {
    return this.stopOnError(() => {
      const result = this.standIns[Number(id)](encodedValues);
      return JSON.stringify(toWire([result]).wires[0]);
    });
  }

  namesNear(wanted: string, namesJson: string): string {
    const { onRemark, askedFor = [] } = this.observer;
    const names = onRemark && !this.isAsWritten ? (JSON.parse(namesJson) as string[]) : [];
    return JSON.stringify(namesNear(wanted, names, askedFor));
  }

  tookNearName(json: string): void {
    this.observer.onRemark?.(JSON.parse(json) as NearName);
  }

  lacks(name: string): string {
    this.observer.onRemark?.({ kind: "lacking", name });
    return `${name} is not available in the sandbox`;
  }

  isWithheld(name: string): string | undefined {
    return this.observer.withheld?.find((one) => one === name);
  }

  uncaught(thrownJson: string): void {
    this.stopped ??= { error: this.explainThrow(JSON.parse(thrownJson) as Thrown) };
  }

  callNode(name: string, encodedValues: string): string {
    return runNodeFunction(name, encodedValues);
  }

  /** Why the guest was stopped, if it was. A call that is waiting for input has to stop as well. */
  takeStop(stack: string, endsCall: boolean): { error: unknown } | undefined {
    const { stopped } = this;
    if (endsCall) this.stopped = undefined;
    if (!stopped || "error" in stopped) return stopped;
    return { error: this.explainEnding(stopped.ending, stopped.stack || stack) };
  }

  explainEnding(ending: Ending, stack: string): Fault {
    const [kind, whatHappened] = ENDINGS[ending];
    const loop = ending !== "exit" && ending !== "stack" && this.longestLoop;
    // Where the limit is raised, long loops are expected, and a slow one may yet finish a smaller case.
    if (loop && kind === "endless" && this.stepsPerCall === LIMITS.stepsPerCall)
      this.endlessLoops.push({ ...loop, ending });
    const findPlaces = (): Place[] =>
      loop ? this.sources.place(loop.path, loop.line) : this.sources.placesIn(stack);
    return this.faultFor(kind, whatHappened, findPlaces);
  }

  explainThrow(thrown: Thrown): Fault {
    const findPlaces = (): Place[] => this.sources.placesIn(thrown.stack);
    return this.faultFor("threw", `threw ${thrown.text}`, findPlaces, thrown);
  }

  private faultFor(
    kind: FaultKind,
    event: string,
    findPlaces: () => Place[],
    thrown?: Thrown,
  ): Fault {
    const fault = new Fault(
      kind,
      `${this.activity} ${event}`,
      findPlaces,
      thrown?.name !== undefined,
    );
    return fault.with({ phase: this.phase, event, thrown });
  }

  private get stepsPerCall(): number {
    return this.limits.steps ?? LIMITS.stepsPerCall;
  }

  private reportProgress(): void {
    const loop = this.longestLoop;
    this.observer.onProgress?.(this.activity, () =>
      loop ? this.sources.place(loop.path, loop.line) : [],
    );
  }

  /** An error on the host would otherwise surface in the guest, where it could be caught. */
  private stopOnError(action: () => string | undefined): string | undefined {
    try {
      return action();
    } catch (error) {
      this.stopped ??= { error };
      return undefined;
    }
  }
}
