/** A program's value, as a page draws it: text for a simple one, and otherwise its named parts. */
export type Shown = string | { kind: "list" | "object"; label: string; entries: [string, Shown][] };
