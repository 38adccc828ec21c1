// For tests: imports a class whose files are given inline.
import { join } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import type { HandIn } from "../store/store.ts";
import { importClass } from "./import-class.ts";

/** All that an import reads of an assignment. */
const ASSIGNMENT = {
  id: "grid",
  studentFiles: ["src/Bingo.ts"],
  starter: { "src/Bingo.ts": "", "src/main.ts": "" },
} as unknown as Assignment;

interface Sheets {
  gradebook?: string;
  roster?: string;
}

/** Each file holds its own path, so a hand-in shows which one was taken. */
export function folderOf(...paths: string[]): string {
  return temporaryFolder(Object.fromEntries(paths.map((path) => [path, `// ${path}`])));
}

export async function handInsOf(path: string, sheets: Sheets = {}): Promise<HandIn[]> {
  const saved = (text: string | undefined): string | undefined =>
    text && join(temporaryFolder({ "sheet.csv": text }), "sheet.csv");
  const options = { out: "out", gradebook: saved(sheets.gradebook), roster: saved(sheets.roster) };
  return (await importClass(ASSIGNMENT, path, options)).handIns;
}

/** For each id, the path of the work that was taken, and then the kinds of its concerns. */
export async function placesOf(path: string, sheets?: Sheets): Promise<Record<string, string[]>> {
  const places = (await handInsOf(path, sheets)).map(({ id, submission, concerns }) => {
    const taken = submission?.files["src/Bingo.ts"].slice("// ".length) ?? "none";
    return [id, [taken, ...concerns.map(({ kind }) => kind)]] as const;
  });
  return Object.fromEntries(places.map(([id, place]) => [id, [...place]]));
}
