import type { Namesake } from "./protocol.ts";

export interface Place {
  path: string;
  line: number;
  /** That line of the file, as it was written. */
  text: string;
}

export type FaultKind =
  /** The program threw, or called process.exit. Its state can still be read. */
  | "threw"
  | "exit"
  /** An object lacks a method. */
  | "missing"
  /** A file is not there, has a syntax error or lacks an export. */
  | "unloadable"
  /** A limit that only a loop without end is likely to meet. */
  | "endless"
  /** Another counted limit: memory, nested calls, or the steps of a whole session. */
  | "exhausted"
  /** A time limit. */
  | "time";

/** Something that the program did wrong, as opposed to a fault of the kit. */
export class Fault extends Error {
  /** For a missing method: what has its name. */
  namesake?: Namesake;
  /** For a file that cannot be loaded because of a syntax error: its path. */
  syntaxErrorIn?: string;

  constructor(
    readonly kind: FaultKind,
    message: string,
    private readonly findPlaces: () => readonly Place[] = () => [],
    /** Whether the program threw an Error, rather than a string or another value. */
    readonly threwError = false,
  ) {
    super(message);
  }

  /** Innermost first. Found only when asked for, since a check often expects the program to throw. */
  get places(): readonly Place[] {
    return this.findPlaces();
  }
}
