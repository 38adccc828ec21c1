import { failuresIn, type CheckResult, type Files, type Report } from "@bingo-kit/assignment";

/** The first failed check, and the line that it quotes or else the function that it called. */
export function firstFailure(
  report: Report | undefined,
  files: Files,
): { check?: CheckResult; spot?: { path: string; line: number } } {
  const check = report && failuresIn(report).at(0);
  const quoted = check?.failure?.places.find(({ path }) => Object.hasOwn(files, path));
  return { check, spot: quoted ?? check?.failure?.called };
}
