// Leads on copying, by two measures: how the code is built, and what its author chose to call things.
import type { Assignment, Files } from "@bingo-kit/judge";
import jsTokens from "js-tokens";
import { groupBy } from "../group-by.ts";
import type { Leads, SimilarPair } from "../results.ts";
import type { KnownWork } from "../store/store.ts";
import { codeOf, fingerprintsOf } from "./fingerprints.ts";
import { similarPairs, type Author, type Measure } from "./pairs.ts";

const STRUCTURE: Measure = {
  marksOf: remembering((files) => fingerprintsOf(files).map(({ hash }) => hash)),
  // About ten lines of rare code.
  leastWeight: 50,
};
const OWN_WORDS: Measure = {
  // The last mark keeps work that has the same words, and is built otherwise, from counting as identical.
  marksOf: remembering((files) => [
    ...ownWordsOf(files),
    STRUCTURE.marksOf(files).reduce((sum, hash) => (sum + hash) | 0, 0),
  ]),
  leastWeight: 13,
};

/** Each work is compared twice: with the class, and with known work. */
function remembering(marksOf: Measure["marksOf"]): Measure["marksOf"] {
  const known = new WeakMap<Files, number[]>();
  return (files) => {
    const marks = known.get(files) ?? marksOf(files);
    known.set(files, marks);
    return marks;
  };
}

/** Each name, and each three words in a row of a comment or a text. */
function ownWordsOf(files: Files): number[] {
  const found = new Set<string>();
  for (const [, text] of Object.entries(files).filter(([path]) => path.endsWith(".ts"))) {
    for (const { type, value } of jsTokens(text)) {
      if (type.includes("Identifier")) found.add(value);
      const words = /Comment|String|Template/.test(type) ? (value.match(/\p{L}+/gu) ?? []) : [];
      for (let end = 3; end <= words.length; end++) found.add(words.slice(end - 3, end).join(" "));
    }
  }
  return Array.from(found, codeOf);
}

export function leadsAmong(
  students: readonly Author[],
  knownWork: readonly KnownWork[],
  { starter, leads }: Assignment,
): Leads {
  const pairsOf = (authors: readonly Author[], measures: Measure[]): SimilarPair[] => {
    const pairs = measures.flatMap((measure) => similarPairs(authors, starter, measure));
    const strongestFirst = pairs.sort((a, b) => b.score - a.score);
    return Array.from(
      groupBy(strongestFirst, ({ ids }) => ids.toSorted().join("\n")).values(),
      ([pair]) => pair,
    );
  };

  const similar = pairsOf(students, [OWN_WORDS, STRUCTURE]);
  if (knownWork.length === 0) return { similar, known: [] };

  // No student's id has a line end in it. Sources come first, so that their exact copies are paired with them.
  const sources = knownWork.map(({ source, files }) => ({
    id: `\n${source}`,
    team: "known",
    files,
  }));
  const alike = groupBy(students, ({ files }) =>
    JSON.stringify(
      Object.entries(files)
        .filter(([path]) => path.endsWith(".ts"))
        .sort(),
    ),
  );
  const copiesOf = new Map(Array.from(alike.values(), (all) => [all[0].id, all]));
  const measures = leads?.isDictated ? [OWN_WORDS] : [OWN_WORDS, STRUCTURE];
  const matches = pairsOf(
    [...sources, ...Array.from(alike.values(), ([first]) => first)],
    measures,
  ).flatMap(({ ids, score }) => {
    const [source, student] = ids.toSorted();
    return source.startsWith("\n")
      ? (copiesOf.get(student) ?? []).map(({ id }) => ({ id, source: source.slice(1), score }))
      : [];
  });
  return {
    similar,
    known: Array.from(groupBy(matches, ({ id }) => id).values(), ([strongest]) => strongest),
  };
}
