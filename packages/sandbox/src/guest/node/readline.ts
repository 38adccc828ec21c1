// Lines come as they do from a person at a keyboard: one at a time, and only when the program waits.
import { host } from "../host.ts";
import { later, unawaited } from "../uncaught.ts";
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

class Interface {
  closed = false;
  private isPaused = false;
  private isReading = false;
  private answer: Listener | undefined;
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  constructor(
    private readonly output: Screen | undefined,
    private promptText = "> ",
  ) {}

  question(query: string, answer?: Listener): Promise<unknown> | undefined {
    if (this.closed)
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    // Like Node, this drops a question that is asked while another is open.
    if (!this.answer) this.output?.write(query);
    this.answer ??= answer;
    this.resume();
    return undefined;
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
    this.resume();
  }

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners.push({ event, listener, isOnce });
    this.readIfWanted();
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

  pause(): this {
    this.isPaused = true;
    return this;
  }

  resume(): this {
    this.isPaused = false;
    this.readIfWanted();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let deliver: Listener = () => undefined;
    this.once("close", () => deliver());
    while (!this.closed) {
      const line = await new Promise<string | undefined>((resolve) =>
        this.once("line", (deliver = resolve)),
      );
      if (line !== undefined) yield line;
    }
  }

  private emit(event: string, line?: string): void {
    const called = this.listeners.filter((one) => one.event === event);
    this.listeners = this.listeners.filter((one) => !(one.isOnce && called.includes(one)));
    for (const { listener } of called) unawaited(listener(line));
  }

  private readIfWanted(): void {
    if (this.isReading) return;
    this.isReading = true;
    later(() => {
      this.isReading = false;
      const isWanted = this.answer ?? this.listeners.some(({ event }) => event === "line");
      if (!isWanted || this.closed || this.isPaused) return;
      const [line, answer] = [readLine(), this.answer];
      this.answer = undefined;
      if (line === undefined) this.close();
      else if (answer) unawaited(answer(line));
      else this.emit("line", line);
      this.readIfWanted();
    });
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
      return partial("readline.Interface", new Kind(output, prompt));
    },
  };
}

export const readlinePromises = moduleWith(PromiseInterface);
export const readline = { ...moduleWith(Interface), promises: readlinePromises };
