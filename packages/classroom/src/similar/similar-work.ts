import type { Files } from "@bingo-kit/judge";
import type { Work } from "../grade/works.ts";
import type { SimilarPair } from "../results.ts";
import { hashOf, type Store } from "../store/store.ts";
import { similarPairs } from "./pairs.ts";

/** Compares what was handed in, without any fix. The store keeps the result until that changes. */
export function similarWork(works: readonly Work[], starter: Files, store: Store): SimilarPair[] {
  const authors = works.flatMap(({ id, group, submission, hash }) =>
    submission
      ? {
          id,
          team: group ? `group ${group.toLowerCase()}` : `id ${id}`,
          hash,
          files: submission.files,
        }
      : [],
  );
  const key = hashOf(
    JSON.stringify([starter, authors.map(({ id, team, hash }) => [id, team, hash])]),
  );
  const stored = store.readSimilar(key);
  if (stored) return stored;
  const pairs = similarPairs(authors, starter);
  store.writeSimilar(key, pairs);
  return pairs;
}
