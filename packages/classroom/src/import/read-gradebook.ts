import { InputError } from "@bingo-kit/text";
import { blackboard } from "../platforms/blackboard.ts";
import { brightspace } from "../platforms/brightspace.ts";
import { canvas } from "../platforms/canvas.ts";
import { moodle } from "../platforms/moodle.ts";
import type { Gradebook } from "../platforms/platform.ts";
import { parseNumber } from "../sheets/sheet.ts";

export interface Export extends Gradebook {
  platform: string;
}

/** Moodle comes last, as its worksheet is known by no title. */
export function readGradebook(path: string, title: string | undefined): Export {
  for (const platform of [canvas, blackboard, brightspace, moodle]) {
    const gradebook = platform.readGradebook?.(path, title);
    if (!gradebook) continue;
    const problem = problemWithMaximum(gradebook);
    if (problem) throw new InputError(`${path}: the maximum "${gradebook.maximum}" ${problem}`);
    return { ...gradebook, platform: platform.name };
  }
  throw new InputError(
    `${path}: this is not a Canvas gradebook export (with Student, ID and Section), a Moodle grading worksheet (with Identifier and Grade), or a Blackboard or Brightspace export (with Username or OrgDefinedId, and a column of points)`,
  );
}

function problemWithMaximum({ sheet, maximum }: Gradebook): string | undefined {
  if (maximum === "") return undefined;
  const mayBeThousands = sheet.delimiter === ";" ? /^\d\.\d{3}$/ : /^\d,\d{3}$/;
  if (mayBeThousands.test(maximum))
    return `can be read in two ways. Write it as ${maximum.replace(/\D/, "")} or as ${maximum.slice(0, -1)}.`;
  if (parseNumber(maximum)) return undefined;
  return "is not a number above 0, so grades cannot be scaled to it. Give the assignment its points, and export again.";
}
