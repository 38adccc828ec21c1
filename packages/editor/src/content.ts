import type { Assignment } from "@bingo-kit/judge";

/** The id of the element that holds a page's content, as JSON. */
export const CONTENT_ID = "content";

/** What differs from one handout's page to another's. */
export interface Content {
  assignment: Assignment;
  /** Rendered from Markdown. */
  handoutHtml: string;
  guideHtml: string;
  /** The workers' bundle: gzipped, and then in base 64. */
  worker: string;
}
