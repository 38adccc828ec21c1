import { relative, resolve } from "pathe";
import { Output } from "./output/output.ts";
import { ROOT } from "./protocol.ts";
import type { Sources } from "./sources.ts";

/** The files, keyboard and screen of one start of a program. */
export class Surroundings {
  readonly output: Output;
  hasInputEnded = false;
  /** Whether the program has used a timer or readline. Until then, a call ends with its code. */
  needsTurns = false;
  /** Replaced, never changed, so that an exchange can keep the one that it had. */
  private extraFiles: Record<string, string> = {};
  private nextLine: (() => string | undefined) | undefined;

  constructor(
    private readonly sources: Sources,
    onPrint?: (text: string) => void,
  ) {
    this.output = new Output(onPrint);
  }

  get files(): Record<string, string> {
    return this.extraFiles;
  }

  get hasInput(): boolean {
    return this.nextLine !== undefined && !this.hasInputEnded;
  }

  provideFile(path: string, text: string): void {
    this.extraFiles = { ...this.extraFiles, [path]: text };
  }

  provideInput(nextLine: () => string | undefined): void {
    this.nextLine = nextLine;
    this.hasInputEnded = false;
  }

  readFile(path: string): string | undefined {
    const inside = relative(ROOT, resolve(ROOT, path));
    return Object.hasOwn(this.extraFiles, inside)
      ? this.extraFiles[inside]
      : this.sources.find(inside)?.text;
  }

  readInput(): string | undefined {
    const line = this.nextLine?.();
    this.hasInputEnded = line === undefined;
    return line === undefined ? undefined : `${line}\n`;
  }
}
