// fixes/<id>/ holds files that are graded in place of that student's own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@bingo-kit/archive";
import { readText } from "@bingo-kit/files";
import { MAX_FILE_BYTES } from "@bingo-kit/intake";
import type { Files } from "@bingo-kit/judge";
import { fileNamesFor } from "../store/file-names.ts";
import type { ImportedClass } from "../store/store.ts";

const MAX_FILES = 100_000;

export function fixFolder(classFolder: string, { handIns }: ImportedClass, id: string): string {
  return join(classFolder, "fixes", fileNamesFor(handIns).get(id) ?? "");
}

/** By student id. A file that stands in for nothing gets a warning, as it changes no grade. */
export async function readFixes(
  classFolder: string,
  { handIns, assignment }: ImportedClass,
): Promise<{ fixes: Map<string, Files>; warnings: string[] }> {
  const folder = join(classFolder, "fixes");
  const fixes = new Map<string, Files>();
  const warnings: string[] = [];
  if (!existsSync(folder)) return { fixes, warnings };

  const idByName = new Map(Array.from(fileNamesFor(handIns), ([id, name]) => [name, id]));
  const known = new Set([
    ...assignment.studentFiles,
    ...handIns.flatMap(({ submission }) => Object.keys(submission?.files ?? {})),
  ]);
  for (const entry of (await listFiles(folder, MAX_FILES)).entries) {
    if (entry.kind === "folder" || entry.kind === "clutter") continue;
    const [name, ...rest] = entry.path.split("/");
    const [id, path, file] = [idByName.get(name), rest.join("/"), join(folder, entry.path)];
    if (entry.kind === "refused") {
      warnings.push(`${file} is not used: ${entry.reason}`);
    } else if (id === undefined) {
      warnings.push(`${file} is not used, as no student has the id "${name}"`);
    } else if (!known.has(path)) {
      warnings.push(
        `${file} is not used. Give it a path such as ${name}/${assignment.studentFiles[0]}`,
      );
    } else {
      const text = readText(file, MAX_FILE_BYTES).replace(/\r\n?/g, "\n");
      fixes.set(id, { ...fixes.get(id), [path]: text });
    }
  }
  return { fixes, warnings };
}
