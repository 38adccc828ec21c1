import type { Namesake, Thrown } from "./protocol.ts";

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
  /** A function cannot be replaced, as it is held in a constant or a frozen object. */
  | "frozen"
  /** A limit on one call's steps, prints or random values. The call may be endless, or only slow. */
  | "endless"
  /** Another counted limit: memory, nested calls, or the steps of a whole session. */
  | "exhausted"
  /** A time limit. */
  | "time";

/** What is known of a fault, beyond its kind and its places. */
interface FaultFacts {
  /** Whether a file was loading, or the program had been called. */
  phase?: "load" | "call";
  /** The kit's, if it could not do to the program what a check asked. */
  owner?: "program" | "kit";
  /** What happened, without the request that it happened in: "threw Error: too much". */
  event?: string;
  thrown?: Thrown;
  /** The file, export or method that is not there, and for a method, what else has its name. */
  absent?: { name: string; from?: string };
  namesake?: Namesake;
  /** For a file that cannot be loaded because of a syntax error: its path. */
  syntaxErrorIn?: string;
}

/** A request to a program that did not end with a result. */
export class Fault extends Error implements FaultFacts {
  phase: "load" | "call" = "call";
  owner: "program" | "kit" = "program";
  event?: string;
  thrown?: Thrown;
  absent?: FaultFacts["absent"];
  namesake?: Namesake;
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

  with(facts: FaultFacts): this {
    Object.assign(this, facts);
    return this;
  }
}
