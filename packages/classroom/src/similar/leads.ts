// Leads on copying, by two measures: how the code is built, and what its author chose to call things.
import type { Assignment, Files } from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";
import type { Leads, SimilarPair } from "../results.ts";
import type { KnownWork } from "../store/store.ts";
import { codeIn, codeOf, fingerprintsIn, type CodeFile } from "./fingerprints.ts";
import { similarPairs, type Author, type Measure, type Pair } from "./pairs.ts";

// By either measure, the least weight is that of about ten lines of rare code.
const STRUCTURE: Measure = { hashesOf: (files) => hashesIn(files).structure, leastWeight: 50 };
const OWN_WORDS: Measure = { hashesOf: (files) => hashesIn(files).words, leastWeight: 13 };

type Hashes = Record<"structure" | "words", number[]>;

/** Each work is compared by both measures, with the class and with known work, but read only once. */
const hashesByWork = new WeakMap<Files, Hashes>();

function hashesIn(files: Files): Hashes {
  const hashes = hashesByWork.get(files) ?? hashesFor(codeIn(files));
  hashesByWork.set(files, hashes);
  return hashes;
}

function hashesFor(code: CodeFile[]): Hashes {
  const structure = code.flatMap(fingerprintsIn).map(({ hash }) => hash);
  // Works with the same hashes count as one. Without this, so would two programs that share only their words.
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
  const similar = strongestPairs(students, starter, [OWN_WORDS, STRUCTURE]).map(
    ({ both: [one, other], score }): SimilarPair => ({ ids: [one.id, other.id], score }),
  );
  // Where the handout dictates the structure, every honest answer is built like ours.
  const measures = leads?.isDictated ? [OWN_WORDS] : [OWN_WORDS, STRUCTURE];
  return { similar, known: likeKnownWork(students, knownWork, starter, measures) };
}

/** Each pair once, by the measure that finds it most alike. The strongest first. */
function strongestPairs<Kind extends Author>(
  authors: readonly Kind[],
  starter: Files,
  measures: readonly Measure[],
): Pair<Kind>[] {
  const pairs = measures.flatMap((measure) => similarPairs(authors, starter, measure));
  pairs.sort((a, b) => b.score - a.score);
  const byAuthors = groupBy(pairs, ({ both }) => both.map((one) => authors.indexOf(one)).join());
  return Array.from(byAuthors.values(), ([strongest]) => strongest);
}

/** A known work, or the students who handed in the very same code. */
type Party = Author & ({ kind: "known" } | { kind: "students"; students: Author[] });

/** For each student whose work is like a known one, the one that it is most like. */
function likeKnownWork(
  students: readonly Author[],
  knownWork: readonly KnownWork[],
  starter: Files,
  measures: readonly Measure[],
): Leads["known"] {
  if (knownWork.length === 0) return [];
  const sources = knownWork.map(({ source, files }): Party => ({
    kind: "known",
    id: source,
    team: "known",
    files,
  }));
  const handedIn = Array.from(groupBy(students, codeAsText).values(), (alike): Party => ({
    ...alike[0],
    kind: "students",
    students: alike,
  }));
  // Sources come first, so that their exact copies are paired with them.
  const pairs = strongestPairs([...sources, ...handedIn], starter, measures);
  const matches = pairs.flatMap(({ both: [one, other], score }) =>
    one.kind === "known" && other.kind === "students"
      ? other.students.map(({ id }) => ({ id, source: one.id, score }))
      : [],
  );
  return Array.from(groupBy(matches, ({ id }) => id).values(), ([strongest]) => strongest);
}

function codeAsText({ files }: Author): string {
  const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
  return JSON.stringify(code.sort());
}
