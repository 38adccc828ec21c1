// A class's concerns, as the command and the report list them.
import { groupBy } from "../group-by.ts";
import type { Student, Totals } from "../results.ts";
import { describeConcern, waits, wordsFor, type Concern } from "./concern.ts";
import type { Words } from "./kind.ts";

/** One thing to tell, with all whom it is true of. With no students, it is about the class. */
export interface Listed extends Words {
  students: Student[];
}

/** What makes totals wait, apart from what is only worth a look. */
export function listConcerns({ students, concerns }: Totals): {
  waiting: Listed[];
  worthALook: Listed[];
} {
  const raised = students
    .filter(({ excused }) => !excused)
    .flatMap((student) => student.concerns.map((concern) => ({ concern, student })))
    .filter(({ concern }) => !concerns.includes(concern));
  const alike = [...groupBy(raised, ({ concern }) => describeConcern(concern)).values()];
  const all: { concern: Concern; students: Student[] }[] = [
    ...concerns.map((concern) => ({ concern, students: [] })),
    ...alike.map((same) => ({
      concern: same[0].concern,
      students: same.map(({ student }) => student),
    })),
  ];
  const thoseWhere = (isWaiting: boolean): Listed[] =>
    all
      .filter(({ concern }) => waits(concern) === isWaiting)
      .map(({ concern, students: named }) => ({ ...wordsFor(concern), students: named }));
  return { waiting: thoseWhere(true), worthALook: thoseWhere(false) };
}
