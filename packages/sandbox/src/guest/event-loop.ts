// What Node does once a program's code has run out: it fires timers and takes typed lines.
// Nothing really waits. The host asks for one turn at a time, and runs the promise jobs in between.
import { call, type Call } from "./call.ts";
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

let keyboard: Keyboard | undefined;
/** The soonest first, and when each is due. */
const timers: Timer[] = [];
const dueTimes = new WeakMap<Timer, number>();
let time = 0;
let lineDue: number | undefined;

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
  call.offerLines(hasInput);
  const waitsForTimer = timers.some((timer) => timer.hasRef() && call.waitsForTimerOf(timer.owner));
  const reads = readsKeyboard(waitsForTimer);
  if (!reads && !waitsForTimer) return false;

  lineDue = reads ? (lineDue ?? time + TYPING_MS) : undefined;
  const next = Math.min(dueTimeOf(timers[0]), lineDue ?? Infinity);
  passTime(next - time);
  time = next;

  if (next === lineDue) {
    lineDue = undefined;
    call.takeLine();
    keyboard?.read();
  } else {
    unawaited(timers[0].fire());
  }
  return true;
}

function readsKeyboard(waitsForTimer: boolean): boolean {
  if (!keyboard || !call.canRead()) return false;
  if (keyboard.hasQuestion()) return true;
  if (call.waitsForLines() && keyboard.awaitsLine()) return true;
  // The end of the input comes only after the last timer, as a person would wait for the program.
  return !waitsForTimer && call.waitsForEnd() && keyboard.awaitsEnd();
}
