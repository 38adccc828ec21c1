// What the student is looking at.
import { signal } from "@preact/signals";
import { assignment } from "./content.ts";

export const openPane = signal<"Checks" | "Run" | "Steps">("Checks");
/** With a line, the editor's cursor goes there. */
export const openFile = signal<{ path: string; line?: number }>({
  path: assignment.studentFiles[0],
});
