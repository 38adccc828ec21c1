/** What a person is told of a concern. */
export interface Words {
  /** What is so. It follows a name and a colon. */
  text: string;
  /** What settles it, as a sentence. */
  step: string;
}

export interface Kind {
  /** Whether the total is pending, and so in no file for import, until this is settled. */
  waits: boolean;
  /** An override shows that a person has looked, so it settles every kind but these. */
  outlastsOverride?: true;
  /** Any class has some of these, and a student's status or marks show them too. */
  isRoutine?: true;
  /** Its parameter holds the facts that a concern of this kind carries. */
  say: (facts: never) => Words;
}

export type Kinds = Record<string, Kind>;
