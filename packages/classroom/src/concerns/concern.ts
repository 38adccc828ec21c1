// A concern is something that a person should know of a student or a class. Each kind stands in one
// of the tables beside this file, which says how it is worded and whether the total waits.
import { FOLDER_CONCERNS } from "./folder.ts";
import { GRADEBOOK_CONCERNS } from "./gradebook.ts";
import type { Kind, Words } from "./kind.ts";
import { MARKS_CONCERNS } from "./marks.ts";
import { OWNER_CONCERNS } from "./owner.ts";
import { TIME_CONCERNS } from "./time.ts";
import { WORK_CONCERNS } from "./work.ts";

const KINDS = {
  ...FOLDER_CONCERNS,
  ...OWNER_CONCERNS,
  ...WORK_CONCERNS,
  ...TIME_CONCERNS,
  ...MARKS_CONCERNS,
  ...GRADEBOOK_CONCERNS,
};

type KindName = keyof typeof KINDS;
/** A kind whose `say` has no parameter has no facts. */
type FactsOf<Name extends KindName> =
  Parameters<(typeof KINDS)[Name]["say"]> extends [infer Facts] ? Facts : unknown;

/** The name of a kind with that kind's facts, such as `{ kind: "unread-column", title: "bonus" }`. */
export type Concern = { [Name in KindName]: { kind: Name } & FactsOf<Name> }[KindName];

/** A concern, and the id of the student whom it is about. With no id, it is about the whole class. */
export interface Raised {
  id?: string;
  concern: Concern;
}

export function kindOf({ kind }: Concern): Kind {
  return KINDS[kind];
}

export function waits(concern: Concern): boolean {
  return kindOf(concern).waits;
}

export function wordsFor(concern: Concern): Words {
  // The type of Concern pairs each kind with its facts, but TypeScript cannot follow that through a look-up.
  return kindOf(concern).say(concern as never);
}

export function describeConcern(concern: Concern): string {
  const { text, step } = wordsFor(concern);
  return `${text}. ${step}`;
}
