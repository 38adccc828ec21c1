// Leads on copying, by two measures: how the code is built, and what its author chose to call things.
import type { Assignment, Files } from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";
import type { Leads, SimilarPair } from "../results.ts";
import type { KnownWork } from "../store/store.ts";
import { codeIn, codeOf, fingerprintsIn, type CodeFile } from "./fingerprints.ts";
import { similarPairs, type Author, type Measure } from "./pairs.ts";

// The weight is that of about ten lines of rare code.
const STRUCTURE: Measure = { marksOf: (files) => marksIn(files).structure, leastWeight: 50 };
const OWN_WORDS: Measure = { marksOf: (files) => marksIn(files).words, leastWeight: 13 };

type Marks = Record<"structure" | "words", number[]>;

/** Each work is compared by both measures, with the class and with known work, but read only once. */
const marksByWork = new WeakMap<Files, Marks>();

function marksIn(files: Files): Marks {
  const marks = marksByWork.get(files) ?? marksFor(codeIn(files));
  marksByWork.set(files, marks);
  return marks;
}

function marksFor(code: CodeFile[]): Marks {
  const structure = code.flatMap(fingerprintsIn).map(({ hash }) => hash);
  // This keeps work that has the same words, and is built otherwise, from counting as identical.
  const wholeStructure = structure.reduce((sum, hash) => (sum + hash) | 0, 0);
  return { structure, words: [...ownWordsIn(code), wholeStructure] };
}

/** Each name, and each three words in a row of a comment or a text. */
function ownWordsIn(code: CodeFile[]): number[] {
  const found = new Set<string>();
  for (const { tokens } of code) {
    for (const { type, value } of tokens) {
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
