import type { Files } from "./assignment.ts";

export interface Submission {
  /** The student's own files, under the names that the assignment uses. */
  files: Files;
  notes: Note[];
  handoutVersion?: string;
}

export interface Note {
  /** A repair changes nothing that matters. A doubt is worth a person's look before the grade stands. */
  kind: "repair" | "remark" | "doubt";
  text: string;
  /** Set on a doubt where the kit passed over something that may be the work that was meant. */
  isChoice?: true;
}
