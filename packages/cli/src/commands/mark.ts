import { InputError } from "@bingo-kit/basics";
import { serveDesk } from "@bingo-kit/desk";
import { GraderPool } from "@bingo-kit/grader/node";

interface Options {
  as: string;
  share?: { part: number; parts: number };
  section?: string;
  port?: number;
}

export async function run(
  folder: string,
  { as: name, share, section, port = 0 }: Options,
): Promise<void> {
  const marker = name.trim();
  if (marker === "") throw new InputError("--as needs your name");
  const grader = new GraderPool();
  try {
    console.log(await serveDesk({ folder, marker, share, section }, port, grader));
    console.log("Open that address in a browser. Every mark is saved at once. Ctrl-C ends this.");
  } catch (error) {
    await grader.close();
    throw error;
  }
}
