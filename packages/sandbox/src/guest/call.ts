// On Node, a program runs until nothing is left to wait for. Here it outlives each call that the
// host makes, so each call needs an end of its own. A call waits for its promise and for what it
// has started. What earlier calls started goes on meanwhile, but keeps no call waiting.

export class Call {
  /** While its promise is pending, a call waits for all that could settle it, whoever started that. */
  private isPending = false;
  /** Whether a listener for typed lines keeps it waiting. */
  private lines: "undecided" | "awaited" | "ignored" = "undecided";
  /** Whether a listener for the end of the input keeps it waiting. */
  private end: "ignored" | "awaited" | "reached" = "ignored";

  awaitPromise(): void {
    this.isPending = true;
  }

  fulfilPromise(): void {
    this.isPending = false;
  }

  awaitLines(): void {
    this.lines = "awaited";
  }

  ignoreLines(): void {
    this.lines = "ignored";
  }

  /** A call that has not turned to the keyboard itself still takes lines that were meant for it. */
  offerLines(areThereAny: boolean): void {
    if (this.lines === "undecided") this.lines = areThereAny ? "awaited" : "ignored";
  }

  /** If this line settles the promise, the remaining lines are for the next call. */
  takeLine(): void {
    if (this.isPending) this.ignoreLines();
  }

  awaitEnd(): void {
    if (this.canRead()) this.end = "awaited";
  }

  reachEnd(): void {
    this.end = "reached";
  }

  canRead(): boolean {
    return this.end !== "reached";
  }

  waitsForLines(): boolean {
    return this.isPending || this.lines === "awaited";
  }

  waitsForEnd(): boolean {
    return this.isPending || this.end === "awaited";
  }

  waitsForTimerOf(owner: Call): boolean {
    return this.isPending || owner === this;
  }
}

/** The host's latest call. */
export let call = new Call();

export function startCall(): void {
  call = new Call();
}

/** Whatever has been started so far keeps the host waiting no longer. */
export function leaveRunning(): void {
  const rest = new Call();
  rest.ignoreLines();
  if (!call.canRead()) rest.reachEnd();
  call = rest;
}
