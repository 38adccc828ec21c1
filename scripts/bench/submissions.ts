import { join } from "node:path";
import { makeZip } from "@bingo-kit/archive";
import { loadAnswers, loadAssignment } from "@bingo-kit/authoring";
import { writeFileAtomically } from "@bingo-kit/files";

/**
 * Writes a folder for each student, and returns them. Half hold a right answer, the first being
 * the reference, and half a seeded mistake. A numbered comment makes every source file distinct.
 */
export async function writeClass(id: string, size: number, folder: string): Promise<string[]> {
  const assignment = await loadAssignment(`assignments/${id}`);
  const { right, seeded } = await loadAnswers(`assignments/${id}`, assignment);

  return Array.from({ length: size }, (_, number) => {
    const student = join(folder, `student-${number}`);
    const pool = number % 2 === 0 ? right : seeded;
    const { files } = pool[Math.floor(number / 2) % pool.length];
    for (const [path, text] of Object.entries({ ...assignment.starter, ...files })) {
      const isOwnCode = path in files && path.endsWith(".ts");
      writeFileAtomically(join(student, path), isOwnCode ? `// ${number}\n${text}` : text);
    }
    return student;
  });
}

export async function writeReferenceZip(id: string, path: string): Promise<void> {
  const folder = `assignments/${id}`;
  const [{ files }] = (await loadAnswers(folder, await loadAssignment(folder))).right;
  writeFileAtomically(path, makeZip(files));
}
