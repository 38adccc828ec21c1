import type { Files } from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";
import { codeIn, fingerprintsIn, type Fingerprint } from "./fingerprints.ts";

const FEWEST_RUNS = 5;

type Passage = Omit<Fingerprint, "hash">;

/** The passages that two hand-ins share and the starter lacks, the longest first. */
export function sharedPassages(one: Files, other: Files, starter: Files): [Passage, Passage][] {
  const fingerprintsOf = (files: Files): Fingerprint[] => codeIn(files).flatMap(fingerprintsIn);
  const given = new Set(fingerprintsOf(starter).map(({ hash }) => hash));
  const [left, right] = [one, other].map(fingerprintsOf);
  const places = groupBy(right.keys(), (at) => right[at].hash);
  const found: { length: number; both: [Passage, Passage] }[] = [];

  const lengthAt = (here: number, there: number): number => {
    const goesOn = (step: number): boolean =>
      left.at(here + step)?.path === left[here].path &&
      right.at(there + step)?.path === right[there].path &&
      left[here + step].hash === right[there + step].hash;
    let length = 0;
    while (goesOn(length)) length++;
    return length;
  };
  for (let here = 0; here < left.length; here++) {
    const starts = given.has(left[here].hash) ? [] : (places.get(left[here].hash) ?? []);
    const lengths = starts.map((there) => lengthAt(here, there));
    const length = Math.max(...lengths);
    if (length < FEWEST_RUNS) continue;
    const from = (prints: Fingerprint[], at: number): Passage => ({
      ...prints[at],
      lastLine: prints[at + length - 1].lastLine,
    });
    found.push({ length, both: [from(left, here), from(right, starts[lengths.indexOf(length)])] });
    here += length - 1;
  }
  return found.sort((a, b) => b.length - a.length).map(({ both }) => both);
}
