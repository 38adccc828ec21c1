// What course.html holds for its script.

export interface Week {
  id: string;
  title: string;
  due?: string;
  /** Undefined until it is graded. */
  maxTotal?: number;
  /** The title of each mistake, by its id. */
  mistakes: Record<string, string>;
}

/** One student's result in one assignment. */
export interface Cell {
  /** Theirs in that assignment's report. */
  id: string;
  state:
    | "graded"
    | "waiting"
    | "missing"
    | "not begun"
    | "not downloaded"
    | "unreadable"
    | "error"
    | "excused";
  total: number | null;
  late: boolean;
  /** The share of the checks' points, which is known before any mark or penalty. */
  percent?: number;
  mistakes: string[];
  /** Undefined until a mark is typed. */
  quiz?: { asked: number; right: number } | "waiting";
}

export interface Row {
  id: string;
  name: string;
  section?: string;
  /** By assignment. */
  cells: Partial<Record<string, Cell>>;
}

export interface Overview {
  name: string;
  weeks: Week[];
  rows: Row[];
}
