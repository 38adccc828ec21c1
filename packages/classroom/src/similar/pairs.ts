// Finds hand-ins that share passages which are rare in the class.
import type { Files } from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";
import { toHundredths } from "../results.ts";

/** "Similar work" in docs/one-assignment.md shows how separate answers and copies fall on either side of this. */
const LOWEST_SCORE = 0.55;

export interface Measure {
  /** A hash of each thing that two works can share. */
  hashesOf: (files: Files) => number[];
  /** Less than this in common shows nothing, whatever share of the work it is. */
  leastWeight: number;
}

export interface Author {
  id: string;
  /** The same for all who may share their work. */
  team: string;
  files: Files;
}

export interface Pair<Kind extends Author> {
  /** In the order in which the authors were given. */
  both: [Kind, Kind];
  score: number;
}

/** The strongest first. Of many identical hand-ins, each is paired with the first alone. */
export function similarPairs<Kind extends Author>(
  authors: readonly Kind[],
  starter: Files,
  { hashesOf, leastWeight }: Measure,
): Pair<Kind>[] {
  const given = new Set(hashesOf(starter));
  const ownHashesOf = ({ files }: Author): Int32Array =>
    new Int32Array([...new Set(hashesOf(files))].filter((hash) => !given.has(hash))).sort();
  const printed = authors
    .map((author) => ({ author, hashes: ownHashesOf(author) }))
    .filter(({ hashes }) => hashes.length >= leastWeight);
  const works = [...groupBy(printed, ({ hashes }) => hashes.join()).values()];

  const pairs = works.flatMap(([first, ...others]): Pair<Kind>[] => {
    const teams = groupBy(others, ({ author }) => author.team).values();
    return Array.from(teams, ([other]) => ({ both: [first.author, other.author], score: 1 }));
  });
  for (const [one, other, score] of overlapsAmong(
    works.map(([{ hashes }]) => hashes),
    leastWeight,
  )) {
    if (score >= LOWEST_SCORE)
      pairs.push({ both: [works[one][0].author, works[other][0].author], score });
  }
  return pairs
    .filter(({ both: [one, other] }) => one.team !== other.team)
    .sort((a, b) => b.score - a.score)
    .map(({ both, score }) => ({ both, score: toHundredths(score) }));
}

/** For two works: the weight of what they share, as a part of the lighter one's. */
function* overlapsAmong(
  works: readonly Int32Array[],
  leastWeight: number,
): Generator<[number, number, number]> {
  const holders = new Map<number, number[]>();
  for (const [index, hashes] of works.entries()) {
    for (const hash of hashes) {
      if (!holders.get(hash)?.push(index)) holders.set(hash, [index]);
    }
  }
  // What many have written is what the handout dictates, and counts for nothing.
  const many = Math.min(Math.max(works.length / 10, 8), 40);
  const weightOf = (hash: number): number => {
    const count = holders.get(hash)?.length ?? 0;
    return count > many ? 0 : 1 / Math.sqrt(Math.max(count - 1, 1));
  };
  const weights = works.map((hashes) => hashes.reduce((sum, hash) => sum + weightOf(hash), 0));

  for (const [index, hashes] of works.entries()) {
    const shared = new Map<number, number>();
    for (const hash of hashes) {
      const weight = weightOf(hash);
      for (const other of weight > 0 ? (holders.get(hash) ?? []) : []) {
        if (other > index) shared.set(other, (shared.get(other) ?? 0) + weight);
      }
    }
    for (const [other, weight] of shared) {
      if (weight >= leastWeight)
        yield [index, other, weight / Math.min(weights[index], weights[other])];
    }
  }
}
