import { gradingCodeHash } from "@bingo-kit/grader/node";
import type { Work } from "../grade/works.ts";
import type { Leads } from "../results.ts";
import { hashOf, type ImportedClass, type Store } from "../store/store.ts";
import { leadsAmong } from "./leads.ts";

/** Compares what was handed in, without any fix. The store keeps the result until that changes. */
export function similarWork(
  works: readonly Work[],
  { assignment, knownWork = [] }: ImportedClass,
  store: Store,
): Leads {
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
    JSON.stringify([
      gradingCodeHash(),
      assignment,
      knownWork,
      authors.map(({ id, team, hash }) => [id, team, hash]),
    ]),
  );
  const stored = store.readSimilar(key);
  if (stored) return stored;
  const leads = leadsAmong(authors, knownWork, assignment);
  store.writeSimilar(key, leads);
  return leads;
}
