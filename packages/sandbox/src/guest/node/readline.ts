// Lines come as they do from a person at a keyboard: one at a time, and only when the program waits.
import { call } from "../call.ts";
import { attach } from "../event-loop.ts";
import { host } from "../host.ts";
import { unawaited } from "../uncaught.ts";
import { readLine } from "./fs.ts";
import { partial, refuse } from "./lacking.ts";

type Listener = (line?: string) => unknown;

interface Screen {
  write(text: string): unknown;
}

interface Options {
  input?: object;
  output?: Screen;
  prompt?: string;
}

/** Every open interface hears every line. */
const open = new Set<Interface>();
/** They share one stream, so pausing or closing one of them silences all. */
let isFlowing = false;

const some = (test: (one: Interface) => boolean) => (): boolean =>
  isFlowing && [...open].some(test);

const keyboard = {
  hasQuestion: some((one) => one.asked !== undefined),
  awaitsLine: some((one) => one.listenerCount("line") > 0 || one.takers.length > 0),
  awaitsEnd: some((one) => one.listenerCount("close") > 0),
  read(): void {
    const line = readLine();
    if (line === undefined) call.reachEnd();
    for (const one of [...open]) {
      if (line === undefined) one.close();
      else one.hear(line);
    }
  },
};

class Interface {
  closed = false;
  asked: { query: string; answer: Listener } | undefined;
  /** Calls of an iterator's `next` that have no line yet. */
  readonly takers: Listener[] = [];
  /** Lines that no call of `next` has taken. They are kept once there is an iterator. */
  private untaken: string[] | undefined;
  private isPaused = false;
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  constructor(
    private readonly output: Screen | undefined,
    private promptText = "> ",
  ) {}

  question(query: string, ...rest: unknown[]): Promise<unknown> | undefined {
    const answer = rest.find((value) => typeof value === "function") as Listener | undefined;
    if (!answer) return undefined;
    if (this.closed)
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    // Like Node, this repeats a question that is still open, and drops the new one.
    this.asked ??= { query, answer };
    this.prompt();
    return undefined;
  }

  hear(line: string): void {
    const { asked } = this;
    this.asked = undefined;
    if (asked) return unawaited(asked.answer(line));
    if (this.takers.length > 0) this.takers.shift()?.(line);
    else this.untaken?.push(line);
    this.emit("line", line);
  }

  getPrompt(): string {
    return this.asked?.query ?? this.promptText;
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.resume();
    this.output?.write(this.getPrompt());
  }

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners.push({ event, listener, isOnce });
    if (event === "line") call.awaitLines();
    if (event === "close") call.awaitEnd();
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter(
      (one) => one.event !== event || one.listener !== listener,
    );
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    this.listeners = this.listeners.filter((one) => event !== undefined && one.event !== event);
    return this;
  }

  listenerCount(event: string): number {
    return this.listeners.filter((one) => one.event === event).length;
  }

  pause(): this {
    if (this.isPaused) return this;
    this.isPaused = true;
    isFlowing = false;
    this.emit("pause");
    return this;
  }

  resume(): this {
    call.awaitLines();
    if (!this.isPaused) return this;
    this.isPaused = false;
    isFlowing = true;
    this.emit("resume");
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    open.delete(this);
    for (const taker of this.takers.splice(0)) taker();
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string | undefined> {
    const untaken = (this.untaken ??= []);
    const take = (taker: Listener): void => {
      call.awaitLines();
      if (untaken.length > 0 || this.closed) taker(untaken.shift());
      else this.takers.push(taker);
    };
    return {
      next: () =>
        new Promise((resolve) =>
          take((value) =>
            resolve(value === undefined ? { value, done: true } : { value, done: false }),
          ),
        ),
      [Symbol.asyncIterator]: () => this[Symbol.asyncIterator](),
    };
  }

  private emit(event: string, ...values: string[]): void {
    const called = this.listeners.filter((one) => one.event === event);
    this.listeners = this.listeners.filter((one) => !(one.isOnce && called.includes(one)));
    for (const { listener } of called) unawaited(Reflect.apply(listener, this, values));
  }
}

class PromiseInterface extends Interface {
  override question(query: string): Promise<unknown> {
    return new Promise((resolve) => void super.question(query, resolve));
  }
}

function moduleWith(Kind: typeof Interface): {
  createInterface(first?: Options, second?: Screen): Interface;
} {
  return {
    createInterface(first = {}, second) {
      if (host.isWithheld("readline")) refuse("readline");
      const options: Options = "fd" in first ? { input: first, output: second } : first;
      const { input = {}, output, prompt } = options;
      if (!("fd" in input)) throw new TypeError("createInterface needs { input: process.stdin }");
      const made = partial("readline.Interface", new Kind(output, prompt));
      open.add(made);
      isFlowing = true;
      attach(keyboard);
      return made;
    },
  };
}

export const readlinePromises = moduleWith(PromiseInterface);
export const readline = { ...moduleWith(Interface), promises: readlinePromises };
