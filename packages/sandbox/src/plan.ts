export type Call = readonly [name: string, values: readonly unknown[]];

interface Plan {
  names: string[];
  counts: number[];
  code: string;
}

const PLANS_KEPT = 4;
/** Checks send the same few lists again and again, and comparing is quicker than writing. */
const recent: Plan[] = [];

/** The code of an array that makes each call on `t`, with the arguments taken in turn from `v`. */
export function planFor(calls: readonly Call[]): string {
  const fits = ({ names, counts }: Plan): boolean =>
    names.length === calls.length &&
    calls.every((call, index) => call[0] === names[index] && call[1].length === counts[index]);
  const known = recent.find(fits);
  if (known) return known.code;

  let taken = 0;
  const steps = calls.map(
    ([name, values]) => `t[${JSON.stringify(name)}](${values.map(() => `v[${taken++}]`).join()})`,
  );
  const code = `[${steps.join()}]`;
  const names = calls.map(([name]) => name);
  recent.unshift({ names, counts: calls.map(([, values]) => values.length), code });
  recent.splice(PLANS_KEPT);
  return code;
}
