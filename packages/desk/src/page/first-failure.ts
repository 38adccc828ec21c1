import { failuresIn, type CheckResult, type Files, type Report } from "@bingo-kit/judge";

interface Spot {
  path: string;
  line: number;
}

/** The first failed check, and the line that its message quotes or else the function that it names. */
export function firstFailure(
  report: Report | undefined,
  files: Files,
): { check?: CheckResult; spot?: Spot } {
  const check = report && failuresIn(report).at(0);
  if (!check) return {};
  const quoted = [...(check.message ?? "").matchAll(/\bat (.+?):(\d+) /g)].find(([, path]) =>
    Object.hasOwn(files, path),
  );
  if (quoted) return { check, spot: { path: quoted[1], line: Number(quoted[2]) } };

  const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
  for (const name of check.title.match(/\w+/g) ?? []) {
    const declaration = new RegExp(
      `\\b(function|class|const) ${name}\\b|^[\\sa-z]*\\b${name}\\(.*\\{`,
    );
    for (const [path, text] of code) {
      const at = text.split("\n").findIndex((line) => declaration.test(line));
      if (at >= 0) return { check, spot: { path, line: at + 1 } };
    }
  }
  return { check };
}
