// What Node does once a program's code has run out: it fires timers and takes typed lines.
// Nothing really waits. The host asks for one turn at a time, and runs the promise jobs in between.
import { passTime } from "./determinism.ts";
import { host } from "./host.ts";
import { indexOf, invoke, splice } from "./originals.ts";
import { unawaited } from "./uncaught.ts";

/** Each line comes this long after the program begins to wait for it. */
const TYPING_MS = 50;

interface Timer {
  /** The call that set it. */
  readonly owner: Call;
  hasRef(): boolean;
  fire(): unknown;
}

interface Keyboard {
  hasQuestion(): boolean;
  awaitsLine(): boolean;
  awaitsEnd(): boolean;
  /** Takes one line, or the end of the input. */
  read(): void;
}

/**
 * A program outlives each call of it. A call waits for its promise and for what it has started.
 * What earlier calls started goes on meanwhile, but keeps no call waiting.
 */
interface Call {
  isPending: boolean;
  /** Whether it has turned to the keyboard. If it has not said, input that is on offer decides. */
  wantsLines?: boolean;
  wantsEnd?: boolean;
  hasInputEnded?: boolean;
  /** The exports of the file that it loads, unless that is the main file. */
  library?: object;
}

export let call: Call = { isPending: false };
let keyboard: Keyboard | undefined;
/** The soonest first, and when each is due. */
const timers: Timer[] = [];
const dueTimes = new WeakMap<Timer, number>();
let time = 0;
let lineDue: number | undefined;

export function startCall(): void {
  call = { isPending: false };
}

/** Whatever has been started so far keeps this call waiting no longer. */
export function leaveRunning(): void {
  call = { isPending: false, wantsLines: false, hasInputEnded: call.hasInputEnded };
}

export function schedule(timer: Timer, delay: number): void {
  host.needTurns();
  cancel(timer);
  dueTimes.set(timer, time + delay);
  const index = timers.findLastIndex((other) => dueTimeOf(other) <= time + delay) + 1;
  invoke(splice, timers, index, 0, timer);
}

export function cancel(timer: Timer): void {
  const index = invoke(indexOf, timers, timer) as number;
  if (index >= 0) invoke(splice, timers, index, 1);
}

function dueTimeOf(timer: Timer): number {
  return dueTimes.get(timer) ?? Infinity;
}

export function attach(device: Keyboard): void {
  host.needTurns();
  keyboard = device;
}

/** Does the next thing that the call waits for, and says whether there was one. */
export function turn(hasInput: boolean): boolean {
  // A file that exports a function is loaded in order to be called, and on Node the call comes first.
  if (Object.values(call.library ?? {}).some((value) => typeof value === "function"))
    leaveRunning();
  const { isPending } = call;
  const device = call.hasInputEnded ? undefined : keyboard;
  call.wantsLines ??= hasInput;
  const wantsLine =
    device?.hasQuestion() || ((isPending || call.wantsLines) && device?.awaitsLine());
  const wantsTimer = timers.some((timer) => timer.hasRef() && (isPending || timer.owner === call));
  // Nobody types while a program pauses, unless it is listening.
  const reads = wantsLine || (!wantsTimer && (isPending || call.wantsEnd) && device?.awaitsEnd());
  if (!reads && !wantsTimer) return false;

  lineDue = reads ? (lineDue ?? time + TYPING_MS) : undefined;
  const next = Math.min(dueTimeOf(timers[0]), lineDue ?? Infinity);
  passTime(next - time);
  time = next;

  if (next === lineDue) {
    lineDue = undefined;
    // If this line settles the promise, the remaining lines are for the next call.
    if (isPending) call.wantsLines = false;
    device?.read();
  } else {
    unawaited(timers[0].fire());
  }
  return true;
}
