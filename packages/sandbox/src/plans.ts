export type Call = readonly [name: string, values: readonly unknown[]];

/** The lists of calls that one guest has compiled. Checks send the same few again and again. */
export class Plans {
  private readonly sent: (readonly [name: string, count: number])[][] = [];

  /**
   * The first time, the code of an array that makes each call on `t`, with the arguments taken in
   * turn from `v`. After that, the number under which the guest keeps that code.
   */
  textFor(calls: readonly Call[]): string {
    const number = this.sent.findIndex(
      (plan) =>
        plan.length === calls.length &&
        plan.every(([name, count], at) => name === calls[at][0] && count === calls[at][1].length),
    );
    if (number >= 0) return String(number);

    this.sent.push(calls.map(([name, values]) => [name, values.length]));
    let taken = 0;
    const steps = calls.map(
      ([name, values]) => `t[${JSON.stringify(name)}](${values.map(() => `v[${taken++}]`).join()})`,
    );
    return `[${steps.join()}]`;
  }
}
