import { call } from "../call.ts";
import { cancel, schedule } from "../event-loop.ts";

type Callback = (...values: unknown[]) => unknown;

const LONGEST_DELAY_MS = 2 ** 31 - 1;
/** Sooner than any timeout, but not at once, or a chain of them would keep time from passing. */
const IMMEDIATE_MS = 0.5;

/** Those whose number has been asked for, which may then be cleared by that number. */
const numbered: Timeout[] = [];

class Timeout {
  readonly owner = call;
  #hasRef = true;
  #isCleared = false;
  readonly #delay: number;
  readonly #repeats: boolean;
  readonly #action: () => unknown;

  constructor(callback: Callback, values: unknown[], delay: number, repeats = false) {
    if (typeof callback !== "function")
      throw new TypeError('The "callback" argument must be of type function.');
    this.#action = () => callback.apply(this, values);
    this.#delay = delay;
    this.#repeats = repeats;
    this.refresh();
  }

  fire(): unknown {
    if (!this.#repeats) cancel(this);
    const result = this.#action();
    if (this.#repeats) this.refresh();
    return result;
  }

  refresh(): this {
    if (!this.#isCleared) schedule(this, this.#delay);
    return this;
  }

  close(): this {
    this.#isCleared = true;
    cancel(this);
    return this;
  }

  hasRef(): boolean {
    return this.#hasRef;
  }

  ref(): this {
    this.#hasRef = true;
    return this;
  }

  unref(): this {
    this.#hasRef = false;
    return this;
  }

  [Symbol.toPrimitive](): number {
    return numbered.indexOf(this) + 1 || numbered.push(this);
  }
}

function delayOf(value: unknown): number {
  const delay = Math.trunc(Number(value));
  return delay >= 1 && delay <= LONGEST_DELAY_MS ? delay : 1;
}

function clear(timer: unknown): void {
  const found =
    timer instanceof Timeout ? timer : (numbered[Number(timer) - 1] as Timeout | undefined);
  found?.close();
}

export const timers = {
  setTimeout: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
    new Timeout(callback, values, delayOf(delay)),
  setInterval: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
    new Timeout(callback, values, delayOf(delay), true),
  setImmediate: (callback: Callback, ...values: unknown[]) =>
    new Timeout(callback, values, IMMEDIATE_MS),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const timersPromises = {
  setTimeout: (delay?: unknown, value?: unknown, { ref = true } = {}) =>
    new Promise((resolve) => {
      const timeout = timers.setTimeout(resolve, delay, value);
      if (!ref) timeout.unref();
    }),
  setImmediate: (value?: unknown) => new Promise((resolve) => timers.setImmediate(resolve, value)),
  async *setInterval(delay?: unknown, value?: unknown): AsyncGenerator {
    for (;;) yield await timersPromises.setTimeout(delay, value);
  },
};
