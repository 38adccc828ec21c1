// All that differs from one learning platform to another.
import type { Concern } from "../concerns/concern.ts";
import type { Sheet } from "../sheets/sheet.ts";

/** A time as a wall clock showed it, such as 2026-03-09T20:03:00. Only an exact one ends in Z. */
export type LocalTime = string;

/** What the name of one file or folder in a download says about it. */
export interface Upload {
  id: string;
  name: string;
  /** The name that the student gave it. Empty for a folder that the platform made. */
  file: string;
  late?: boolean;
  /** The uploads of one attempt have one time. */
  time?: LocalTime;
  /** Where the platform numbers files: a later upload has a greater number. */
  fileNumber?: number;
  isAnonymous?: boolean;
  /** The platform's note on an attempt, which is not the student's work. */
  isReceipt?: boolean;
  /** The name under which the platform hands a file back. Its ending says what that file must be. */
  feedbackName?: string;
  email?: string;
  /** Where an index says who handed it in, these stand in place of `id` and `name`. */
  owners?: Owner[];
  group?: string;
  /** Why it is not certain whose it is. */
  concern?: Concern;
  /** It is not graded, as the feedback could show one student another's code. */
  isWithheld?: boolean;
}

export type Owner = Pick<Upload, "id" | "name" | "email">;

/** A student, as a gradebook has them. */
export interface Enrolled {
  /** An index into the sheet's rows. */
  row: number;
  name: string;
  /** The platform's id, and then others that a plain folder might be named by. */
  ids: string[];
  section?: string;
  isExcused?: boolean;
  isTestStudent?: boolean;
  isDraft?: boolean;
  isLocked?: boolean;
  /** The work is not set for this student. */
  isUnassigned?: boolean;
  /** They may hand in again and have not, so a download has no attempt of theirs. */
  isReopened?: boolean;
  time?: LocalTime;
  /** The platform has work or an attempt of theirs, whether or not the download has. */
  hasWork?: boolean;
  /** Their own due time on the platform, with any override or extension. */
  due?: LocalTime;
  /** By the platform's own due time and extensions. */
  secondsLate?: number;
  /** The platform calls others late, and not this student. */
  seemsOnTime?: boolean;
}

export interface Gradebook {
  sheet: Sheet;
  column: number;
  /** The column's maximum, as it is written. Empty if the file does not give it. */
  maximum: string;
  roster: Enrolled[];
  /** The columns that an import needs beside the grade's. */
  keyColumns: number[];
  /** An import must begin with those, in that order, wherever the export has them. */
  keysComeFirst?: boolean;
  /** The title of the grade's column in an import, if it is not the export's. */
  importTitle?: string;
  quotesEveryCell?: boolean;
  /** Takes HTML. */
  commentColumn?: number;
  commentFormatColumn?: number;
  /** What this sheet shows that its import will need. */
  steps?: string[];
}

/** Whose work one hand-in is. With no members, `doubt` may say why. */
export interface Match {
  members: Enrolled[];
  group?: string;
  doubt?: string;
  /** For its members. */
  concern?: Concern;
}

export type NameReader = (name: string, isFolder: boolean) => Upload | undefined;

export interface Platform {
  name: string;
  /** A name's meaning can depend on the rest of the download, and on who is in the class. */
  readerFor(names: readonly string[], roster: readonly Enrolled[]): NameReader;
  makesNoFolders?: boolean;
  /** A file that the platform adds to a download. */
  indexFile?: string;
  readReceipt?(text: string, fileName: string): Owner | undefined;
  /** Where no name gives a time: when the graded files in the folder of this name were handed in. */
  timeOf?(name: string, gradedPaths: readonly string[]): Promise<LocalTime | undefined>;
  /** Undefined if the file is not this platform's. `title` chooses the column. */
  readGradebook?(path: string, title: string | undefined): Gradebook | undefined;
  /** For a download whose ids are not simply those of its own gradebook. */
  match?(owners: readonly Owner[], gradebook: Gradebook): Match[];
  /** Its ids are usernames or the like, which any platform's gradebook may hold. */
  hasPortableIds?: boolean;
  /** All who should have handed in, where that is known without a gradebook. */
  everyone?: Owner[];
  /** The first of a student's ids is another one for each assignment. */
  numbersAnew?: boolean;
  /** It skips a grade above the maximum, and says nothing. */
  dropsExtraPoints?: boolean;
  /** Whether it has judged this work itself, so that work which it does not call late is on time. */
  knowsWhoIsLate?(work: { time?: LocalTime }): boolean;
  /** Why work has no time, as the end of a sentence. */
  withoutTimes?: string;
  /** It can take points off for lateness by itself. */
  hasLatePolicy?: boolean;
  /** Where upload.csv goes. */
  importStep?: string;
  /** Where comments.csv goes. */
  commentsStep?: string;
  /** Where feedback.zip goes. Without it, the zip's pages are named by id. */
  feedbackStep?: string;
}
