import type { Assignment } from "@bingo-kit/assignment";

/** What differs from one handout's page to another's. */
export interface Content {
  assignment: Assignment;
  /** Rendered from Markdown. */
  handoutHtml: string;
  guideHtml: string;
  /** The workers' bundle: gzipped, and then in base 64. */
  worker: string;
}
