/** What the name of one file or folder in a download says about it. */
export interface Upload {
  id: string;
  name: string;
  late?: boolean;
  /** A later attempt has a greater number. */
  attempt: number;
  /** The name that the student gave it. Empty for a folder that the platform made. */
  file: string;
  /** Blackboard's note on an attempt, which is not the student's work. */
  isReceipt?: boolean;
  /** How a file's name must begin for the platform to hand it back to this student. */
  feedbackPrefix?: string;
}

export interface Platform {
  name: "Canvas" | "Moodle" | "Blackboard" | "Brightspace" | "plain folder";
  read(name: string, isFolder: boolean): Upload | undefined;
}
